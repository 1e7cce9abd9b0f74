import type { Look } from "../art.ts";
import type { Rect, Size } from "../geometry.ts";
import type { Sheet } from "../sheet.ts";
import { textFont } from "../style.ts";
import { type Brush, fillRound, measure, strokeRound, write } from "./brush.ts";
import { cornerRadius } from "./card-frame.ts";

/** A twin's frame, and its tab at the foot of `picture`. */
export function paintPair(brush: Brush, look: Look, { pair }: Sheet, size: Size, picture: Rect): void {
  if (!pair) return;
  const edge = Math.max(2.5, Math.min(size.width, size.height) * 0.018);
  strokeRound(brush, { x: 0, y: 0, width: size.width, height: size.height }, cornerRadius(size), pair.color, edge);
  const type = Math.max(11, picture.width * 0.075);
  const lettering = { font: textFont(type, true), color: look.theme.colors.night, align: "center" } as const;
  const text = pair.label.toUpperCase();
  const isStrip = size.width > size.height;
  const [width, height] = [isStrip ? picture.width : measure(brush, text, lettering) + type, type * 1.35];
  // On a whole card the traits lie along the foot, so it goes above them.
  const top = picture.y + picture.height - height - (isStrip ? 0 : type * 1.45);
  const tab = { x: picture.x + picture.width - width, y: top, width, height };
  fillRound(brush, tab, 0, pair.color);
  write(brush, text, tab.x + width / 2, top + height / 2, lettering);
}

import type { Icon } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import type { Rect, Size } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import type { Sheet } from "../sheet.ts";
import { BONE, displayFont, GOLD, withAlpha } from "../style.ts";
import { markBadges } from "../text/labels.ts";
import { fitName } from "../text/ruler.ts";
import { heightOf, wrap } from "../text/wrap.ts";
import { type Brush, write } from "./brush.ts";
import { nameColor, paintInset, paintStock } from "./card-frame.ts";
import { paintText, rulerOf } from "./rich-text.ts";

/** A token that stands for no one keepsake. `count` is written beside the icon where `name` has no room. */
export interface Tally {
  readonly icon: Icon;
  readonly name: string;
  readonly count: string;
}

/** In the middle of `room`, from its left. */
function paintLabel(brush: Brush, text: string, room: Rect, largest: number, color: string): void {
  const lines = fitName(rulerOf(brush), text.toUpperCase(), room, largest);
  for (const [row, { text: words, size }] of lines.entries()) {
    const y = room.y + room.height / 2 + (row - (lines.length - 1) / 2) * size;
    write(brush, words, room.x, y, { font: displayFont(size), color });
  }
}

export function paintTally(brush: Brush, look: Look, size: Size, { icon, name, count }: Tally): void {
  const { width, height } = size;
  const isNamed = width > height * 1.5;
  const side = height * (isNamed || !count ? 0.62 : 0.38);
  paintStock(brush, look, size, withAlpha(look.tones[icon], 0.85), () => {
    brush.drawImage(
      look.icon(icon),
      (height - side) / 2,
      isNamed || !count ? (height - side) / 2 : height * 0.1,
      side,
      side,
    );
    const room = { x: height, y: 2, width: width - height - 4, height: height - 4 };
    if (isNamed) paintLabel(brush, name, room, Math.min(17, height * 0.55), BONE);
    else
      write(brush, count, width / 2, height * 0.73, {
        font: displayFont(Math.max(LEGIBLE, height * 0.4)),
        color: BONE,
        align: "center",
      });
  });
}

/** A keepsake's picture, its name if there is room, and as many of its marks as fit in a row. */
export function paintToken(brush: Brush, look: Look, size: Size, sheet: Sheet): void {
  const { width, height } = size;
  const isNamed = width > height * 1.5;
  const isTall = isNamed && height >= 40;
  const block = wrap(
    rulerOf(brush),
    [markBadges(look.world, sheet, true)],
    LEGIBLE,
    isTall ? width - height - 6 : height,
  );
  const marks = { ...block, rows: block.rows.slice(0, 1) };
  const isUnder = isTall && sheet.marks.length > 0;
  paintStock(brush, look, size, withAlpha(GOLD, 0.85), () => {
    paintInset(brush, look, sheet, { x: 0, y: 0, width: height, height });
    paintText(brush, look, marks, isTall ? height + 4 : 1, height - heightOf(marks) - (isTall ? 5 : 1), false);
    const largest = Math.min(17, height * 0.55);
    const room = { x: height + 4, y: 2, width: width - height - 8, height: height * (isUnder ? 0.6 : 1) - 4 };
    if (isNamed) paintLabel(brush, sheet.name, room, largest, nameColor(sheet));
  });
}

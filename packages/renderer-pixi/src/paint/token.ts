import type { Icon } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { centreOf, type Size } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import { nameRoom, sharesOfToken, TALL_TOKEN } from "../layout/tray.ts";
import type { Sheet } from "../sheet.ts";
import { BONE, displayFont, GOLD, textFont, withAlpha } from "../style.ts";
import { markBadges } from "../text/labels.ts";
import { fitName } from "../text/ruler.ts";
import { heightOf, wrap } from "../text/wrap.ts";
import { type Brush, write } from "./brush.ts";
import { nameColor, paintInset, paintStock } from "./card-frame.ts";
import { paintText, rulerOf } from "./rich-text.ts";

/** A token that stands for no keepsake. Where `name` has no room, its icon has a `count` or, if it is tall, a `word`. */
export interface Tally {
  readonly icon: Icon;
  readonly name: string;
  readonly count?: string;
  readonly word?: string;
}

function paintLabel(brush: Brush, text: string, token: Size, isMarked: boolean, color: string): void {
  const room = nameRoom(token, isMarked);
  const lines = fitName(rulerOf(brush), text.toUpperCase(), room, Math.min(17, token.height * 0.55));
  for (const [row, { text: words, size }] of lines.entries()) {
    const y = room.y + room.height / 2 + (row - (lines.length - 1) / 2) * size;
    write(brush, words, room.x, y, { font: displayFont(size), color });
  }
}

export function paintTally(brush: Brush, look: Look, size: Size, { icon, name, count, word }: Tally): void {
  const { width, height } = size;
  const isNamed = width > height * 1.5;
  const caption = isNamed ? undefined : (count ?? (height >= TALL_TOKEN ? word : undefined));
  const side = height * (caption ? 0.38 : 0.62);
  paintStock(brush, look, size, withAlpha(look.tones[icon], 0.85), () => {
    brush.drawImage(look.icon(icon), (height - side) / 2, caption ? height * 0.13 : (height - side) / 2, side, side);
    // A word is set as the labels of the piles beside it are.
    const font = count ? displayFont(Math.max(LEGIBLE, height * 0.4)) : textFont((LEGIBLE * height) / 45, true);
    if (isNamed) paintLabel(brush, name, size, false, BONE);
    if (caption)
      write(brush, caption, width / 2, height * (count ? 0.73 : 0.78), { font, color: BONE, align: "center" });
  });
}

/** The pictures of the keepsakes that have no token of their own, and a count of any that even this cannot show. */
export function paintShared(brush: Brush, look: Look, size: Size, sheets: readonly Sheet[]): void {
  const shares = sharesOfToken(size, sheets.length);
  paintStock(brush, look, size, withAlpha(GOLD, 0.85), () => {
    for (const [place, rect] of shares.entries()) {
      const [sheet, left, { x, y }] = [sheets[place], sheets.length - place, centreOf(rect)];
      if (left > 1 && place === shares.length - 1)
        write(brush, `+${left}`, x, y, { font: displayFont(rect.height * 0.7), color: BONE, align: "center" });
      else if (sheet) paintInset(brush, look, sheet, rect);
    }
  });
}

/** A keepsake's picture, its name if there is room, and as many of its marks as fit in a row. */
export function paintToken(brush: Brush, look: Look, size: Size, sheet: Sheet): void {
  const { width, height } = size;
  const isNamed = width > height * 1.5;
  const isTall = isNamed && height >= TALL_TOKEN;
  const block = wrap(
    rulerOf(brush),
    [markBadges(look.world, sheet, true)],
    LEGIBLE,
    isTall ? width - height - 6 : height,
  );
  const marks = { ...block, rows: block.rows.slice(0, 1) };
  paintStock(brush, look, size, withAlpha(GOLD, 0.85), () => {
    paintInset(brush, look, sheet, { x: 0, y: 0, width: height, height });
    paintText(brush, look, marks, isTall ? height + 4 : 1, height - heightOf(marks) - (isTall ? 5 : 1), false);
    if (isNamed) paintLabel(brush, sheet.name, size, sheet.marks.length > 0, nameColor(sheet));
  });
}

import type { Look } from "../art.ts";
import { BONE, displayFont, LIVE, MUTED, textFont } from "../style.ts";
import type { Ruler } from "../text/ruler.ts";
import { BADGE_PADDING, ICON_WIDTH, LINE_HEIGHT, SPACE, type TextBlock } from "../text/wrap.ts";
import { type Brush, fillRound, measure, write } from "./brush.ts";

export function rulerOf(brush: Brush): Ruler {
  return (text, size, type) =>
    measure(brush, text, { font: type === "display" ? displayFont(size) : textFont(size, type === "bold") });
}

/** `x` is the block's left edge or, if `centred`, its middle. */
export function paintText(
  brush: Brush,
  look: Look,
  { rows, fontSize }: TextBlock,
  x: number,
  top: number,
  centred: boolean,
): void {
  for (const [index, row] of rows.entries()) {
    const y = top + (index + 0.48) * fontSize * LINE_HEIGHT;
    let left = centred ? x - row.width / 2 : x + row.indent;
    for (const word of row.words) {
      for (const { text, tone, label, icon, width } of word) {
        const side = fontSize * 0.86;
        const { night, danger } = look.theme.colors;
        const isBadge = label === "badge";
        const start = left + (isBadge ? BADGE_PADDING * fontSize : 0);
        const hue = tone
          ? look.tones[tone]
          : label === "urgent"
            ? danger
            : label === "live"
              ? LIVE
              : label
                ? MUTED
                : BONE;
        const color = isBadge ? night : hue;
        if (isBadge)
          fillRound(brush, { x: left, y: y - fontSize * 0.54, width, height: fontSize * 1.08 }, fontSize * 0.3, hue);
        if (icon) brush.drawImage(look.icon(icon, color), start, y - side / 2, side, side);
        const lettering = { font: textFont(fontSize, Boolean(tone ?? label)), color };
        write(brush, text, start + (icon ? ICON_WIDTH * fontSize : 0), y, lettering);
        left += width;
      }
      left += SPACE * fontSize;
    }
  }
}

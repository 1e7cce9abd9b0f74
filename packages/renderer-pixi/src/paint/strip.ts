import type { Look } from "../art.ts";
import type { Counters } from "../face.ts";
import { clamp, type Size } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import { kindOf, type Sheet } from "../sheet.ts";
import { displayFont, ICE, MUTED, textFont, withAlpha } from "../style.ts";
import { markBadges } from "../text/labels.ts";
import { COPIES_BADGE, PADDING, planStrip, type StripPlan } from "../text/strip-plan.ts";
import { WORDS } from "../text/words.ts";
import { heightOf, ICON_WIDTH, type TextBlock, wrap } from "../text/wrap.ts";
import { paintCopiesBadge } from "./badges.ts";
import { type Brush, fillRound, shade, strokeRound, write } from "./brush.ts";
import { edgeColor, nameColor, paintEmblem, paintInset, paintStock } from "./card-frame.ts";
import { paintCost } from "./cost.ts";
import { paintIce } from "./ice.ts";
import { paintPair } from "./pair.ts";
import { paintText, rulerOf } from "./rich-text.ts";

/** The largest type that fits. Each hook has a line of its own unless running them together gains much. */
function fitRules({ rules }: StripPlan, largest: number): TextBlock | null {
  const best = (isApart: boolean, isClearest = false): TextBlock | null => {
    for (let size = largest; size >= LEGIBLE; size -= 0.5) {
      const block = rules(size, isApart, isClearest);
      if (block) return block;
    }
    return null;
  };
  const together = best(false);
  const ifNear = (block: TextBlock | null): TextBlock | null =>
    block && block.fontSize >= (together?.fontSize ?? 0) - 2 ? block : null;
  return ifNear(best(true)) ?? ifNear(best(false, true)) ?? together;
}

/** Marks are still shown where the rules have no room. */
function marksAlone(brush: Brush, { world }: Look, sheet: Sheet, width: number): TextBlock {
  const block = wrap(
    rulerOf(brush),
    [[...markBadges(world, sheet, true), { text: ` ${WORDS.noRoom}`, label: "plain" }]],
    LEGIBLE,
    width,
  );
  return { ...block, rows: block.rows.slice(0, 2) };
}

function paintBadges(brush: Brush, look: Look, { badges, badgeSize, header, isStacked }: StripPlan, size: Size): void {
  const { night } = look.theme.colors;
  let x = size.width - 1;
  for (const { icon, text, isLit, width: span } of badges.toReversed()) {
    x -= span + 2;
    const rect = { x, y: isStacked ? size.height - header - 1 : 2.5, width: span, height: header - 2 };
    const [ground, color] = isLit ? [look.tones[icon], night] : [night, look.tones[icon]];
    const [middle, side] = [rect.y + rect.height / 2, badgeSize * 0.86];
    fillRound(brush, rect, rect.height / 2, ground);
    strokeRound(brush, rect, rect.height / 2, look.tones[icon], 1);
    brush.drawImage(look.icon(icon, color), x + 4, middle - side / 2, side, side);
    write(brush, text, x + 3.5 + ICON_WIDTH * badgeSize, middle, { font: textFont(badgeSize, true), color });
  }
}

/** A card laid on its side. Returns the size of its rules text, or 0 if there is no room for that. */
export function paintStrip(
  brush: Brush,
  look: Look,
  sheet: Sheet,
  size: Size,
  frozen: boolean,
  counters: Counters,
): number {
  const { night, danger } = look.theme.colors;
  const kind = kindOf(sheet);
  const plan = planStrip(rulerOf(brush), look.world, sheet, size, counters);
  const { header, name, traits } = plan;
  const rules = fitRules(plan, Math.round(Math.min(clamp(header * 0.72, 13, 17) * look.textScale, header * 0.86)));
  const picture = { x: 0, y: 0, width: plan.picture, height: size.height };
  const left = picture.width + PADDING;
  paintStock(brush, look, size, frozen ? ICE : edgeColor(look, kind), (rect) => {
    brush.fillStyle = withAlpha(night, 0.6);
    brush.fillRect(0, 0, rect.width, rect.height);
    if (sheet.depth === null) paintInset(brush, look, sheet, picture, 0.5);
    else paintEmblem(brush, look.icon("conceal"), picture, 0.9);
    if (frozen) paintIce(brush, look, rect, picture);
    paintPair(brush, look, sheet, size, picture);
    if (counters.copies > 1) paintCopiesBadge(brush, look, COPIES_BADGE, counters.copies);
    if (frozen) shade(brush, night, 4);
    const middle = header / 2 + 1.5;
    const spare = size.height - header * (plan.isStacked ? 2 : 1) - (rules ? heightOf(rules) : LEGIBLE * 1.2);
    if (rules) paintText(brush, look, rules, left, header + spare * 0.35, false);
    else if (sheet.marks.length > 0)
      paintText(brush, look, marksAlone(brush, look, sheet, size.width - left), left, header + 2, false);
    else if (!plan.isStacked || spare >= 0)
      write(brush, WORDS.noRoom, left, header + spare / 2 + 6, { font: textFont(LEGIBLE), color: MUTED });
    write(brush, name.text, name.x, middle, { font: displayFont(name.size), color: nameColor(sheet) });
    const color = kind === "world" ? danger : MUTED;
    if (traits) write(brush, traits.text, traits.x, middle + 0.5, { font: textFont(traits.size, true), color });
    shade(brush, "transparent", 0);
    paintCost(brush, look, sheet, { x: left + header * 0.42, y: middle }, header * 0.43, frozen);
    paintBadges(brush, look, plan, size);
  });
  return rules?.fontSize ?? 0;
}

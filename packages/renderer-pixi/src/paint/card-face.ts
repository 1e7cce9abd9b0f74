import type { Look } from "../art.ts";
import { type Counters, NO_COUNTERS } from "../face.ts";
import { HEADER, type Size } from "../geometry.ts";
import { type Face, kindOf, type Sheet, sheetOf } from "../sheet.ts";
import { BONE, ICE, MUTED, withAlpha } from "../style.ts";
import { markBadges } from "../text/labels.ts";
import { heightOf, type TextBlock, wrap } from "../text/wrap.ts";
import { type Brush, shade } from "./brush.ts";
import { edgeColor, nameColor, paintInset, paintName, paintStock } from "./card-frame.ts";
import { isChanged, paintCost } from "./cost.ts";
import { paintIce } from "./ice.ts";
import { paintPair } from "./pair.ts";
import { paintText, rulerOf } from "./rich-text.ts";
import { paintRules, planRules } from "./rules-box.ts";
import { paintStrip } from "./strip.ts";
import { paintTraits } from "./traits.ts";

/** The badges of its marks, in a band of their own above the rules, and that band's height. */
function planMarks(brush: Brush, look: Look, sheet: Sheet, width: number): [TextBlock, number] {
  const size = Math.max(11, width * (sheet.marks.length > 6 ? 0.06 : 0.072));
  const block = wrap(rulerOf(brush), [markBadges(look.world, sheet)], size, width * 0.93);
  return [block, sheet.marks.length > 0 ? heightOf(block) + size * 0.25 : 0];
}

function paintHeader(brush: Brush, look: Look, sheet: Sheet, width: number, frozen: boolean): void {
  const height = width * HEADER;
  const isCard = kindOf(sheet) === "player";
  const arrow = isChanged(sheet) ? 0.1 : 0;
  const box = {
    x: width * (isCard ? 0.215 + arrow : 0.048),
    y: height * 0.1,
    width: width * ((isCard ? 0.75 : sheet.cost ? 0.74 : 0.9) - arrow),
    height: height * 0.86,
  };
  paintName(brush, sheet.name, box, width * (isCard ? 0.112 : 0.104), sheet.cost ? "left" : "center", nameColor(sheet));
  shade(brush, "transparent", 0);
  const at = { x: width * (isCard ? 0.112 : 0.895), y: height * 0.53 };
  paintCost(brush, look, sheet, at, width * (isCard ? 0.072 : 0.064), frozen, isCard ? 1 : -1);
}

function paintConcealed(brush: Brush, look: Look, sheet: Sheet, size: Size): number {
  const { width, height } = size;
  const box = { x: width * 0.08, y: height * 0.6, width: width * 0.84, height: height * 0.34 };
  const room = { comfortable: box.height, tight: box.height, most: box.height };
  const rules = planRules(brush, sheet.text, box.width, room, look.textScale);
  const [marks, band] = planMarks(brush, look, sheet, width);
  paintStock(brush, look, size, edgeColor(look, "world"), () => {
    paintName(brush, sheet.name, { x: 0, y: 0, width, height: width * HEADER * 1.2 }, width * 0.104, "center");
    brush.drawImage(look.icon("conceal"), width * 0.3, height * 0.24 - band * 0.3, width * 0.4, width * 0.4);
    paintText(brush, look, marks, width / 2, box.y - band, true);
    paintRules(brush, look, rules, box);
    paintPair(brush, look, sheet, size, { x: 0, y: 0, width, height: box.y - band });
  });
  return rules.fontSize;
}

/** Paints a whole card, or on a wide `size` a strip, with its inset giving way to long rules. Only a strip shows `counters`. Returns the size of its rules text. */
export function paintCard(
  brush: Brush,
  look: Look,
  face: Face,
  size: Size,
  frozen = false,
  counters: Counters = NO_COUNTERS,
): number {
  const sheet = sheetOf(look.world, face);
  if (size.width > size.height) return paintStrip(brush, look, sheet, size, frozen, counters);
  if (sheet.depth !== null) return paintConcealed(brush, look, sheet, size);
  const { width, height } = size;
  const { kind } = sheet.template;
  const [marks, band] = planMarks(brush, look, sheet, width);
  const [margin, padding, header] = [width * 0.028, width * 0.045, width * HEADER];
  const room = height - header - padding * 0.7 - band;
  const rules = planRules(
    brush,
    sheet.text,
    width - padding * 2,
    {
      comfortable: room - width * 0.4,
      tight: room - width * 0.3,
      most: room - width * 0.22,
    },
    look.textScale,
  );
  const inset = {
    x: margin,
    y: header,
    width: width - margin * 2,
    height: Math.min(width * 0.565, room - rules.height),
  };
  const box = { x: padding, y: header + inset.height + band, width: width - padding * 2, height: room - inset.height };

  paintStock(brush, look, size, frozen ? ICE : edgeColor(look, kind), (rect) => {
    brush.fillStyle = withAlpha(look.theme.colors.night, 0.5);
    brush.fillRect(margin, box.y - band, inset.width, box.height + band);
    paintInset(brush, look, sheet, inset);
    if (frozen) paintIce(brush, look, rect, inset);
    if (frozen) shade(brush, look.theme.colors.night, 4);
    paintTraits(brush, look, sheet.traits, kind === "world" ? look.theme.colors.danger : BONE, inset);
    paintText(brush, look, marks, width / 2, box.y - heightOf(marks), true);
    paintRules(brush, look, rules, box);
    paintPair(brush, look, sheet, size, inset);
    paintHeader(brush, look, sheet, width, frozen);
  });
  return rules.fontSize;
}

/** A face too small for its rules, as it lies on a deck: its picture, name and cost. */
export function paintSmallCard(brush: Brush, look: Look, face: Face, size: Size): void {
  const { width, height } = size;
  const sheet = sheetOf(look.world, face);
  const { name, depth } = sheet;
  paintStock(brush, look, size, edgeColor(look, kindOf(sheet)), () => {
    if (depth === null) paintInset(brush, look, sheet, { x: 0, y: 0, width, height: height * 0.64 });
    else brush.drawImage(look.icon("conceal", MUTED), width * 0.25, height * 0.14, width * 0.5, width * 0.5);
    paintCost(
      brush,
      look,
      sheet,
      { x: width * (kindOf(sheet) === "world" ? 0.83 : 0.17), y: width * 0.17 },
      width * 0.115,
      false,
      kindOf(sheet) === "world" ? -1 : 1,
    );
    const box = { x: width * 0.06, y: height * 0.67, width: width * 0.88, height: height * 0.29 };
    paintName(brush, depth === null ? name : `${name} ${depth}`, box, width * 0.2, "center", nameColor(sheet));
  });
}

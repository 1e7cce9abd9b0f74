import { cardText, cardTraits, line, type Template, templateOf, term } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { type Counters, type Face, NO_COUNTERS } from "../face.ts";
import { HEADER, type Rect, type Size } from "../geometry.ts";
import { BONE, ICE, MUTED, withAlpha } from "../style.ts";
import { type Brush, cover, shade } from "./brush.ts";
import { edgeColor, paintCost, paintName, paintStock } from "./card-frame.ts";
import { paintIce } from "./ice.ts";
import { paintRules, planRules } from "./rules-box.ts";
import { paintStrip } from "./strip.ts";
import { paintTraits } from "./traits.ts";

function paintInset(brush: Brush, look: Look, template: Template, rect: Rect): void {
  const picture = look.picture(template.insetKey);
  if (picture) cover(brush, picture, rect, 0.42);
}

function paintHeader(brush: Brush, look: Look, name: string, template: Template, width: number, frozen: boolean): void {
  const height = width * HEADER;
  const isHazard = template.kind === "world";
  const box = {
    x: width * (isHazard ? 0.048 : 0.215),
    y: height * 0.1,
    width: width * (isHazard ? 0.74 : 0.75),
    height: height * 0.86,
  };
  paintName(brush, name, box, width * (isHazard ? 0.104 : 0.112));
  shade(brush, "transparent", 0);
  paintCost(
    brush,
    look,
    template,
    { x: width * (isHazard ? 0.895 : 0.112), y: height * 0.53 },
    width * (isHazard ? 0.064 : 0.072),
    frozen,
  );
}

function paintConcealed(brush: Brush, look: Look, depth: number, size: Size): number {
  const { width, height } = size;
  const box = { x: width * 0.08, y: height * 0.6, width: width * 0.84, height: height * 0.34 };
  const sentences = [line`Seen with ${term("light", `${depth} Light`)}.`, line`It can be discarded blind.`];
  const rules = planRules(
    brush,
    [{ hook: null, sentences }],
    box.width,
    {
      comfortable: box.height,
      tight: box.height,
      most: box.height,
    },
    look.textScale,
  );
  paintStock(brush, look, size, edgeColor(look, "world"), () => {
    paintName(brush, "Concealed", { x: 0, y: 0, width, height: width * HEADER * 1.2 }, width * 0.104, "center");
    brush.drawImage(look.icon("conceal"), width * 0.3, height * 0.24, width * 0.4, width * 0.4);
    paintRules(brush, look, rules, box);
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
  if (size.width > size.height) return paintStrip(brush, look, face, size, frozen, counters);
  if (typeof face === "number") return paintConcealed(brush, look, face, size);
  const { width, height } = size;
  const template = templateOf(look.world, face);
  const [margin, padding, header] = [width * 0.028, width * 0.045, width * HEADER];
  const room = height - header - padding * 0.7;
  const rules = planRules(
    brush,
    cardText(look.world, face),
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
  const box = { x: padding, y: header + inset.height, width: width - padding * 2, height: room - inset.height };

  paintStock(brush, look, size, frozen ? ICE : edgeColor(look, template.kind), (rect) => {
    brush.fillStyle = withAlpha(look.theme.colors.night, 0.5);
    brush.fillRect(margin, box.y, inset.width, box.height);
    paintInset(brush, look, template, inset);
    if (frozen) paintIce(brush, look, rect, inset);
    if (frozen) shade(brush, look.theme.colors.night, 4);
    paintTraits(
      brush,
      look,
      cardTraits(look.world, face),
      template.kind === "world" ? look.theme.colors.danger : BONE,
      inset,
    );
    paintRules(brush, look, rules, box);
    paintHeader(brush, look, face, template, width, frozen);
  });
  return rules.fontSize;
}

/** A face too small for its rules, as it lies on a deck: its picture, name and cost. */
export function paintSmallCard(brush: Brush, look: Look, face: Face, size: Size): void {
  const { width, height } = size;
  const template = typeof face === "string" ? templateOf(look.world, face) : null;
  paintStock(brush, look, size, edgeColor(look, template?.kind ?? "world"), () => {
    if (template) {
      paintInset(brush, look, template, { x: 0, y: 0, width, height: height * 0.64 });
      paintCost(
        brush,
        look,
        template,
        { x: width * (template.kind === "world" ? 0.83 : 0.17), y: width * 0.17 },
        width * 0.115,
      );
    } else {
      brush.drawImage(look.icon("conceal", MUTED), width * 0.25, height * 0.14, width * 0.5, width * 0.5);
    }
    const box = { x: width * 0.06, y: height * 0.67, width: width * 0.88, height: height * 0.29 };
    paintName(brush, template ? String(face) : `Concealed ${face}`, box, width * 0.2, "center");
  });
}

import type { Look } from "../art.ts";
import { blankCanvas } from "../canvases.ts";
import { NO_COUNTERS } from "../face.ts";
import { CARD_ASPECT } from "../geometry.ts";
import { LEGIBLE, MIN_CARD_WIDTH } from "../layout/layout.ts";
import { type Face, sheetOf } from "../sheet.ts";
import { planStrip, STRIP_HEIGHTS } from "../text/strip-plan.ts";
import { paintCard } from "./card-face.ts";
import { rulerOf } from "./rich-text.ts";

/** How well a card's words fit the places where it is smallest. */
export interface Fit {
  /** The size of its rules on the narrowest whole card, in pixels. */
  readonly crowdedType: number;
  /** Whether any strip of that width holds its rules. */
  readonly holdsOnPhone: boolean;
  readonly isNameCut: boolean;
  /** The least that holds them at an easy size, or else the most that a strip has. */
  readonly stripHeight: number;
}

const EASY = 14;

export function fitOf(look: Look, face: Face, stripWidth: number): Fit {
  const brush = blankCanvas(1, 1);
  const sheet = sheetOf(look.world, face);
  const strips = STRIP_HEIGHTS.map((height) => ({
    height,
    plan: planStrip(rulerOf(brush), look.world, sheet, { width: stripWidth, height }, NO_COUNTERS),
  }));
  const { height, plan } =
    strips.find((strip) => strip.plan.rules(EASY, true)) ?? (strips.at(-1) as (typeof strips)[0]);
  return {
    crowdedType: paintCard(brush, look, sheet, { width: MIN_CARD_WIDTH, height: MIN_CARD_WIDTH * CARD_ASPECT }),
    holdsOnPhone: plan.rules(LEGIBLE, false) !== null,
    isNameCut: plan.name.isCut,
    stripHeight: height,
  };
}

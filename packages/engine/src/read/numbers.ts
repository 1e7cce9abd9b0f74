import { type Strike, strikeAmount } from "../effects/strike.ts";
import type { Source } from "../language/powers.ts";
import { type Kit, kitOf } from "../model/rulebook.ts";
import type { Card } from "../model/state.ts";
import { changed } from "./read.ts";
import type { Sight } from "./sight.ts";

export const costOf = (sight: Sight, hazard: Card, { cost }: Kit = kitOf(sight.rules, hazard)): number =>
  sight.rules.altered.cost ? changed(sight, "cost", cost, hazard) : cost;

/** An X cost is all the energy that there is, and no change alters it. */
export const energyCostOf = (sight: Sight, card: Card, { energyCost }: Kit = kitOf(sight.rules, card)): number => {
  if (energyCost === "X") return sight.state.energy;
  return sight.rules.altered.energyCost ? changed(sight, "energyCost", energyCost, card, "card") : energyCost;
};

/** What a strike deals to a hazard. A hit of 0 is never raised. */
export const hitOn = (
  sight: Sight,
  hazard: Card,
  strike: Strike,
  from: Source,
  kit = kitOf(sight.rules, hazard),
): number => {
  const amount = strikeAmount(strike, kit.keywords);
  return amount === 0 || !sight.rules.altered.hit ? amount : changed(sight, "hit", amount, hazard, from);
};

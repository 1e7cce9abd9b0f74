import { type PlayerTemplate, readCounter, rulebookOf, templateOf, withCounter } from "@walkers-wake/engine";
import { cycled, type Lab, positionIn } from "./lab.ts";
import { type Outcomes, outcomesOf } from "./outcomes.ts";

/** One play of a card, at a hazard of one of the lab's families. */
export interface Play extends Outcomes {
  readonly family: number;
  /** How often a run meets such a position. A card's add up to 1. */
  readonly weight: number;
}

/** The ids of the card that is tried, and of the hazard that it is tried on. */
const CARD = 1;
export const TARGET = 2;
/** The id of the hazard that is put before the target, where one is. */
const THIRD = 4;

const MOST_FAMILIES = 12;
const FEWEST_PLAYS = 8;
/** A hazard that is in no act is met all the same, when another brings it. */
const FEWEST_COPIES = 0.1;

/** Plays a card on each sampled position, with enough to pay for it. */
export function probeCard(lab: Lab, templateId: string, { energyCost, pays }: PlayerTemplate): Play[] {
  const families = lab.families.slice(0, MOST_FAMILIES);
  const each = 2 * Math.ceil(FEWEST_PLAYS / (2 * families.length));
  const shares = families.map(({ copies }) => Math.max(FEWEST_COPIES, copies));
  const whole = each * shares.reduce((sum, share) => sum + share);
  const costs = Object.entries({ ...pays, energy: (energyCost === "X" ? 0 : energyCost) + (pays?.energy ?? 0) });
  const ordered = rulebookOf(lab.world, lab.modifiers.keepsakes).orderedRows;
  return families.flatMap(({ members }, family) =>
    cycled(members, 0, each).map((target, round) => {
      const index = family * each + round;
      // Twins that are alike would hide what turning one into the other does.
      const [other = target] = cycled(lab.hasPairs ? lab.families.flatMap((each) => each.members) : lab.timed, index);
      // Where places matter, a card is as often in the middle of its row as at an end.
      const third = ordered.hazard && index % 2 === 1 ? [target] : [];
      let state = positionIn(lab, [templateId, target, other, ...third], index);
      const ahead = state.hand.filter(({ id, templateId: each }) =>
        templateOf(lab.world, each).kind === "world"
          ? third.length > 0 && id === THIRD
          : ordered.player && index % 4 > 0 && id !== CARD && id % 2 === 0,
      );
      state = { ...state, hand: [...ahead, ...state.hand.filter((card) => !ahead.includes(card))] };
      for (const [name, cost] of costs)
        state = { ...state, ...withCounter(state, name, Math.max(cost, readCounter(state, name))) };
      const outcomes = outcomesOf(lab.world, state, [{ type: "PlayCard", cardId: CARD }], CARD);
      return { ...outcomes, family, weight: (shares[family] as number) / whole };
    }),
  );
}

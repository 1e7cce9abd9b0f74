import type { Action, Card, HazardTemplate } from "@walkers-wake/engine";
import { END_TURN } from "../bot.ts";
import { cycled, type Lab, liveId, MALLET, positionIn } from "./lab.ts";
import { type Outcomes, outcomesOf } from "./outcomes.ts";

/** What a hazard does in each thing that can befall it, on several positions. */
export interface Fates {
  readonly cleared: readonly Outcomes[];
  readonly dented: readonly Outcomes[];
  readonly discarded: readonly Outcomes[];
  readonly hatched: readonly Outcomes[];
  /** Left in hand at a turn's end, for each of its intents. */
  readonly kept: readonly (readonly Outcomes[])[];
}

/** The id of the hazard that is tried. */
export const HAZARD = 1;
const HIT: readonly Action[] = [
  { type: "PlayCard", cardId: 2 },
  { type: "Choose", picks: [HAZARD] },
];
/** The indices of the positions. Most are those with more to count, as a hazard is at its worst in a full hand. */
const POSITIONS = [0, 1, 3, 5];
/** Enough to feel the whole of a heavy blow, with room to heal. */
const HEALTH = { hp: 14, maxHp: 20 };

export function probeHazard(lab: Lab, templateId: string, { cost, timer, intents }: HazardTemplate): Fates {
  const bystanders = lab.families.flatMap(({ members }) => members.slice(0, 1));
  const fate = (actions: readonly Action[], now: Pick<Card, "progress" | "timer" | "intent">): Outcomes[] =>
    POSITIONS.map((index, place) => {
      const hand = [{ card: liveId(templateId), ...now }, MALLET, ...cycled(bystanders, place)];
      return outcomesOf(lab.world, { ...positionIn(lab, hand, index), ...HEALTH }, actions, HAZARD);
    });
  return {
    cleared: fate(HIT, { progress: cost - 1 }),
    dented: cost > 1 ? fate(HIT, {}) : [],
    discarded: fate([{ type: "DiscardHazard", cardId: HAZARD }], {}),
    hatched: timer ? fate([END_TURN], { timer: 1 }) : [],
    kept: (intents ?? [null]).map((_, intent) => fate([END_TURN], { intent, timer: timer && timer + 1 })),
  };
}

import { counted, OVERRUN_HAZARDS } from "@walkers-wake/engine";

/** It is judged once, so a hand that is emptied later, as by a snatch, loses nothing. */
export const OVERRUN_RULE = `You are overrun if a turn’s deal leaves ${OVERRUN_HAZARDS} or more hazards in your hand, or only hazards. Snatches land after that check.`;

/** Why a run was overrun, from the number of hazards in its last hand. */
export function overrunCause(hazards: number): string {
  return hazards >= OVERRUN_HAZARDS
    ? `Overrun: the deal left ${counted(hazards, "hazard")} in your hand.`
    : "Overrun: the deal left nothing but hazards in your hand.";
}

import { type Atlas, type JourneyAction, type JourneyView, stageOf } from "@walkers-wake/journey";
import type { Bot } from "../bot.ts";
import { adviseJourney } from "../journey/advise.ts";
import { expert } from "../players/expert.ts";
import { hintFor } from "./hint.ts";

/** The expert's answer to the open question, or else its next move in the world, with the rest of the Journey in mind. */
export function journeyHintFor(atlas: Atlas, view: JourneyView): readonly JourneyAction[] {
  if (view.question || !view.run) return adviseJourney(atlas, view, expert);
  const traveller: Bot = (_, run) =>
    adviseJourney(atlas, { ...view, run }, expert).filter((action) => action.type !== "Pick");
  return hintFor(stageOf(atlas, view).world, view.run, traveller);
}

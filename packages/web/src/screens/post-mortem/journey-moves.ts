import type { Action } from "@walkers-wake/engine";
import { type Atlas, journeyView, stageOf } from "@walkers-wake/journey";
import type { Journey } from "../../services/journey/journey.ts";
import type { MadeMove } from "./parting.ts";

/** The moves among the strides of one turn. Its drafts are judged as choices, and are left out. */
export function madeInJourney(atlas: Atlas, strides: Journey["strides"]): MadeMove[] {
  const moves: (MadeMove & { actions: Action[] })[] = [];
  for (const { before, action } of strides) {
    const view = journeyView(atlas, before);
    if (action.type === "Pick" || !view.run) continue;
    if (action.type === "Choose") moves.at(-1)?.actions.push(action);
    else
      moves.push({
        world: stageOf(atlas, before).world,
        view: view.run,
        actions: [action],
        order: { name: "journeyHint", input: { atlas, view } },
      });
  }
  return moves;
}

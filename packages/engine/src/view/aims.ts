import type { CardId } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { advance } from "../rules/reduce.ts";
import { sampleState } from "./sample.ts";
import type { PlayerView } from "./view.ts";

/** The cards now in hand that a playable card would go on to ask for: where it can be dropped. */
export function aimsOf(world: World, view: PlayerView, cardId: CardId): CardId[] {
  const aims = new Set<CardId>();
  let { state } = advance(world, sampleState(world, view, 0), { type: "PlayCard", cardId });
  while (state.choice?.kind === "hazard" || state.choice?.kind === "card") {
    const { options, min } = state.choice;
    for (const option of options) aims.add(option);
    state = advance(world, state, { type: "Choose", picks: options.slice(0, min) }).state;
  }
  return view.hand.filter((card) => aims.has(card.id)).map((card) => card.id);
}

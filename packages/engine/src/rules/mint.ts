import { actSize } from "../model/decks.ts";
import { LIMITS } from "../model/limits.ts";
import type { Card, Cause } from "../model/state.ts";
import type { Draft } from "./draft.ts";
import { abort } from "./ending.ts";

export function mint({ state }: Draft, templateId: string): Card {
  return { id: state.nextId++, templateId };
}

function countCards({ world, state }: Draft): number {
  let count = state.hand.length + state.played.length + state.playerDiscard.length;
  count += state.playerTop.length + state.playerDraw.length + state.worldTop.length + state.worldDraw.length;
  count += state.held.length + state.keepsakes.length;
  for (let act = state.act + 1; act < world.acts.length; act++) count += actSize(world, state.modifiers, act);
  return count;
}

/** Call after adding a card to the run. */
export function enforceCardLimit(draft: Draft, cause: Cause): void {
  if (countCards(draft) > LIMITS.cards) abort(draft, "cards", cause);
}

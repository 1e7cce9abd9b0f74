import { actSize } from "../model/decks.ts";
import { LIMITS } from "../model/limits.ts";
import type { RunModifiers } from "../model/modifiers.ts";
import type { Card, Cause } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { Draft } from "./draft.ts";
import { abort } from "./ending.ts";

export function mint({ state }: Draft, templateId: string): Card {
  return { id: state.nextId++, templateId };
}

/** Every run of a batch has the same modifiers, and its acts are slow to read. */
let latest: { world: World; modifiers: RunModifiers; sizes: readonly number[] } | undefined;

function countCards({ world, state }: Draft): number {
  const { modifiers } = state;
  if (latest?.world !== world || latest.modifiers !== modifiers)
    latest = { world, modifiers, sizes: world.acts.map((_, act) => actSize(world, modifiers, act)) };
  let count = state.hand.length + state.played.length + state.playerDiscard.length;
  count += state.playerTop.length + state.playerDraw.length + state.worldTop.length + state.worldDraw.length;
  count += state.held.length + state.keepsakes.length;
  for (let act = state.act + 1; act < latest.sizes.length; act++) count += latest.sizes[act] as number;
  return count;
}

/** Call after adding a card to the run. */
export function enforceCardLimit(draft: Draft, cause: Cause): void {
  if (countCards(draft) > LIMITS.cards) abort(draft, "cards", cause);
}

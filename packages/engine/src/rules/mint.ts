import { actSize } from "../model/decks.ts";
import { LIMITS } from "../model/limits.ts";
import type { RunModifiers } from "../model/modifiers.ts";
import { rememberedFor } from "../model/remembered.ts";
import { kitBy } from "../model/rulebook.ts";
import type { Card, Cause } from "../model/state.ts";
import type { World } from "../model/world.ts";
import type { Draft } from "./draft.ts";
import { abort } from "./ending.ts";

export const mint = ({ rules, state }: Draft, templateId: string): Card => {
  const id = state.nextId++;
  return { id, templateId: kitBy(rules, id, templateId).templateId };
};

/** By act, how many cards the later ones hold. Acts are slow to read, and every run of a batch has the same. */
const cardsAfter = rememberedFor((world: World) =>
  rememberedFor((modifiers: RunModifiers) => {
    const sizes = world.acts.map((_, act) => actSize(world, modifiers, act));
    return sizes.map((_, act) => sizes.slice(act + 1).reduce((sum, size) => sum + size, 0));
  }),
);

const countCards = ({ world, state }: Draft): number => {
  let count = state.hand.length + state.played.length + state.playerDiscard.length;
  count += state.playerTop.length + state.playerDraw.length + state.worldTop.length + state.worldDraw.length;
  return count + state.held.length + state.keepsakes.length + (cardsAfter(world)(state.modifiers)[state.act] ?? 0);
};

/** Call after adding a card to the run. */
export const enforceCardLimit = (draft: Draft, cause: Cause): void => {
  if (countCards(draft) > LIMITS.cards) abort(draft, "cards", cause);
};

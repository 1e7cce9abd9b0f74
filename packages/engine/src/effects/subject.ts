import type { Subject } from "../language/amount.ts";
import { kitOf } from "../model/rulebook.ts";
import type { Card, Scope } from "../model/state.ts";
import { subjectOf } from "../read/sight.ts";
import type { Position } from "../rules/draft.ts";
import { locate, type Zone } from "../rules/zones.ts";
import { z } from "../zod.ts";

/** The field of an effect that acts on one card: on `it`, unless it says `self`. */
export const subjectField = { card: z.enum(["self", "it"]).optional() };

interface OnCard {
  readonly card?: Subject;
}

export interface Found {
  readonly zone: Zone;
  readonly card: Card;
}

/** The card that a step acts on, wherever it now lies. */
export const findSubject = (position: Position, { card = "it" }: OnCard, scope: Scope): Found | null => {
  const known = subjectOf(position, scope, card);
  return known ? locate(position, known.id) : null;
};

/**
 * The same, but a Fixed hazard is found only by its own text, and not by a mark that it bears.
 * Where a concealed hazard may be Fixed, each is taken to be: the one that stayed would be given away.
 */
export const findUnfixed = (position: Position, effect: OnCard, scope: Scope): Found | null => {
  const found = findSubject(position, effect, scope);
  return found && !isFixedTo(position, found.card, scope) ? found : null;
};

/** Whether a card is beyond this step's power to move, turn or copy. */
export const isFixedTo = ({ rules, state }: Position, card: Card, { cause }: Scope): boolean => {
  const { template, depth } = kitOf(rules, card);
  const isOwn = "card" in cause && cause.card.id === card.id && !("mark" in cause);
  const isFixed = template.kind === "world" && (!template.canExile || (rules.hasUnseenFixed && depth > state.light));
  return isFixed && !isOwn;
};

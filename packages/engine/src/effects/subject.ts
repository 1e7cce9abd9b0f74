import type { Subject } from "../language/amount.ts";
import { kitOf } from "../model/rulebook.ts";
import type { Card, Scope } from "../model/state.ts";
import { see, subjectOf } from "../read/sight.ts";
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
export function findSubject(position: Position, { card = "it" }: OnCard, scope: Scope): Found | null {
  const known = subjectOf(position, scope, card);
  return known ? locate(position, known.id) : null;
}

/** Whether a step is about a hazard whose face its reader cannot see. Such a step must be taken as able to act. */
export function isUnseen(position: Position, found: Found | null, scope: Scope): boolean {
  return found !== null && see(position, scope, found.card).templateId === null;
}

/** As `findSubject`, but a Fixed hazard is found only by its own text, and not by a mark that it bears. */
export function findUnfixed(position: Position, effect: OnCard, scope: Scope): Found | null {
  const found = findSubject(position, effect, scope);
  if (!found) return null;
  const { template } = kitOf(position.rules, found.card);
  const { cause } = scope;
  const isOwn = "card" in cause && cause.card.id === found.card.id && !("mark" in cause);
  return template.kind === "world" && !template.canExile && !isOwn ? null : found;
}

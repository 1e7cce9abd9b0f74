import type { Card, Cause, Choice, Question } from "../model/state.ts";
import { type Draft, emit } from "../rules/draft.ts";
import { idsOf, type Position } from "../rules/hand.ts";
import type { EffectRule } from "./rule.ts";
import type { Effect } from "./table.ts";

export function pickFrom(kind: "hazard" | "card", cards: readonly Card[], min: number, max: number): Question {
  return { kind, options: idsOf(cards), min, max };
}

export function isAnswerable({ options, min, max }: Question): boolean {
  return options.length > 0 && options.length >= min && max >= Math.max(min, 1);
}

/** Pauses the stack with a question. One that has no answer is skipped. */
export function ask(draft: Draft, question: Question, effect: Effect, cause: Cause): void {
  if (!isAnswerable(question)) return;
  const { kind, options, min, offer } = question;
  const max = Math.min(question.max, options.length);
  const choice: Choice = offer
    ? { kind, options, min, max, offer, effect, cause }
    : { kind, options, min, max, effect, cause };
  draft.state.choice = choice;
  emit(draft, { type: "ChoiceRequested", cause, choice, stack: draft.stack.slice() });
}

/** An effect that starts with a question resolves by asking it, and can act if it would be asked. */
export function asks<E extends Effect>(
  question: (position: Position, effect: E) => Question,
): Required<Pick<EffectRule<E>, "resolve" | "canAct">> {
  return {
    resolve: (draft, effect, cause) => ask(draft, question(draft, effect), effect, cause),
    canAct: (position, effect) => isAnswerable(question(position, effect)),
  };
}

import type { Card, Choice, Question, Scope, Step } from "../model/state.ts";
import { type Draft, emit, type Position, stackOf } from "../rules/draft.ts";
import { idsOf } from "../rules/hand.ts";
import type { EffectRule, Read } from "./rule.ts";
import { inScope } from "./step.ts";

export const pickFrom = (kind: "hazard" | "card", cards: readonly Card[], min: number, max: number): Question => ({
  kind,
  options: idsOf(cards),
  min,
  max,
});

export const isAnswerable = ({ options, min, max }: Question): boolean =>
  options.length > 0 && options.length >= min && max >= Math.max(min, 1);

/** Pauses the stack with a question. One that has no answer is skipped. */
export const ask = (draft: Draft, question: Question, step: Step): void => {
  if (!isAnswerable(question)) return;
  const { kind, options, min, offer, pile } = question;
  const { effect, cause } = step;
  const max = Math.min(question.max, options.length);
  const asked: Choice = offer
    ? { kind, options, min, max, offer, effect, cause }
    : pile
      ? { kind, options, min, max, pile, effect, cause }
      : { kind, options, min, max, effect, cause };
  const choice = inScope<Choice>(asked, step);
  draft.state.choice = choice;
  emit(draft, { type: "ChoiceRequested", cause, choice, stack: stackOf(draft) });
};

/** An effect that starts with a question resolves by asking it, and can act if it would be asked. */
export const asks = <E>(
  question: (position: Position, effect: Read<E>, scope: Scope) => Question,
): Required<Pick<EffectRule<E>, "resolve" | "canAct">> => ({
  resolve: (draft, effect, step) => ask(draft, question(draft, effect, step), step),
  canAct: (position, effect, scope) => isAnswerable(question(position, effect, scope)),
});

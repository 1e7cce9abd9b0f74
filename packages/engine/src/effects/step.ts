import type { Frame, Scope } from "../model/state.ts";
import { type Draft, type Position, pushStep } from "../rules/draft.ts";
import { type Compiled, compiledOf, readEffect } from "./compiled.ts";
import type { Effect } from "./table.ts";

export const couldDo = (position: Position, compiled: Compiled, scope: Scope): boolean =>
  !compiled.canAct || compiled.canAct(position, readEffect(position, compiled, scope), scope);

export const canAct = (position: Position, effect: Effect, scope: Scope): boolean =>
  couldDo(position, compiledOf(position.rules, effect), scope);

/** Gives a new frame or choice what its effect is read in. What is absent stays so, as it would through JSON. */
export const inScope = <S extends Scope>(work: { -readonly [K in keyof S]: S[K] }, scope: Omit<Scope, "cause">): S => {
  if (scope.self) work.self = scope.self;
  if (scope.it) work.it = scope.it;
  if (scope.that !== undefined) work.that = scope.that;
  if (scope.isSweep) work.isSweep = true;
  return work;
};

/** Whether a scope says nothing but its cause. So it is for the plain effect of a card or a hook. */
export const isBare = ({ self, it, that, isSweep }: Scope): boolean => !self && !it && that === undefined && !isSweep;

/** Makes an effect the next step. */
export const pushEffect = (draft: Draft, effect: Effect, scope: Scope): void => {
  const { cause, self, that } = scope;
  const kind = "effect";
  if (isBare(scope)) pushStep(draft, { kind, effect, cause });
  // A card's own steps are the commonest, and an object is faster made whole.
  else if (self && that !== undefined && !scope.it && !scope.isSweep)
    pushStep(draft, { kind, effect, cause, self, that });
  else pushStep(draft, inScope<Extract<Frame, { kind: "effect" }>>({ kind, effect, cause }, scope));
};

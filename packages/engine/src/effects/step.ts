import { isCount } from "../language/amount.ts";
import { isBare } from "../model/rulebook.ts";
import type { Scope } from "../model/state.ts";
import { readAmount, readSigned } from "../read/read.ts";
import type { Sight } from "../read/sight.ts";
import { type Draft, type Position, pushStep } from "../rules/draft.ts";
import type { Read } from "./rule.ts";
import type { Effect } from "./table.ts";

function readFields(sight: Sight, fields: object, scope: Scope): object {
  const read = ([field, value]: [string, unknown]): [string, unknown] => {
    if (isCount(value)) return [field, (field === "by" ? readSigned : readAmount)(sight, scope, value)];
    return [field, field === "bonus" ? readFields(sight, value as object, scope) : value];
  };
  return Object.fromEntries(Object.entries(fields).map(read));
}

function hasCounts(fields: object): boolean {
  return Object.entries(fields).some(([field, value]) => (field === "bonus" ? hasCounts(value) : isCount(value)));
}

const counting = new WeakMap<Effect, boolean>();

/** An effect with each of its amounts read, so that its own module deals only in numbers. */
export function readEffect(sight: Sight, effect: Effect, scope: Scope): Read<Effect> {
  const { rules } = sight;
  if (isBare(rules, scope.cause)) return effect as Read<Effect>;
  let counts = counting.get(effect);
  if (counts === undefined) {
    counts = !rules.ruleFor(effect).nests && hasCounts(effect);
    counting.set(effect, counts);
  }
  return (counts ? readFields(sight, effect, scope) : effect) as Read<Effect>;
}

export function canAct(position: Position, effect: Effect, scope: Scope): boolean {
  const rule = position.rules.ruleFor(effect);
  return !rule.canAct || rule.canAct(position, readEffect(position, effect, scope), scope);
}

/** Gives a new frame or choice what its effect is read in. What is absent stays so, as it would through JSON. */
export function inScope<S extends Scope>(work: { -readonly [K in keyof S]: S[K] }, scope: Omit<Scope, "cause">): S {
  if (scope.self) work.self = scope.self;
  if (scope.it) work.it = scope.it;
  if (scope.that !== undefined) work.that = scope.that;
  if (scope.isSweep) work.isSweep = true;
  return work;
}

/** Makes an effect the next step. */
export function pushEffect(draft: Draft, effect: Effect, scope: Scope): void {
  const frame = { kind: "effect", effect, cause: scope.cause } as const;
  pushStep(draft, isBare(draft.rules, scope.cause) ? frame : inScope<typeof frame>(frame, scope));
}

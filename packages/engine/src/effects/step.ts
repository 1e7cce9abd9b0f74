import { isCount } from "../language/amount.ts";
import { isBare } from "../model/rulebook.ts";
import type { Frame, Scope } from "../model/state.ts";
import { readAmount, readSigned } from "../read/read.ts";
import type { Sight } from "../read/sight.ts";
import { type Draft, type Position, pushStep } from "../rules/draft.ts";
import type { Read } from "./rule.ts";
import type { Effect } from "./table.ts";

type Reading = (sight: Sight, scope: Scope) => unknown;

/** How to make a copy of some fields with their counts read, or null if they hold none. */
function readingOf(fields: object): Reading | null {
  const counted = Object.entries(fields).flatMap(([field, value]): { field: string; read: Reading }[] => {
    const amount = field === "by" ? readSigned : readAmount;
    if (isCount(value)) return [{ field, read: (sight, scope) => amount(sight, scope, value) }];
    const read = field === "bonus" && readingOf(value);
    return read ? [{ field, read }] : [];
  });
  if (counted.length === 0) return null;
  // A frozen object is slow to copy.
  const written = { ...fields };
  return (sight, scope) => {
    const copy: Record<string, unknown> = { ...written };
    for (const { field, read } of counted) copy[field] = read(sight, scope);
    return copy;
  };
}

const readings = new WeakMap<Effect, Reading | null>();

/** An effect with each of its amounts read, so that its own module deals only in numbers. */
export function readEffect(sight: Sight, effect: Effect, scope: Scope): Read<Effect> {
  const { rules } = sight;
  if (isBare(rules, scope.cause)) return effect as Read<Effect>;
  let read = readings.get(effect);
  if (read === undefined) {
    read = rules.ruleFor(effect).nests ? null : readingOf(effect);
    readings.set(effect, read);
  }
  return (read ? read(sight, scope) : effect) as Read<Effect>;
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
  const { cause, self, that } = scope;
  const kind = "effect";
  if (isBare(draft.rules, cause)) pushStep(draft, { kind, effect, cause });
  // A card's own steps are the commonest, and an object is faster made whole.
  else if (self && that !== undefined && !scope.it && !scope.isSweep)
    pushStep(draft, { kind, effect, cause, self, that });
  else pushStep(draft, inScope<Extract<Frame, { kind: "effect" }>>({ kind, effect, cause }, scope));
}

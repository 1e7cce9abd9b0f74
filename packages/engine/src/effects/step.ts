import { isCount } from "../language/amount.ts";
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

/** An effect with each of its amounts read, so that its own module deals only in numbers. */
export function readEffect(sight: Sight, effect: Effect, scope: Scope): Read<Effect> {
  const { rules } = sight;
  return (rules.isPlain || rules.ruleFor(effect).nests ? effect : readFields(sight, effect, scope)) as Read<Effect>;
}

export function canAct(position: Position, effect: Effect, scope: Scope): boolean {
  const rule = position.rules.ruleFor(effect);
  return !rule.canAct || rule.canAct(position, readEffect(position, effect, scope), scope);
}

/** The part of a frame or a choice that its effect is read in. What is absent stays so, as it would through JSON. */
export function scopeOf({ cause, self, it, that, isSweep }: Scope): Scope {
  return {
    cause,
    ...(self && { self }),
    ...(it && { it }),
    ...(that !== undefined && { that }),
    ...(isSweep && { isSweep }),
  };
}

/** Makes an effect the next step. */
export function pushEffect(draft: Draft, effect: Effect, scope: Scope): void {
  pushStep(
    draft,
    draft.rules.isPlain
      ? { kind: "effect", effect, cause: scope.cause }
      : { kind: "effect", effect, ...scopeOf(scope) },
  );
}

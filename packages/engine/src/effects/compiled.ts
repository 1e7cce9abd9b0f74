import { isCount } from "../language/amount.ts";
import { partsOfEffect } from "../language/walk.ts";
import type { Rulebook } from "../model/rulebook.ts";
import type { Scope } from "../model/state.ts";
import { readAmount, readSigned } from "../read/read.ts";
import type { Sight } from "../read/sight.ts";
import type { ChoiceRule, EffectRule, Read } from "./rule.ts";
import type { Effect } from "./table.ts";

type Reading = (sight: Sight, scope: Scope) => unknown;

/** An effect beside its rule. Effects and rules come in many shapes, which are slow to read, and this comes in one. */
export interface Compiled {
  readonly effect: Effect;
  /** Whether nothing in it counts, tests or picks, so that it needs to know only its cause. */
  readonly isPlain: boolean;
  /** A copy whose lists are not frozen, as a frozen list is slow to read. */
  readonly fields: object;
  readonly reading: Reading | null;
  readonly resolve: EffectRule<Effect>["resolve"];
  readonly canAct: EffectRule<Effect>["canAct"];
  readonly answer: ChoiceRule<Effect>["answer"] | undefined;
}

/** How to make a copy of some fields with their counts read, or null if they hold none. */
const readingOf = (fields: object): Reading | null => {
  const counted = Object.entries(fields).flatMap(([field, value]): { field: string; read: Reading }[] => {
    const amount = field === "by" ? readSigned : readAmount;
    if (isCount(value)) return [{ field, read: (sight, scope) => amount(sight, scope, value) }];
    const read = field === "bonus" && readingOf(value);
    return read ? [{ field, read }] : [];
  });
  if (counted.length === 0) return null;
  const written = thawed(fields);
  return (sight, scope) => {
    const copy: Record<string, unknown> = { ...written };
    for (const { field, read } of counted) copy[field] = read(sight, scope);
    return copy;
  };
};

const thawed = (fields: object): object => {
  const copy: Record<string, unknown> = { ...fields };
  for (const [field, value] of Object.entries(fields)) if (Array.isArray(value)) copy[field] = [...value];
  return copy;
};

type Rules = Pick<Rulebook, "ruleFor">;

const known = new WeakMap<Effect, Compiled>();

const compile = ({ ruleFor }: Rules, effect: Effect): Compiled => {
  const { nests, resolve, canAct, choice } = ruleFor(effect);
  const compiled = {
    effect,
    isPlain: [...partsOfEffect(effect)].every((part) => part.type === "effect" && !ruleFor(part.effect).needsScope),
    fields: thawed(effect),
    reading: nests ? null : readingOf(effect),
    resolve,
    canAct,
    answer: choice?.answer,
  };
  known.set(effect, compiled);
  return compiled;
};

export const compiledOf = (rules: Rules, effect: Effect): Compiled => known.get(effect) ?? compile(rules, effect);

/** An effect with each of its amounts read, so that its own module deals only in numbers. */
export const readEffect = (sight: Sight, { fields, reading }: Compiled, scope: Scope): Read<Effect> =>
  (reading ? reading(sight, scope) : fields) as Read<Effect>;

import type { Problem } from "@walkers-wake/engine";

export type Finding = NonNullable<Problem["finding"]>;

/** A message or a part of one, with the whole as data where it has that. */
export type Reason = readonly [words: string, finding?: Finding];

/** A fix for something that has a name, with the code of the finding that takes that name. */
export type Advice = readonly [words: string, code?: Extract<Finding, readonly [string, string]>[0]];

export function about(name: string, [words, code]: Advice): Reason {
  return [words, code && [code, name]];
}

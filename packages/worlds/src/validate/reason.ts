import type { Finding, Reason } from "@walkers-wake/engine";

/** A fix for something that has a name, with the code of the finding that takes that name. */
export type Advice = readonly [words: string, code?: Extract<Finding, readonly [string, string]>[0]];

export function about(name: string, [words, code]: Advice): Reason {
  return [words, code && [code, name]];
}

// What the replay of a run and that of a Journey have in common.
import { FORMAT_VERSION } from "../check/migrations.ts";
import { z } from "../zod.ts";

/**
 * New rules only add, so a log of any version up to this one plays the same. Raise it when a run can do what an older
 * game could not play, so that the older game says so.
 */
export const RULES_VERSION = 2;

/** Whether a version of the rules, or of the format, is today's or an earlier one. */
export function isKnownVersion(version: number, latest: number): boolean {
  return version >= 1 && version <= latest;
}

/** These are read first, since the rest of a file of another version may mean anything. */
export const VERSION_FIELDS = { formatVersion: z.int(), rulesVersion: z.int() };
export const DEAL_FIELDS = { seed: z.string(), finalHash: z.string().trim().toLowerCase() };

const LATEST = { formatVersion: FORMAT_VERSION, rulesVersion: RULES_VERSION };

/** The first of a replay's versions that this game does not know. */
export function unknownVersionIn(header: typeof LATEST): keyof typeof LATEST | undefined {
  return (["formatVersion", "rulesVersion"] as const).find((field) => !isKnownVersion(header[field], LATEST[field]));
}

interface Stage<S, E> {
  readonly state: S;
  readonly events: readonly E[];
}

export interface Played<S, E, R> extends Stage<S, E> {
  /** The action that was refused, where playback stopped. */
  readonly refused: { readonly index: number; readonly refusal: R } | null;
}

/** Takes each action in turn, as far as the first that is refused, and gathers every event from the opening on. */
export function playLog<S, E, R, A>(
  opening: Stage<S, E>,
  actions: readonly A[],
  take: (state: S, action: A) => (Stage<S, E> & { readonly ok: true }) | { readonly ok: false; readonly refusal: R },
): Played<S, E, R> {
  const events = [...opening.events];
  let { state } = opening;
  for (const [index, action] of actions.entries()) {
    const result = take(state, action);
    if (!result.ok) return { state, events, refused: { index, refusal: result.refusal } };
    state = result.state;
    events.push(...result.events);
  }
  return { state, events, refused: null };
}

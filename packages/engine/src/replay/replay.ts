import { checkModifiers } from "../check/position.ts";
import { type Checked, checkSchema, errorAt, hasErrors, under } from "../check/problem.ts";
import { checkWorld, worldSchema } from "../check/world.ts";
import { type Action, actionSchema, type Refusal } from "../model/actions.ts";
import type { GameEvent } from "../model/events.ts";
import { hashJson } from "../model/hash.ts";
import { type RunModifiers, runModifiersSchema } from "../model/modifiers.ts";
import type { GameState } from "../model/state.ts";
import { deepFreeze, type World } from "../model/world.ts";
import { createWorld } from "../rules/create.ts";
import { reduce } from "../rules/reduce.ts";
import { z } from "../zod.ts";

/** Raise this when the same world, seed and actions would give another state. The golden replays show when. */
export const RULES_VERSION = 1;

const REPLAY_FORMAT = "walkers-wake-replay";
const REPLAY_VERSION = 1;

/** All that defines a run. */
export interface RunLog {
  readonly world: World;
  readonly modifiers: RunModifiers;
  readonly seed: string;
  readonly actions: readonly Action[];
}

const headerSchema = z.object({ format: z.literal(REPLAY_FORMAT), formatVersion: z.int(), rulesVersion: z.int() });

export const replaySchema = z.strictObject({
  ...headerSchema.shape,
  seed: z.string(),
  finalHash: z.string().trim().toLowerCase(),
  modifiers: runModifiersSchema,
  actions: z.array(actionSchema).readonly(),
  world: worldSchema,
});

export type Replay = Readonly<z.output<typeof replaySchema>>;

export interface Playback {
  /** The state before the first deal, which `events` start from. */
  readonly undealt: GameState;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The action that was refused, where playback stopped. */
  readonly refused: { readonly index: number; readonly refusal: Refusal } | null;
}

export function hashState(state: GameState): string {
  return hashJson(state);
}

export function playBack({ world, seed, modifiers, actions }: RunLog): Playback {
  const opening = createWorld(world, seed, modifiers);
  const { undealt } = opening;
  const events = [...opening.events];
  let { state } = opening;
  for (const [index, action] of actions.entries()) {
    const result = reduce(world, state, action);
    if (!result.ok) return { undealt, state, events, refused: { index, refusal: result.refusal } };
    state = result.state;
    events.push(...result.events);
  }
  return { undealt, state, events, refused: null };
}

/** `rulesVersion` is that of the rules that the run began under. */
export function toReplay(
  { world, modifiers, seed, actions }: RunLog,
  finalHash: string,
  rulesVersion = RULES_VERSION,
): Replay {
  const header = { format: REPLAY_FORMAT, formatVersion: REPLAY_VERSION, rulesVersion } as const;
  return { ...header, seed, finalHash, modifiers, actions, world };
}

function whyNotPlayable(data: unknown): Checked<Replay> | null {
  const refuse = (field: string, message: string): Checked<Replay> => ({
    value: null,
    problems: [errorAt([field], message)],
  });
  const { value: header, problems } = checkSchema(headerSchema, data);
  if (problems.some(({ path }) => (path[0] ?? "format") === "format"))
    return refuse("format", "This is not a Walker's Wake replay");
  if (!header) return { value: null, problems };
  if (header.formatVersion !== REPLAY_VERSION) {
    return refuse(
      "formatVersion",
      `This replay has format version ${header.formatVersion}, and this game reads ${REPLAY_VERSION}`,
    );
  }
  if (header.rulesVersion !== RULES_VERSION) {
    return refuse(
      "rulesVersion",
      `This replay was made under rules version ${header.rulesVersion}, and this game plays ${RULES_VERSION}`,
    );
  }
  return null;
}

/** Checks JSON data as a replay, its world included. */
export function parseReplay(data: unknown): Checked<Replay> {
  const parsed = whyNotPlayable(data) ?? checkSchema(replaySchema, data);
  if (!parsed.value) return parsed;
  const problems = [
    ...under(["world"], checkWorld(parsed.value.world)),
    ...checkModifiers(parsed.value.world, parsed.value.modifiers),
  ];
  return { value: hasErrors(problems) ? null : deepFreeze(parsed.value), problems };
}

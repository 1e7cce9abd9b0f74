import { type Format, readStored } from "../check/migrate.ts";
import { FORMAT_VERSION } from "../check/migrations.ts";
import { checkModifiers } from "../check/position.ts";
import { type Checked, checkSchema, errorAt, hasErrors, under } from "../check/problem.ts";
import { checkWorld, worldSchema } from "../check/world.ts";
import { type Action, actionSchema, type Refusal } from "../model/actions.ts";
import type { GameEvent } from "../model/events.ts";
import { type RunModifiers, runModifiersSchema } from "../model/modifiers.ts";
import type { GameState } from "../model/state.ts";
import { deepFreeze, type World } from "../model/world.ts";
import { createWorld } from "../rules/create.ts";
import { reduce } from "../rules/reduce.ts";
import { z } from "../zod.ts";

/**
 * New rules only add, so a log of any version up to this one plays the same. Raise it when a run can do what an older
 * game could not play, so that the older game says so.
 */
export const RULES_VERSION = 2;

const REPLAY_FORMAT = "walkers-wake-replay";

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

const REPLAY: Format<Replay> = {
  schema: replaySchema,
  layout: { modifiers: "modifiers", actions: ["action"], world: "world" },
};

export interface Playback {
  /** The state before the first deal, which `events` start from. */
  readonly undealt: GameState;
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The action that was refused, where playback stopped. */
  readonly refused: { readonly index: number; readonly refusal: Refusal } | null;
}

/** Whether a version of the rules, or of the format, is today's or an earlier one. */
export function isKnownVersion(version: number, latest: number): boolean {
  return version >= 1 && version <= latest;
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
  const header = { format: REPLAY_FORMAT, formatVersion: FORMAT_VERSION, rulesVersion } as const;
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
  if (!isKnownVersion(header.formatVersion, FORMAT_VERSION)) {
    return refuse(
      "formatVersion",
      `This replay has format version ${header.formatVersion}, and this game reads up to ${FORMAT_VERSION}`,
    );
  }
  if (!isKnownVersion(header.rulesVersion, RULES_VERSION)) {
    return refuse(
      "rulesVersion",
      `This replay was made under rules version ${header.rulesVersion}, and this game plays up to ${RULES_VERSION}`,
    );
  }
  return null;
}

/** Checks JSON data as a replay, its world included. */
export function parseReplay(data: unknown): Checked<Replay> {
  const parsed = whyNotPlayable(data) ?? readStored(REPLAY, data);
  if (!parsed.value) return parsed;
  const problems = [
    ...under(["world"], checkWorld(parsed.value.world)),
    ...checkModifiers(parsed.value.world, parsed.value.modifiers),
  ];
  return { value: hasErrors(problems) ? null : deepFreeze(parsed.value), problems };
}

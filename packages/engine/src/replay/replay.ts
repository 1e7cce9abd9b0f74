import { OF_RULES } from "../check/messages.ts";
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
import { DEAL_FIELDS, type Played, playLog, RULES_VERSION, unknownVersionIn, VERSION_FIELDS } from "./log.ts";

const REPLAY_FORMAT = "walkers-wake-replay";

/** All that defines a run. */
export interface RunLog {
  readonly world: World;
  readonly modifiers: RunModifiers;
  readonly seed: string;
  readonly actions: readonly Action[];
}

const headerSchema = z.object({ format: z.literal(REPLAY_FORMAT), ...VERSION_FIELDS });

export const replaySchema = z.strictObject({
  ...headerSchema.shape,
  ...DEAL_FIELDS,
  modifiers: runModifiersSchema,
  actions: z.array(actionSchema).readonly(),
  world: worldSchema,
});

export type Replay = Readonly<z.output<typeof replaySchema>>;

const REPLAY: Format<Replay> = {
  schema: replaySchema,
  layout: { modifiers: "modifiers", actions: ["action"], world: "world" },
};

export interface Playback extends Played<GameState, GameEvent, Refusal> {
  /** The state before the first deal, which `events` start from. */
  readonly undealt: GameState;
}

export function playBack({ world, seed, modifiers, actions }: RunLog): Playback {
  const opening = createWorld(world, seed, modifiers);
  return { undealt: opening.undealt, ...playLog(opening, actions, (state, action) => reduce(world, state, action)) };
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
  if (problems.some(({ path }) => (path[0] ?? "format") === "format")) return refuse("format", OF_RULES.notReplay);
  if (!header) return { value: null, problems };
  const reasons = {
    formatVersion: OF_RULES.replayFormat(header.formatVersion, FORMAT_VERSION),
    rulesVersion: OF_RULES.replayRules(header.rulesVersion, RULES_VERSION),
  };
  const field = unknownVersionIn(header);
  return field ? refuse(field, reasons[field]) : null;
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

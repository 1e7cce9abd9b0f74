import {
  type Checked,
  checkSchema,
  DEAL_FIELDS,
  deepFreeze,
  errorAt,
  FORMAT_VERSION,
  type Format,
  hasErrors,
  hashJson,
  hashState,
  type Layout,
  type Played,
  playLog,
  RULES_VERSION,
  readStored,
  under,
  unknownVersionIn,
  VERSION_FIELDS,
} from "@walkers-wake/engine";
import * as z from "zod";
import { type Atlas, atlasSchema } from "./atlas/atlas.ts";
import { checkAtlas } from "./atlas/check.ts";
import { type JourneyAction, type JourneyRefusal, journeyActionSchema } from "./model/actions.ts";
import type { JourneyEvent } from "./model/events.ts";
import { type JourneyState, type Setup, setupSchema } from "./model/state.ts";
import { createJourney, reduceJourney } from "./rules/reduce.ts";
import { OF_JOURNEY } from "./text/messages.ts";

export const JOURNEY_FORMAT = "walkers-wake-journey";

/** All that defines a Journey. */
export interface JourneyLog {
  readonly atlas: Atlas;
  readonly setup: Setup;
  readonly seed: string;
  readonly actions: readonly JourneyAction[];
}

export type JourneyPlayback = Played<JourneyState, JourneyEvent, JourneyRefusal>;

export function playJourneyBack({ atlas, seed, setup, actions }: JourneyLog): JourneyPlayback {
  return playLog(createJourney(atlas, seed, setup), actions, (state, action) => reduceJourney(atlas, state, action));
}

/** It covers these fields and no others, so one that is added to the state changes no hash. */
export function hashJourney({ status, maxHp, pack, keepsakes, route, turns, rolls, run }: JourneyState): string {
  const doors = route.map(({ world, omens, stop }) => [world, omens, stop]);
  return `1:${hashJson([status, maxHp, pack, keepsakes, doors, turns, rolls, run && hashState(run, 2)])}`;
}

const headerSchema = z.object({ format: z.literal(JOURNEY_FORMAT), ...VERSION_FIELDS });

export const journeyReplaySchema = z.strictObject({
  ...headerSchema.shape,
  ...DEAL_FIELDS,
  setup: setupSchema,
  actions: z.array(journeyActionSchema).readonly(),
  atlas: atlasSchema,
});

export type JourneyReplay = Readonly<z.output<typeof journeyReplaySchema>>;

/** Where an Atlas holds parts that a migration may change. */
export const ATLAS_LAYOUT: Layout = { templates: { "*": "template" }, guests: [{ world: "world" }] };

const REPLAY: Format<JourneyReplay> = {
  schema: journeyReplaySchema,
  layout: { actions: ["action"], atlas: ATLAS_LAYOUT },
};

export function toJourneyReplay({ atlas, setup, seed, actions }: JourneyLog, finalHash: string): JourneyReplay {
  const header = { format: JOURNEY_FORMAT, formatVersion: FORMAT_VERSION, rulesVersion: RULES_VERSION } as const;
  return { ...header, seed, finalHash, setup, actions, atlas };
}

/** Checks JSON data as a Journey's replay, its Atlas included. */
export function parseJourneyReplay(data: unknown): Checked<JourneyReplay> {
  const { value: header } = checkSchema(headerSchema, data);
  if (header && unknownVersionIn(header))
    return {
      value: null,
      problems: [errorAt(["formatVersion"], OF_JOURNEY.newerVersion)],
    };
  const parsed = readStored(REPLAY, data);
  if (!parsed.value) return parsed;
  const problems = under(["atlas"], checkAtlas(parsed.value.atlas));
  return { value: hasErrors(problems) ? null : deepFreeze(parsed.value), problems };
}

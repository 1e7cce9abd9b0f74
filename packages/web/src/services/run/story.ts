import {
  actionSchema,
  type Format,
  type Layout,
  type Replay,
  seenEventSchema,
  stateSchema,
  toReplay,
  viewSchema,
  type World,
} from "@walkers-wake/engine";
import { runInfoSchema } from "@walkers-wake/progression";
import * as z from "zod";

/** A run as the player saw it. Its opening view and events can be watched under any later rules. */
const storySchema = z
  .strictObject({
    /** The rules that it began under. */
    rulesVersion: z.int(),
    info: runInfoSchema,
    opening: viewSchema,
    log: z.array(seenEventSchema).readonly(),
    actions: z.array(actionSchema).readonly(),
    /** For each action, where in the log its events start. */
    marks: z.array(z.int().min(0)).readonly(),
  })
  .refine(({ actions, marks }) => actions.length === marks.length, "Each action needs its mark");

export type Story = Readonly<z.output<typeof storySchema>>;

const STORY_LAYOUT: Layout = { info: "info", opening: "view", log: ["event"], actions: ["action"] };

/** A run in progress. It holds its state, so that it goes on under any later rules. */
export const progressSchema = z.strictObject({
  story: storySchema,
  state: stateSchema,
  /** The state before each of the last actions, back to the last that revealed something. */
  undoable: z.array(stateSchema).readonly(),
});

export type Progress = Readonly<z.output<typeof progressSchema>>;

export const PROGRESS_LAYOUT: Layout = { story: STORY_LAYOUT, state: "state", undoable: ["state"] };

export const recordingSchema = z.strictObject({ story: storySchema, finalHash: z.string() });

/** A run that is over. */
export type Recording = Readonly<z.output<typeof recordingSchema>>;

export const RECORDING: Format<Recording> = { schema: recordingSchema, layout: { story: STORY_LAYOUT } };

export function replayOf(world: World, { story, finalHash }: Recording): Replay {
  const { opening, info, actions, rulesVersion } = story;
  return toReplay({ world, modifiers: opening.modifiers, seed: info.seed, actions }, finalHash, rulesVersion);
}

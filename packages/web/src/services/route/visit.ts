import * as z from "zod";

const runRequestSchema = z.object({
  worldId: z.string(),
  seed: z.string(),
  depth: z.int(),
  /** The date, if it is a daily run, which takes no Blessings. */
  daily: z.string().optional(),
  /** The number of the run in progress that the player has agreed to abandon for it. */
  replaces: z.int().optional(),
});

export type RunRequest = Readonly<z.output<typeof runRequestSchema>>;

const journeyRequestSchema = z.object({
  ...runRequestSchema.pick({ seed: true, depth: true, daily: true }).shape,
  /** The ids of the installed worlds in its pool. */
  mods: z.array(z.string()),
  /** The seed of the Journey in progress that the player has agreed to abandon for it. */
  replaces: z.string().optional(),
});

export type JourneyRequest = Readonly<z.output<typeof journeyRequestSchema>>;

/** What may start a run or a Journey: a link that has just been opened, or a button that has just been pressed. */
const wishSchema = z.union([z.literal("link"), runRequestSchema, journeyRequestSchema]);

export type Wish = z.output<typeof wishSchema>;

/** What the game keeps in an entry of the browser's history. An entry without it is a link that has just been opened. */
export const entrySchema = z.object({
  id: z.string(),
  /** The id of the entry before it, if that is the game's. */
  previous: z.string().optional(),
  /** Shared by the tabs of one screen, which stays mounted between them. */
  screen: z.string(),
  /** How many entries back lies the screen that this one was opened from. 0 if there is none. */
  stepsBack: z.int(),
  /** The number that the run or Journey played here has, or will have, in the Chronicle. */
  run: z.int().optional(),
  /** Held only across the reload of Try again. */
  wish: wishSchema.optional(),
});

export type Entry = Readonly<z.output<typeof entrySchema>>;

/** One arrival at an address. Back, Forward and reload arrive with no wish, and so start nothing. */
export interface Visit extends Entry {
  readonly search: string;
  readonly hash: string;
}

export interface ScreenProps {
  /** The value of the pair that names the screen: `records` in `?chronicle=records`. */
  readonly id: string;
}

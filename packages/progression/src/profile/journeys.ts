import * as z from "zod";
import { dailySchema } from "./daily.ts";

const whole = z.int().min(0);
const ids = z.array(z.string()).default([]);

/** What lasts from Journey to Journey. Every field has a default, so an older profile needs no migration. */
export const journeyProgressSchema = z.strictObject({
  /** The id of the latest Journey. */
  count: whole.default(0),
  wins: whole.default(0),
  streak: whole.default(0),
  bestStreak: whole.default(0),
  /** The deepest depth won, or null before the first win. */
  deepestWin: whole.nullable().default(null),
  fewestTurns: whole.nullable().default(null),
  /** Worlds played to their end, won or lost, the Wake included. They unlock the sets. */
  worldsFaced: whole.default(0),
  /** For each deck that has won, the deepest depth. */
  decksWon: z.record(z.string(), whole).default({}),
  /** For each deck that has set out. */
  byDeck: z
    .record(z.string(), z.strictObject({ journeys: whole, wins: whole, fewestTurns: whole.nullable() }))
    .default({}),
  /** How many were lost in each stage, by its number. */
  lostIn: z.record(z.string(), whole).default({}),
  /** Those through an installed world. They are in `count`, and in no other figure. */
  modded: z.strictObject({ journeys: whole, wins: whole }).default({ journeys: 0, wins: 0 }),
  /** The worlds whose Masks The Walker was beaten in, and the Omens that a world was won under. */
  worldsUnmasked: ids,
  omensBeaten: ids,
  /** The Atlas's ids of all that was carried, offered or met, and of the scenes. */
  seen: ids,
  scenes: ids,
  daily: dailySchema.nullable().default(null),
});

export type JourneyProgress = Readonly<z.output<typeof journeyProgressSchema>>;

export const NO_JOURNEYS: JourneyProgress = journeyProgressSchema.parse({});

// All that the Journey's checks say.
import type { Messages } from "@walkers-wake/engine";

// biome-ignore format: one line a message.
export const OF_JOURNEY = {
  eachAct: (acts: number) => `Give one entry for each of the ${acts} acts`,
  eachWorld: (worlds: number) => `Give one number for each of the ${worlds} worlds of a Journey`,
  tooFewMemories: (least: number) => `A world needs at least ${least} Memories`,
  tooManyMemories: (most: number) => `A world has at most ${most} Memories`,
  hazardCarried: "A hazard cannot be carried",
  badDecks: (least: number, most: number) => `There must be a starter deck, and each has ${least} to ${most} cards`,
  unknownScene: (id: string) => `Unknown scene "${id}"`,
  sameId: "Two worlds have one id",
  newerVersion: "This Journey was played in a newer version of the game",
} satisfies Messages;

// Every word of the renderer's own. A painter may set one in capitals, or cut it short to fit, but builds no other.
import { counted, type Line, line, term } from "@walkers-wake/engine";

export const WORLD_RULES = "World rules";

export const WORDS = {
  ...{ keepsake: "Keepsake", blessing: "Blessing", concealed: "Concealed", rules: "Rules", noRoom: "See Inspect" },
  piles: { world: "World", draw: "Draw", discard: "Discard", played: "Played" },
  concealedRules: (depth: number): Line[] => [
    line`Seen with ${term("light", `${depth} Light`)}.`,
    line`It can be discarded blind.`,
  ],
  eitherHook: (one: string, other: string) => `${one} or ${other}`,
  moreIntents: (count: number) => `(${counted(count, "more intent")})`,
  turns: (count: number) => counted(count, "turn"),
  frozenFor: (count: number) => `Frozen · ${counted(count, "turn")}`,
  faceUp: (count: number) => (count === 1 ? "Next" : `${count} face up`),
  nextOf: (pile: string, count: number) => `${pile}: next of ${count}`,
  setAside: (count: number) => `Set aside · ${count}`,
  turn: (turn: number) => `Turn ${turn}`,
  act: (act: number, acts: number) => `Act ${act} of ${acts}`,
  phase: (phase: number, phases: number) => `Phase ${phase} of ${phases}`,
} as const;

/** What is called out over the table as it happens. */
export const CALLS = {
  ...{ exiled: "Exiled", progressLost: "Progress lost", snatched: "Snatched", upgraded: "Upgraded" },
  ...{ replayed: "Replayed", replayedAgainst: "Replayed against you", hastened: "Hastened", delayed: "Delayed" },
  ...{ worldRule: "World rule", walkerComes: "Footsteps", doorComes: "Clear it to get out", door: "The Door" },
  leaves: "Leaves",
  absorbed: (count: number) => `Brace absorbs ${count}`,
} as const;

// Prints one figure of one checkout: main.ts ROOT PROBE. Each has a process to itself, so none warms up another.
import { hintCost, postMortemCost } from "./coach.ts";
import { type Game, loadGame } from "./game.ts";
import { journeyPostMortemCost } from "./journey-review.ts";
import { reducerActions } from "./reducer.ts";
import { tenfoldRatio } from "./tenfold.ts";

const PROBES = {
  reducer: reducerActions,
  hint: hintCost,
  shortPostMortem: (game) => postMortemCost(game, "fog-ferry-terminal", "random", 5),
  longPostMortem: (game) => postMortemCost(game, "city-of-sleeping-giants", "planner", 16),
  // These three are of the checkout that the bench is in.
  journeyPostMortem: () => journeyPostMortemCost(1),
  tenfoldKeepsakes: () => tenfoldRatio("keepsakes"),
  tenfoldHand: () => tenfoldRatio("hand"),
} satisfies Record<string, (game: Game) => number>;

export type Probe = keyof typeof PROBES;

const [root, probe] = process.argv.slice(2) as [string, Probe];
console.log(String(PROBES[probe](await loadGame(root))));

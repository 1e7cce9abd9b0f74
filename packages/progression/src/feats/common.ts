import { THE_WALKER } from "@walkers-wake/engine";
import type { Feat } from "./feat.ts";
import { atLeast, atMost, feat, WON } from "./write.ts";

/** The feats that any world can earn. */
export const COMMON_FEATS: readonly Feat[] = [
  feat("in-the-wake", "In The Wake", "Reach act 3 of any world.", 15, atLeast("act", 3)),
  feat("clean-sweep", "Clean Sweep", "Clear 3 hazards in one turn.", 20, atLeast("mostClearsInATurn", 3)),
  feat("flurry", "Flurry", "Play 10 cards in one turn.", 15, atLeast("mostPlaysInATurn", 10)),
  feat("face-to-face", "Face To Face", `Clear ${THE_WALKER}.`, 30, atLeast(`witness.${THE_WALKER}.resolvedCount`, 1)),
  feat("by-a-thread", "By A Thread", "Win with 1 HP.", 25, WON, atMost("hp", 1)),
  feat("not-a-scratch", "Not A Scratch", "Win without losing HP.", 40, WON, atMost("hpLost", 0)),
  feat("no-retreat", "No Retreat", "Win without discarding a hazard.", 45, WON, atMost("hazardsDiscarded", 0)),
  feat("on-a-roll", "On A Roll", "Win 3 runs in a row.", 30, atLeast("lifetime.bestStreak", 3)),
  feat("well-travelled", "Well Travelled", "Win in 2 different worlds.", 25, atLeast("lifetime.worldsWon", 2)),
  feat("old-hand", "Old Hand", "Win 10 runs.", 30, atLeast("lifetime.wins", 10)),
  feat("undertow", "Undertow", "Win at depth 3 or deeper.", 35, WON, atLeast("depth", 3)),
  feat("rock-bottom", "Rock Bottom", "Win at depth 5.", 50, WON, atLeast("depth", 5)),
];

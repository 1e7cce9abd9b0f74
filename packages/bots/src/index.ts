export { type Batch, playBatch, seedOf } from "./batch/batch.ts";
export { withoutCard, withoutRewards } from "./batch/rewards.ts";
export { type CardFigures, LOSS_CAUSES, type Summary, summarize } from "./batch/summary.ts";
export { addTally, type CardCount, type Tally } from "./batch/tally.ts";
export type { Bot, Plan } from "./bot.ts";
export { dailyWorldId, type Proof, proveDaily } from "./coach/daily.ts";
export { costliest, costOf, NO_TRIES, type PlayedTurn, type TurnTally, tryTurn } from "./coach/review.ts";
export { BOT_NAMES, BOTS, type BotName } from "./players/index.ts";
export { type BotRun, MAX_TURNS, playOn, playRun, type Step } from "./run.ts";

export { type Batch, playBatch, runOf, seedOf, stopsOf } from "./batch/batch.ts";
export { type Comparison, compareEndings, type Ending, endingOf } from "./batch/endings.ts";
export { changeInterval, type Interval, rateInterval } from "./batch/interval.ts";
export { rewardsOf, withoutCard, withoutRewards } from "./batch/rewards.ts";
export type { Stop } from "./batch/stops.ts";
export { type CardFigures, LOSS_CAUSES, type Summary, summarize } from "./batch/summary.ts";
export { addTally, type CardCount, type Tally } from "./batch/tally.ts";
export { CAUSE_LABELS, percent, points } from "./batch/words.ts";
export type { Bot, Plan } from "./bot.ts";
export { dailyWorldId, type Proof, proveDaily } from "./coach/daily.ts";
export { hintFor } from "./coach/hint.ts";
export { type Blame, blamed, type Inquiry, verdictOn } from "./coach/inquiry.ts";
export { journeyHintFor } from "./coach/journey-hint.ts";
export { type JourneyReview, NO_REVIEW, reviewJourney, shareReviewed } from "./coach/journey-review.ts";
export { type Moments, momentsOf } from "./coach/moments.ts";
export {
  costliest,
  costOf,
  NO_TRIES,
  type PlayedTurn,
  REVIEW_ROUNDS,
  type TurnTally,
  tryTurn,
} from "./coach/review.ts";
export { adviseJourney, draftOf } from "./journey/advise.ts";
export { type JourneyBatch, playJourneys } from "./journey/batch/batch.ts";
export type { JourneyRecord, JourneyRow } from "./journey/batch/record.ts";
export { type Estimate, type JourneySummary, summarizeJourneys, type Tries } from "./journey/batch/summary.ts";
export type { WareFigures } from "./journey/batch/wares.ts";
export { DEFAULT_DRAFT, type DraftPolicy, draftsOf, type RankedPick, rankPicks } from "./journey/choose.ts";
export { dailySetup, type JourneyProof, proveDailyJourney } from "./journey/daily.ts";
export { type BotJourney, type JourneyStep, playJourney, playJourneyOn } from "./journey/play.ts";
export { type Almanac, almanacEntries, WRITTEN_ALMANAC } from "./journey/worth/almanac.ts";
export { buildsOf, cardsOfBuild } from "./journey/worth/kit.ts";
export { BOT_NAMES, BOTS, type BotName } from "./players/index.ts";
export { type BotRun, MAX_TURNS, playOn, playRun, type Step } from "./run.ts";

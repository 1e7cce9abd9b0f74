export { UNLOCK_CATALOG } from "./destiny/catalog.ts";
export { atDepth, DEFAULT_DEPTHS, DEPTH_RULES, MAX_DEPTH } from "./destiny/depths.ts";
export {
  activate,
  activeWeight,
  buy,
  canActivate,
  canBuy,
  DESTINY_BUDGET,
  deactivate,
  loadout,
  type Priced,
  pay,
} from "./destiny/destiny.ts";
export { cardList, modifiersText, unlockText } from "./destiny/text.ts";
export { buildRunModifiers, isDeck, type Unlock, type UnlockEffect } from "./destiny/unlock.ts";
export { COMMON_FEATS } from "./feats/common.ts";
export { evaluateFeat, goalOf } from "./feats/evaluate.ts";
export { type Feat, featSchema, fragmentsOf } from "./feats/feat.ts";
export { JOURNEY_FEAT_GROUPS, JOURNEY_FEATS } from "./feats/journey.ts";
export { counterStats, parseWitnessStat, resolveStat, STAT_IDS } from "./feats/stat.ts";
export { type FinishedJourney, finishJourney, recountJourneys } from "./journeys/finish.ts";
export {
  isModded,
  JOURNEY_RECORD,
  type JourneyRecord,
} from "./journeys/record.ts";
export {
  DECK_PRICES,
  deepestJourney,
  isDeckOpen,
  journeySetupOf,
  MAX_JOURNEY_DEPTH,
  nextSet,
  priceOfDeck,
  SET_THRESHOLDS,
  setsOpen,
  waresOfSet,
  worldsUntil,
} from "./journeys/unlocks.ts";
export { type DailyResult, dailyStreak } from "./profile/daily.ts";
export { type Finished, finishRun, type PastRun, rebuildProfile } from "./profile/finish.ts";
export {
  deepestOpen,
  hasOnlyRuns,
  NEW_PROFILE,
  own,
  PROFILE,
  type Profile,
  profileSchema,
  progressIn,
  totalWins,
} from "./profile/profile.ts";
export {
  RUN_RECORD,
  type RunInfo,
  type RunRecord,
  runInfoSchema,
  runRecordSchema,
} from "./runs/record.ts";
export { accumulate } from "./runs/stats.ts";

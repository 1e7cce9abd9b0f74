export {
  type Atlas,
  atlasOf,
  atlasSchema,
  deckCards,
  type Guest,
  guestOf,
  isKeepsake,
  maskTemplate,
  sceneOf,
  type Visitor,
} from "./atlas/atlas.ts";
export {
  type Book,
  type Depth,
  type Passage,
  passageSchema,
  type Scene,
  sceneSchema,
} from "./atlas/book.ts";
export { catalogueOf } from "./atlas/catalogue.ts";
export { checkAtlas } from "./atlas/check.ts";
export { partsFor } from "./atlas/names.ts";
export {
  type JourneyAction,
  type JourneyRefusal,
  journeyActionSchema,
  type Pick,
  pickSchema,
} from "./model/actions.ts";
export type { JourneyEvent, Place } from "./model/events.ts";
export {
  BOSS,
  ENCOUNTER,
  GIFT,
  LEAST_PACK,
  MEMORY,
  MOST_PACK,
  OMEN,
  THE_WAKE,
  WAKE_STAGE,
  WORLD_COUNT,
} from "./model/limits.ts";
export {
  DEFAULT_SETUP,
  type Door,
  doorSchema,
  type Facts,
  type JourneyQuestion,
  type JourneyState,
  journeyStateSchema,
  type Offer,
  type Setup,
  setupSchema,
} from "./model/state.ts";
export { type Pool, RARITIES, type Rarity, type Rework, type Step } from "./model/steps.ts";
export {
  ATLAS_LAYOUT,
  hashJourney,
  JOURNEY_FORMAT,
  type JourneyLog,
  type JourneyPlayback,
  type JourneyReplay,
  journeyReplaySchema,
  parseJourneyReplay,
  playJourneyBack,
  toJourneyReplay,
} from "./replay.ts";
export type { JourneyOutcome } from "./rules/draft.ts";
export { listPicks, stepsAt } from "./rules/picks.ts";
export {
  advanceJourney,
  checkJourneyAction,
  checkPick,
  createJourney,
  firstFacts,
  type JourneyResult,
  listJourneyActions,
  reduceJourney,
} from "./rules/reduce.ts";
export { dealOf, placeOf, reworkable, whyNotSteps } from "./rules/steps.ts";
export { carriable, type Stage } from "./stage/crossing.ts";
export { waresIn } from "./stage/pools.ts";
export { crossingAt, modifiersOf, stageOf } from "./stage/stage.ts";
export { type Terms, termsOf } from "./stage/terms.ts";
export { phasesOf } from "./stage/wake.ts";
export { journeyClause, narrateJourney, worldName } from "./text/narrate.ts";
export { reworkTitle, stepsText } from "./text/steps-text.ts";
export { dearerText, depthText, pressureText } from "./text/terms-text.ts";
export { foldJourneyEvents, type JourneyView, journeyReveals, journeyView, resampleJourney } from "./view.ts";

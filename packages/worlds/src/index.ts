export { formatPassage, formatWorld } from "./format-world.ts";
export { gamePicturePath, lessGamePictures } from "./game-pictures.ts";
export { JSON_LIMITS, type JsonDocument, type PlacedProblem, parseJson } from "./json/document.ts";
export { foldName, respell } from "./json/respell.ts";
export {
  assetBindings,
  buildWorld,
  FEAT_CATALOG,
  findWorld,
  SHIPPED_PROBLEMS,
  selectTheme,
  worldDataRegistry,
  worldThreatTemplateByWorldId,
} from "./registry.ts";
export { compileScenario, type Scenario, type WorldFinder, worldNamedBy } from "./scenario/compile.ts";
export { recordScenario, type ScenarioStart, startOf } from "./scenario/record.ts";
export { type Mismatch, runScenario, type ScenarioResult, type Trace, traceScenario } from "./scenario/run.ts";
export type {
  AssetBindings,
  BundlePart,
  BundleProblem,
  WorldDataBundle,
  WorldEntry,
  WorldRegistry,
  WorldVersion,
} from "./schema/bundle.ts";
export { featsSchema } from "./schema/feats.ts";
export { HELP_BUDGET, metaSchema, type WorldMeta } from "./schema/meta.ts";
export { themeSchema, type VisualTheme } from "./schema/theme.ts";
export { SHARED_ASSETS, SHARED_TEMPLATES, STARTER_DECK } from "./shared/index.ts";
export { LESSON, type LessonStep } from "./shared/lesson.ts";
export { checkArt } from "./validate/art.ts";
export { compileBundle } from "./validate/bundle.ts";
export { formatCause, formatPath, formatProblem } from "./validate/format.ts";
export { didYouMean } from "./validate/hints.ts";
export { withLookOf } from "./versions/look.ts";
export { RELEASED_FOLDER, SHARED_CARDS_FILE } from "./versions/released.ts";
export { findWithSharedCards } from "./versions/shared-cards.ts";
export { readVersion, STORED_WORLD, versionOf } from "./versions/version.ts";

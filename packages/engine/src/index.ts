export { checkDeclarations, poolsOfferedBy } from "./check/declarations.ts";
export type { Finding, Reason } from "./check/finding.ts";
export { baseOf, inEveryHost } from "./check/hosts.ts";
export { followedBy, type Messages, OF_RULES, OF_SHAPES } from "./check/messages.ts";
export { type Format, formatVersionField, isNewer, type Layout, readStored } from "./check/migrate.ts";
export { FORMAT_VERSION } from "./check/migrations.ts";
export { checkModifiers, checkState } from "./check/position.ts";
export {
  type Checked,
  causesOf,
  checkNesting,
  checkSchema,
  describeIssue,
  errorAt,
  hasErrors,
  type Problem,
  type ProblemCode,
  under,
  unknownAt,
  warningAt,
} from "./check/problem.ts";
export { actsOnCard, mayAsk } from "./check/steps.ts";
export { stateSchema, viewSchema } from "./check/stored.ts";
export { checkReference, checkRules, checkTemplate } from "./check/templates.ts";
export { gaugedIn, gaugesOf, usesOf } from "./check/usage.ts";
export { checkWorld, MOST_TAGS, tagsSchema, worldSchema } from "./check/world.ts";
export { worldToStore } from "./check/world-to-store.ts";
export { takeWeighted } from "./effects/pool.ts";
export { MECHANICS, type Mechanic, type Path, type Reference } from "./effects/rule.ts";
export { type Strike, strikeAmount } from "./effects/strike.ts";
export { EFFECT_KINDS, type Effect, type EffectKind, effectSchema, ruleFor } from "./effects/table.ts";
export {
  type Amount,
  type Condition,
  type Count,
  comparisonsOf,
  type Filter,
  isUnscaled,
  MOMENTS,
  type Moment,
  PILES,
  type Pile,
  scaled,
} from "./language/amount.ts";
export {
  type CounterRule,
  countersSchema,
  type MarkRule,
  markRuleSchema,
  marksSchema,
} from "./language/declarations.ts";
export { type Change, COUNT, type Powers, powersSchema, type Trigger, TWIN } from "./language/powers.ts";
export { referencesOf } from "./language/references.ts";
export {
  COUNTER_MOMENTS,
  type Host,
  type Kinds,
  kindsActedOn,
  kindsAt,
  kindsChanged,
  kindsIn,
  narrowed,
} from "./language/subjects.ts";
export { effectsOf, type Part, partsOf, stepsOf, walkEffect } from "./language/walk.ts";
export { type Action, actionSchema, type Refusal, type RefusalCode } from "./model/actions.ts";
export { actCards, dealtCards, possibleCards } from "./model/decks.ts";
export { type EventOf, type EventType, type GameEvent, seenEventSchema } from "./model/events.ts";
export { DOOR, EXIT_CARDS, SUMMON_DOOR, THE_WALKER } from "./model/exit.ts";
export {
  amountField,
  counterField,
  countField,
  markField,
  nameField,
  pictureField,
  poolField,
  proseField,
  templateField,
} from "./model/fields.ts";
export { avalanche, hashJson } from "./model/hash.ts";
export { ALL_HOOKS, HOOKS, type Hook } from "./model/hooks.ts";
export { CONCEALED, depthOf, hasKeyword, TAGS } from "./model/keywords.ts";
export {
  ACT_COUNT,
  BASE_HP,
  HAND_SIZE,
  LIMITS,
  MAX_AMOUNT,
  MAX_NAME_LENGTH,
  MAX_VALUE,
  MOST_COUNT_DEPTH,
  MOST_COUNTERS,
  MOST_MARKS,
  MOST_POWERS,
  MOST_READINGS,
  OVERRUN_HAZARDS,
} from "./model/limits.ts";
export { added, countOf, joined, mapped, where } from "./model/lists.ts";
export { DEFAULT_RUN_MODIFIERS, type RunModifiers, runModifiersSchema } from "./model/modifiers.ts";
export { MOST_PACKS, type Stamp, stampsSchema } from "./model/packs.ts";
export { normalizeSeed, Random, seedStream } from "./model/random.ts";
export { rememberedFor } from "./model/remembered.ts";
export {
  BUILT_IN,
  type CounterChange,
  counterChangeOf,
  type Resource,
  readCounter,
  resourceOf,
  resourcesOf,
  withCounter,
} from "./model/resources.ts";
export {
  type Card,
  type CardId,
  type Cause,
  type Choice,
  type GameState,
  type LossReason,
  lockedTurns,
  type Question,
  type Status,
} from "./model/state.ts";
export {
  type Blessing,
  type HazardTemplate,
  type KeepsakeTemplate,
  type PlayerTemplate,
  type Template,
  templateSchema,
} from "./model/template.ts";
export { givenBy, isReward, toolHazards } from "./model/tools.ts";
export { upgradedId, withUpgrades } from "./model/upgrades.ts";
export { type Act, deepFreeze, hostsOf, templateOf, timerOf, type World } from "./model/world.ts";
export { costOf } from "./read/numbers.ts";
export { pileOf } from "./read/sight.ts";
export { pairOf, twinOf } from "./read/twins.ts";
export {
  DEAL_FIELDS,
  isKnownVersion,
  type Played,
  playLog,
  RULES_VERSION,
  unknownVersionIn,
  VERSION_FIELDS,
} from "./replay/log.ts";
export {
  type Playback,
  parseReplay,
  playBack,
  type Replay,
  type RunLog,
  replaySchema,
  toReplay,
} from "./replay/replay.ts";
export { hasHash, hashState } from "./replay/state-hash.ts";
export { type Arrangement, arrange, type HandEntry } from "./rules/arrange.ts";
export { type AvailableActions, availableActions, listActions } from "./rules/available.ts";
export { rulebookOf } from "./rules/compile.ts";
export { createWorld, type Opening } from "./rules/create.ts";
export type { Outcome } from "./rules/draft.ts";
export { checkAction } from "./rules/legality.ts";
export { advance, applyChecked, type Result, reduce } from "./rules/reduce.ts";
export {
  cardText,
  cardTraits,
  effectText,
  formatCard,
  formatRules,
  formatSections,
  HOOK_LABELS,
  justLeaves,
  powersText,
  type TextSection,
  templateText,
} from "./text/card-text.ts";
export { COMMON_WORDS } from "./text/definitions.ts";
export { isEcho } from "./text/facts.ts";
export {
  cardsNamedBy,
  concealedGlossary,
  defineCounter,
  defineMark,
  glossaryOf,
  speaksOfPairs,
  templateGlossary,
  worldGlossary,
} from "./text/glossary.ts";
export { capital, counted, formatSigned, formatTimes, inflected, sentence, some, stopped } from "./text/grammar.ts";
export { formatLine, ICONS, type Icon, joinLines, type Line, line, type Span, term } from "./text/line.ts";
export { cardName, markIcon } from "./text/names.ts";
export { culprit, nameOf, narrate } from "./text/narrate.ts";
export { hitClause, hitText, previewPhrases, previewText } from "./text/preview-text.ts";
export { askerOf, branchText, choiceClause, choicePrompt, choiceVerb } from "./text/prompts.ts";
export { narrateLog, triggersText } from "./text/story.ts";
export { type Definition, timerTrait } from "./text/traits.ts";
export { upgradeChanges } from "./text/upgrade-text.ts";
export { type LiveFace, liveFace } from "./view/face.ts";
export { foldEvent, foldEvents } from "./view/fold.ts";
export { forecast } from "./view/forecast.ts";
export { playerEvents } from "./view/mask.ts";
export type { Outlook } from "./view/outlooks.ts";
export { type Hit, type Preview, preview } from "./view/preview.ts";
export { revealsAnything } from "./view/reveals.ts";
export { sampleState } from "./view/sample.ts";
export type { ConcealedCard, DeckEntry, SeenCard, SeenEvent } from "./view/seen.ts";
export { type Glance, glanceAt, type PlayerView, playerView } from "./view/view.ts";

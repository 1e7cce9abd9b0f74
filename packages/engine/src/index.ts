export { type Format, formatVersionField, isNewer, type Layout, readStored } from "./check/migrate.ts";
export { FORMAT_VERSION } from "./check/migrations.ts";
export { checkModifiers, checkState } from "./check/position.ts";
export {
  type Checked,
  checkSchema,
  describeIssue,
  errorAt,
  hasErrors,
  type Problem,
  under,
  warningAt,
} from "./check/problem.ts";
export { seenEventSchema, stateSchema, viewSchema } from "./check/stored.ts";
export { checkReference, checkTemplate } from "./check/templates.ts";
export { gaugesOf, usesOf } from "./check/usage.ts";
export { checkWorld, tagsSchema, worldSchema } from "./check/world.ts";
export { worldToStore } from "./check/world-to-store.ts";
export { type Gauge, MECHANICS, type Mechanic, type Path } from "./effects/rule.ts";
export { type Strike, strikeAmount } from "./effects/strike.ts";
export { EFFECT_KINDS, type Effect, type EffectKind, effectSchema, ruleFor, walkEffect } from "./effects/table.ts";
export { type Action, actionSchema, type Refusal, type RefusalCode } from "./model/actions.ts";
export type { EventOf, EventType, GameEvent } from "./model/events.ts";
export { DOOR, EXIT_CARDS, SUMMON_DOOR, THE_WALKER } from "./model/exit.ts";
export { amountField, countField, nameField, templateField } from "./model/fields.ts";
export { hashJson } from "./model/hash.ts";
export { CONCEALED, depthOf, hasKeyword, TAGS } from "./model/keywords.ts";
export { ACT_COUNT, BASE_HP, HAND_SIZE, LIMITS, OVERRUN_HAZARDS } from "./model/limits.ts";
export { has, joined, where } from "./model/lists.ts";
export { actCards, DEFAULT_RUN_MODIFIERS, type RunModifiers, runModifiersSchema } from "./model/modifiers.ts";
export { normalizeSeed, Random, seedStream } from "./model/random.ts";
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
  effectsOf,
  type HazardTemplate,
  HOOKS,
  type Hook,
  type PlayerTemplate,
  type Template,
  templateSchema,
  timerOf,
} from "./model/template.ts";
export { type Act, deepFreeze, templateOf, type World } from "./model/world.ts";
export {
  isKnownVersion,
  type Playback,
  parseReplay,
  playBack,
  type Replay,
  RULES_VERSION,
  type RunLog,
  replaySchema,
  toReplay,
} from "./replay/replay.ts";
export { hasHash, hashState } from "./replay/state-hash.ts";
export { type Arrangement, arrange, type HandEntry } from "./rules/arrange.ts";
export { type AvailableActions, availableActions, listActions } from "./rules/available.ts";
export { createWorld, type Opening } from "./rules/create.ts";
export type { Outcome } from "./rules/draft.ts";
export { checkAction } from "./rules/legality.ts";
export { advance, type Result, reduce } from "./rules/reduce.ts";
export {
  branchText,
  cardText,
  cardTraits,
  choicePrompt,
  effectText,
  formatCard,
  HOOK_LABELS,
  type TextSection,
  TIMER,
} from "./text/card-text.ts";
export { cardsNamedBy, concealedGlossary, type Definition, glossaryOf } from "./text/glossary.ts";
export { counted, formatLine, ICONS, type Icon, joinLines, type Line, line, type Span, term } from "./text/line.ts";
export { culprit, nameOf, narrate } from "./text/narrate.ts";
export { hitText, previewPhrases, previewText } from "./text/preview-text.ts";
export { foldEvent, foldEvents } from "./view/fold.ts";
export { playerEvents } from "./view/mask.ts";
export { type Hit, type Outlook, type Preview, preview } from "./view/preview.ts";
export { revealsAnything } from "./view/reveals.ts";
export { sampleState } from "./view/sample.ts";
export type { ConcealedCard, DeckEntry, SeenCard, SeenEvent } from "./view/seen.ts";
export { type PlayerView, playerView } from "./view/view.ts";

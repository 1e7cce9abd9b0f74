import type { Compiled } from "../effects/compiled.ts";
import type { EffectRule } from "../effects/rule.ts";
import type { Effect } from "../effects/table.ts";
import type { Moment } from "../language/amount.ts";
import type { Ban, Change, RuleNumber, Trigger } from "../language/powers.ts";
import type { Row } from "../language/rows.ts";
import type { Draft } from "../rules/draft.ts";
import type { Resource } from "./resources.ts";
import type { Card, CardId, Frame } from "./state.ts";
import type { PlayerTemplate, Template } from "./template.ts";
import type { World } from "./world.ts";

/** One host's triggers and changes. The lists are not the template's own, as a frozen list is slow to read. */
export interface Sorted {
  readonly triggers: readonly Trigger[];
  readonly changes: readonly Change[];
  /** The bit of `TOPICS` for each of those, by place, and all of the bits together. */
  readonly triggerTopics: readonly number[];
  readonly changeTopics: readonly number[];
  readonly topics: number;
}

/** A template, and in one shape, what the rules ask of it on nearly every step. What its kind lacks is 0, false or null. */
export interface Kit extends Sorted {
  readonly templateId: string;
  readonly template: Template;
  readonly isHazard: boolean;
  readonly isPlayer: boolean;
  readonly keywords: ReadonlySet<string>;
  /** The Light that shows it. */
  readonly depth: number;
  readonly givesTools: boolean;
  readonly marks: readonly (readonly [name: string, count: number])[] | null;

  readonly effect: Compiled | null;
  readonly energyCost: PlayerTemplate["energyCost"];
  readonly pays: readonly (readonly [counter: string, amount: number])[] | null;
  readonly exhaust: boolean;
  readonly retain: boolean;
  /** The least that must be looked at to tell whether a player's card could act. */
  readonly playNeeds: "nothing" | "hazards" | "hand" | "trial";
  /** Whether a hazard in plain sight is enough, so that nothing else need be looked at. */
  readonly actsOnAnyHazard: boolean;

  readonly cost: number;
  readonly timer: number;
  readonly discardable: boolean;
  readonly keepsProgress: boolean;
  /** A hook that does nothing is null. */
  readonly onCleared: Compiled | null;
  readonly onPartialClear: Compiled | null;
  readonly onDiscarded: Compiled | null;
  readonly onEndOfTurn: Compiled | null;
  readonly hasIntents: boolean;
}

/** A world and a run's Blessings, compiled once. What nothing in them uses, the rules skip with one look here. */
export interface Rulebook {
  readonly world: World;
  readonly kits: ReadonlyMap<string, Kit>;
  /** The kit that each card id last had, which is quicker to check than a name is to look up. */
  readonly recent: Kit[];
  /** By place: the keepsake with the id -1 is the first. */
  readonly blessings: readonly Kit[];
  readonly own: Sorted;
  readonly marks: ReadonlyMap<string, Sorted>;
  /** The marks that have triggers or changes. */
  readonly markHosts: readonly { readonly mark: string; readonly powers: Sorted }[];
  /** Those that change by themselves at step 3. */
  readonly drifting: readonly Resource[];
  readonly driftingMarks: readonly { readonly name: string; readonly eachTurn: number }[];
  /** Whether any trigger waits for a moment, or any count counts it. */
  readonly heard: Readonly<Record<Moment, boolean>>;
  /** For how long a moment is remembered, if any count counts it. */
  readonly noted: Partial<Record<Moment, "turn" | "world">>;
  readonly altered: Readonly<Record<RuleNumber | Ban, boolean>>;
  /** The topics of all its triggers and changes. */
  readonly topics: number;
  /** The topics that a card in hand could have, by its template or by a mark. */
  readonly handTopics: number;
  /** Whether no card counts, tests, picks or pays anything, and nothing else looks closely at a card that has left. */
  readonly isPlain: boolean;
  /** The rows of the hand in which a card's place can matter. */
  readonly orderedRows: Readonly<Record<Row, boolean>>;
  readonly actCount: number;
  /** Whether a card of the player's can change as it enters the hand. */
  readonly hasMarkedCards: boolean;
  /** The Light that shows every hazard. */
  readonly deepest: number;
  readonly hasTimers: boolean;
  readonly hasUnseenIntents: boolean;
  readonly hasUnseenFixed: boolean;
  // These two lead back up to the table of effects and the stack, which import the rules that call them.
  ruleFor(effect: Effect): EffectRule<Effect>;
  resolve(draft: Draft, frame: Frame): void;
}

/** A power of two, above the number of cards that most runs make. */
export const RECENT_KITS = 128;

const findKit = (rules: Rulebook, id: CardId, templateId: string): Kit => {
  const kit = id < 0 ? rules.blessings[-id - 1] : rules.kits.get(templateId);
  if (!kit) throw new Error(`${rules.world.id} has no card "${templateId}"`);
  if (id >= 0) rules.recent[id & (RECENT_KITS - 1)] = kit;
  return kit;
};

/**
 * `kitOf`, for the rules' hot paths. Cards come in many shapes, and a field is read fastest by code that meets few of
 * them, so each caller reads its own.
 */
export const kitBy = (rules: Rulebook, id: CardId, templateId: string): Kit => {
  const kit = rules.recent[id & (RECENT_KITS - 1)] as Kit;
  return kit.templateId === templateId && id >= 0 ? kit : findKit(rules, id, templateId);
};

export const kitOf = (rules: Rulebook, { id, templateId }: Card): Kit => kitBy(rules, id, templateId);

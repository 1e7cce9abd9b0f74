import { inScope, pushEffect } from "../effects/step.ts";
import type { Moment } from "../language/amount.ts";
import { COUNT, type Source, type Trigger } from "../language/powers.ts";
import { LIMITS, MOST_EARLY_DEPTH } from "../model/limits.ts";
import { added, countOf, joined } from "../model/lists.ts";
import { kitOf } from "../model/rulebook.ts";
import {
  BY_RULES,
  type Card,
  type Cause,
  type Firing,
  type Frame,
  type Note,
  type Snapshot,
  withCounters,
} from "../model/state.ts";
import { hostsOn, TOPICS } from "../read/hosts.ts";
import { holds, matches } from "../read/read.ts";
import { marksOn, present, see } from "../read/sight.ts";
import { conceal } from "../view/seen.ts";
import { type Draft, emit } from "./draft.ts";
import { abort, abortLoop, isOver } from "./ending.ts";
import { addMark } from "./marks.ts";

type Waiting = Extract<Frame, { kind: "trigger" }>;

/** What is known of a moment as it happens. */
export interface Happening {
  readonly from: Source;
  /** As `snapshot` gives it. */
  readonly it?: Snapshot;
  readonly that?: number;
  readonly counter?: string;
}

/** The work that a waiting trigger counts for, which bounds how many one action can stack. */
const WAITING_WORK = 100;

const BLIND = { cause: BY_RULES };

/** A card as any trigger may know it, so that a waiting one holds no secret. */
export const blind = (draft: Draft, card: Snapshot): Snapshot => {
  const seen = see(draft, BLIND, card);
  return seen === card || !card.order ? seen : { ...seen, order: card.order };
};

/** Remembers a moment, if anything counts it. */
export const note = (draft: Draft, moment: Moment, { it, counter }: Happening): void => {
  const { state, rules } = draft;
  const kept = rules.noted[moment];
  if (!kept) return;
  const { turn } = state;
  const lasts = kept === "world";
  // A moment is of a card or of a counter, or of neither.
  const noted: Note = it
    ? { moment, turn, lasts, card: blind(draft, it) }
    : counter === undefined
      ? { moment, turn, lasts }
      : { moment, turn, lasts, counter };
  draft.work += state.history.length;
  state.history = added(state.history, noted);
  emit(draft, { type: "MomentNoted", cause: BY_RULES, note: noted });
};

const causeOf = (host: Snapshot | undefined, mark: string | undefined): Cause => {
  if (!host) return { kind: "world" };
  const card = host.order ? withoutOrder(host) : host;
  return mark === undefined ? { kind: "trigger", card } : { kind: "trigger", card, mark };
};

const withoutOrder = (card: Snapshot): Snapshot =>
  card.templateId === null ? conceal(card, card.depth) : withCounters(card, card.frozen, card.progress);

/** Sets off the triggers that wait for a moment. They go under the step's own hooks, the first of them uppermost. */
export const setOff = (draft: Draft, moment: Moment, { from, it: known, that, counter }: Happening): void => {
  if (draft.isTrial || isOver(draft) || draft.work > LIMITS.work) return;
  const topic = TOPICS.triggers[moment];
  const hosts = hostsOn(draft, known, topic);
  if (hosts.length === 0) return;
  const it = known && blind(draft, known);
  const found: { isEarly: boolean | undefined; frame: Waiting }[] = [];
  for (const { powers, card: host, mark } of hosts) {
    for (let index = 0; index < powers.triggers.length; index++) {
      if (powers.triggerTopics[index] !== topic) continue;
      const trigger = powers.triggers[index] as Trigger;
      if ((trigger.from ?? from) !== from || (trigger.counter ?? counter) !== counter) continue;
      const self = host && blind(draft, host);
      const frame = inScope<Waiting>(
        { kind: "trigger", index, cause: causeOf(self, mark) },
        { self: self?.order && self, it, that },
      );
      if (!it || matches(draft, frame, trigger.where, it)) found.push({ isEarly: trigger.early, frame });
    }
  }
  draft.work += found.length * WAITING_WORK;
  for (const { isEarly, frame } of found) {
    if (isEarly) fireEarly(draft, frame);
    else if (draft.floor === draft.stack.length) draft.stack.push(frame);
    else draft.stack.splice(draft.floor, 0, frame);
  }
};

/** Something has happened. Call it only if `rules.heard` has the moment, so that a world without it pays nothing. */
export const happen = (draft: Draft, moment: Moment, happening: Happening): void => {
  note(draft, moment, happening);
  setOff(draft, moment, happening);
};

const triggerOf = ({ rules }: Draft, { cause, index }: Waiting): Trigger | undefined => {
  if (cause.kind !== "trigger") return rules.own.triggers[index];
  const host = cause.mark === undefined ? kitOf(rules, cause.card as Card) : rules.marks.get(cause.mark);
  return host?.triggers[index];
};

/** A host that left at the trigger's own moment still counts. One that has gone, or changed, since then does not. */
const isStillThere = ({ state }: Draft, { cause, self }: Waiting): boolean => {
  if (cause.kind !== "trigger" || self) return true;
  const host = present<Card>(state, cause.card.id);
  return cause.mark === undefined ? host?.templateId === cause.card.templateId : marksOn(host, cause.mark) > 0;
};

/** The firings that a trigger's limits would count, or null if it has reached one of them. */
const withinLimit = ({ state }: Draft, { limit }: Trigger, { cause, index }: Waiting): Firing[] | null => {
  if (!limit) return [];
  const cardId = cause.kind === "trigger" ? cause.card.id : 0;
  const host = cause.kind === "trigger" ? (cause.mark ?? cause.card.templateId ?? "") : "";
  const firings: Firing[] = [];
  for (const lasts of [false, true]) {
    const most = lasts ? limit.world : limit.turn;
    if (!most) continue;
    const isSame = (past: Firing): boolean =>
      past.cardId === cardId && past.host === host && past.index === index && past.lasts === lasts;
    if (countOf(state.fired, isSame) >= most) return null;
    firings.push({ cardId, host, index, lasts });
  }
  return firings;
};

/** Counts a moment for a trigger with `every`, and tells whether it is the one that fires. */
const comesRound = (draft: Draft, every: number, { cause, self }: Waiting): boolean => {
  const host = cause.kind === "trigger" ? present<Card>(draft.state, cause.card.id) : undefined;
  const count = marksOn(host ?? self, COUNT);
  const isDue = count + 1 >= every;
  if (host) addMark(draft, host, COUNT, isDue ? -count : 1, cause);
  return isDue;
};

/** A trigger's turn has come. Its `when` and its limit are read now, and only a moment that passes both is counted. */
export const fire = (draft: Draft, frame: Waiting): void => {
  const trigger = triggerOf(draft, frame);
  const firings =
    trigger && isStillThere(draft, frame) && holds(draft, frame, trigger.when) && withinLimit(draft, trigger, frame);
  if (!trigger || !firings || (trigger.every && !comesRound(draft, trigger.every, frame))) return;
  draft.state.fired = joined(draft.state.fired, firings);
  emit(draft, { type: "TriggerFired", cause: frame.cause, firings });
  pushEffect(draft, trigger.effect, frame);
};

/** Its steps have a stack of their own, and a count of their own: the state's is part of every released hash. */
const fireEarly = (draft: Draft, frame: Waiting): void => {
  const outer = draft.early;
  const steps: Frame[] = [];
  draft.early = steps;
  if (++draft.earlyDepth > MOST_EARLY_DEPTH) abortLoop(draft, frame.cause);
  else fire(draft, frame);
  for (let next = steps.pop(); next && !isOver(draft); next = steps.pop()) {
    if (++draft.earlySteps > LIMITS.steps) abortLoop(draft, frame.cause);
    else if (draft.work > LIMITS.work) abort(draft, "work", frame.cause);
    else draft.rules.resolve(draft, next);
  }
  draft.earlyDepth--;
  draft.early = outer;
};

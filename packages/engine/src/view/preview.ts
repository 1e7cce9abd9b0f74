import type { Action } from "../model/actions.ts";
import type { Card, CardId, Choice } from "../model/state.ts";
import { hazardOf, type World } from "../model/world.ts";
import { tally } from "./figures.ts";
import { type Outlook, outlooksOf } from "./outlooks.ts";
import { mayHideWork } from "./reveals.ts";
import { highestId } from "./sample.ts";
import type { SeenCard, SeenEvent } from "./seen.ts";
import { type Trial, type Trials, tryOut } from "./trials.ts";
import type { PlayerView } from "./view.ts";

/** By how much a hazard is left short of its cost: `short` at the worst, and `least` at the best. */
export interface Hit {
  readonly card: Card;
  readonly short: number;
  readonly least: number;
}

export interface Preview {
  /** In the order in which they first happen. Nothing that is always 0 is listed. */
  readonly outlooks: readonly Outlook[];
  /** Each hazard now in hand that is sure to be hit, by a sweep as well. */
  readonly hits: readonly Hit[];
  /** The last of those that an answer names. */
  readonly hit: Hit | null;
  /** Whether a card is played for nothing: it is paid for, and no more. Or whether the branch that is chosen does nothing. */
  readonly isWasted: boolean;
  readonly loses: "never" | "maybe" | "surely";
  /** The choice that follows, if that is sure. */
  readonly asks: Choice<SeenCard> | null;
  /** Whether more may happen than was foreseen: a concealed hazard takes part, or chance has too many ways to try all. */
  readonly isPartial: boolean;
  /** Whether it is partial for the first of those reasons. */
  readonly isBlind: boolean;
}

/** The value, if every trial gives the same. */
function agreed<T>(trials: readonly Trial[], read: (trial: Trial) => T | null): T | null {
  const values = trials.map(read);
  return new Set(values.map((value) => JSON.stringify(value))).size === 1 ? (values[0] ?? null) : null;
}

function hitsOf(world: World, { hand }: PlayerView, trials: readonly (readonly SeenEvent[])[]): Hit[] {
  return hand.flatMap(({ id, templateId }) => {
    const blows = trials.flatMap(
      (events) => events.filter((event) => event.type === "ProgressDealt").findLast(({ card }) => card.id === id) ?? [],
    );
    const [first] = blows;
    if (templateId === null || !first || blows.length < trials.length) return [];
    const shorts = blows.map(({ card, progress, cost = hazardOf(world, card).cost }) => cost - progress);
    return { card: first.card, short: Math.max(...shorts), least: Math.min(...shorts) };
  });
}

/** The hazard that the last answer to name one hits. */
function namedIn(events: readonly SeenEvent[]): CardId | null {
  const blow = events.findLast((event, at) => {
    const answer = events[at - 1];
    return event.type === "ProgressDealt" && answer?.type === "ChoiceMade" && answer.picks.includes(event.card.id);
  });
  return blow?.type === "ProgressDealt" ? blow.card.id : null;
}

/** To exhaust a card is to be rid of it, which may be what it is played for. */
function isWaste(events: readonly SeenEvent[]): boolean {
  const isPayment = (event: SeenEvent): boolean =>
    event.type === "ChoiceRequested" ||
    event.type === "ChoiceMade" ||
    event.type === "MomentNoted" ||
    (event.type === "CardPlayed" && !event.exhausted) ||
    (event.type === "EnergyChanged" && event.delta < 0);
  return events[0]?.type === "CardPlayed" && events.at(-1)?.type !== "ChoiceRequested" && events.every(isPayment);
}

/** A branch that is written to do nothing is no waste. What other rules add afterwards is not the branch's doing. */
function isIdleBranch({ choice }: PlayerView, [answer, ...rest]: readonly SeenEvent[]): boolean {
  if (choice?.effect.kind !== "Modal" || answer?.type !== "ChoiceMade") return false;
  const sourceOf = ({ cause }: Pick<SeenEvent, "cause">): string => cause.kind + ("card" in cause ? cause.card.id : "");
  const isOwn = (event: SeenEvent): boolean => sourceOf(event) === sourceOf(choice) && event.type !== "MomentNoted";
  return choice.effect.branches[answer.picks[0] ?? 0]?.kind !== "None" && !rest.some(isOwn);
}

/** Whether a hazard acts, or is acted on, whose face the player has not seen. */
function involvesConcealed({ hand }: PlayerView, { events, whole }: Trial): boolean {
  const isKnownHit = (event: SeenEvent): boolean =>
    event.type === "ProgressDealt" && !hand.some(({ id, templateId }) => id === event.card.id && templateId === null);
  const isUnseen = ({ cause, ...event }: SeenEvent): boolean => {
    const reached = event.type === "HazardsSwept" || event.type === "TimersShifted" ? event.cards : [];
    // Its timer is a guess, so it may as well stay and act.
    const hatched = event.type === "HazardHatched" ? [event.card] : [];
    return [...(cause.kind === "hook" ? [cause.card] : []), ...reached, ...hatched].some(
      (card) => card.templateId === null,
    );
  };
  return (
    events.some(isUnseen) ||
    whole.filter(({ type }) => type === "ProgressDealt").length > events.filter(isKnownHit).length
  );
}

/** A card that is new gets an id which a sample cannot know, so a question about it is not foreseen. */
function namesNewCard(view: PlayerView, { kind, options, cause, self, it }: Choice<SeenCard>): boolean {
  const isKnown = (id: CardId): boolean => id <= highestId(view);
  // Nor is it known which of some alike cards a draw brings.
  if (view.playerDraw.some(({ id }) => id === self?.id || id === it?.id)) return true;
  const spokenOf = [self, it].flatMap((card) => (card ? [card.id, ...(card.order ?? [])] : []));
  const picked = kind === "branch" || kind === "boon" ? [] : options;
  return ![...picked, ...spokenOf, ...("card" in cause ? [cause.card.id] : [])].every(isKnown);
}

/**
 * What a series of actions will do, by the real reducer, over states that fit the view: it cannot know more than the player.
 * Null if the actions are not legal in all of those states. What those before `from` do is taken as done, and not told.
 */
export function preview(world: World, view: PlayerView, actions: readonly Action[], from = 0): Preview | null {
  const tried = tryOut(world, view, actions);
  return tried && summarise(world, view, tried, from);
}

export function summarise(world: World, view: PlayerView, { trials, isComplete }: Trials, from: number): Preview {
  const losses = trials.filter(({ state }) => state.status === "lost").length;
  const told = trials.map(({ events, starts }) => events.slice(starts[from] ?? events.length));
  const hits = hitsOf(world, view, told);
  const named = agreed(trials, ({ events }) => namedIn(events));
  const tallies = told.map((events) => tally(world, events, view.betweenTurns));
  const outlooks = outlooksOf(world, tallies);
  const isRange = outlooks.some(({ min, max }) => min !== max) || hits.some(({ short, least }) => short !== least);
  const isBlind = mayHideWork(world, view) || trials.some((trial) => involvesConcealed(view, trial));
  return {
    outlooks,
    hits,
    hit: hits.find(({ card }) => card.id === named) ?? null,
    isWasted: trials.every(({ events }) => isWaste(events) || isIdleBranch(view, events)),
    loses: losses === 0 ? "never" : losses === trials.length ? "surely" : "maybe",
    asks: agreed(trials, ({ events }) => {
      const last = events.at(-1);
      // Which cards a boon will offer is not known, though that it will ask is.
      return last?.type === "ChoiceRequested" && !namesNewCard(view, last.choice)
        ? { ...last.choice, offer: undefined }
        : null;
    }),
    isPartial: isBlind || (!isComplete && isRange),
    isBlind,
  };
}

import { shiftTurns } from "../effects/shift.ts";
import type { EventOf, EventType } from "../model/events.ts";
import type { Hook } from "../model/hooks.ts";
import { LIMITS, type Limit } from "../model/limits.ts";
import { counterChangeOf, resourceOf } from "../model/resources.ts";
import type { Cause, Destination } from "../model/state.ts";
import { hazardOf, type World } from "../model/world.ts";
import type { SeenCard, SeenEvent } from "../view/seen.ts";
import { justLeaves } from "./card-text.ts";
import { counted } from "./grammar.ts";
import { formatLine, type Line } from "./line.ts";
import { upgradeText } from "./upgrade-text.ts";

type Narrators = { [T in EventType]: (event: EventOf<T, SeenCard>, world: World) => string | null };

export function nameOf(card: SeenCard): string {
  return card.templateId ?? "a concealed hazard";
}

/** Its name, for a sentence of rules, where it must keep its own letter case. */
export function mentionOf(card: SeenCard): Line {
  return [{ text: nameOf(card), ...(card.templateId !== null && card.id >= 0 && { card: card.templateId }) }];
}

function namesOf({ cards }: { cards: readonly SeenCard[] }): string {
  return cards.map(nameOf).join(", ");
}

/** What to blame for an event. */
export function culprit(cause: Cause<SeenCard>): string {
  if (cause.kind === "trigger" && cause.mark !== undefined) return `${cause.mark} on ${nameOf(cause.card)}`;
  if ("card" in cause) return nameOf(cause.card);
  if (cause.kind === "world") return "this world's rule";
  return cause.kind === "player" ? "a discard" : "the turn";
}

function change(event: SeenEvent, world: World): string | null {
  const moved = counterChangeOf(event);
  if (!moved) return null;
  const { label, eachTurn } = resourceOf(world, moved.name);
  const [amount, now] = [`${Math.abs(moved.delta)} ${label}`, `(now ${moved.value})`];
  if (event.cause.kind === "rules" && eachTurn !== 0)
    return moved.delta > 0
      ? `Gained ${amount} as the turn passed ${now}.`
      : `Lost ${amount} as the turn passed ${now}.`;
  return moved.delta > 0 ? `Gained ${amount} ${now}.` : `Lost ${amount} ${now}.`;
}

const PLACES: Readonly<Record<Destination, string>> = {
  hand: "in your hand",
  top: "on top of your deck",
  deck: "shuffled into your deck",
  discard: "in your discard pile",
  held: "set aside",
  destroyed: "destroyed",
};

const DESTROYED = {
  effect: (cards: string) => `Destroyed ${cards}.`,
  burn: (cards: string) => `Burned ${cards}.`,
  snatch: (cards: string) => `Snatched away: ${cards}.`,
};

const HOOKS: Readonly<Record<Hook, string>> = {
  onCleared: "cleared",
  onPartialClear: "hit short",
  onDiscarded: "discarded",
  onEndOfTurn: "end of turn",
  onHatch: "hatches",
  intent: "intent",
};

const EXCESS: Readonly<Record<Limit, string>> = {
  steps: `one action took more than ${LIMITS.steps} steps`,
  plays: `one turn had more than ${LIMITS.plays} plays`,
  cards: `it grew past ${LIMITS.cards} cards`,
  work: "its cards took too long to count",
};

const NARRATORS: Narrators = {
  TurnStarted: ({ turn }) => `Turn ${turn}.`,
  TurnEnded: () => "Ended the turn.",
  ActStarted: ({ act }, world) => `Act ${act + 1}: ${world.acts[act]?.name}.`,

  CardPlayed: ({ card, exhausted }) =>
    exhausted ? `Played ${nameOf(card)}, which is exhausted.` : `Played ${nameOf(card)}.`,
  CardsDrawn: (event) => `Drew ${namesOf(event)}.`,
  DeckReshuffled: ({ count }) => `Shuffled ${counted(count, "card")} into a new draw pile.`,
  CardsDiscarded: (event) => (event.cause.kind === "rules" ? null : `Discarded ${namesOf(event)}.`),
  CardGained: ({ card, to }) =>
    to === "discard" ? `Gained ${nameOf(card)}.` : `Gained ${nameOf(card)}, ${PLACES[to]}.`,
  CardMoved: ({ card, to }) => `${nameOf(card)} is now ${PLACES[to]}.`,
  CardsDestroyed: (event) => DESTROYED[event.by](namesOf(event)),

  HazardsDrawn: (event) => `The world dealt ${namesOf(event)}.`,
  HazardAdded: ({ card, to }) =>
    to === "top" ? `The world put ${nameOf(card)} on top of its deck.` : `The world shuffled in ${nameOf(card)}.`,
  HazardLaid: ({ card }) => `Into your hand came ${nameOf(card)}.`,
  HazardsReturned: (event) =>
    event.to
      ? `Returned ${namesOf(event)} to the top of the world deck.`
      : `Returned ${namesOf(event)} to the world deck.`,
  HazardsExiled: (event) => `Exiled ${namesOf(event)}.`,
  HazardDiscarded: ({ card }) => `Discarded ${nameOf(card)}.`,
  HazardCleared: ({ card }) => `Cleared ${nameOf(card)}.`,
  HazardVanished: ({ card, cause }) =>
    "card" in cause && cause.card.id === card.id ? `Gone by itself: ${nameOf(card)}.` : `Destroyed ${nameOf(card)}.`,
  HazardsRevealed: (event) => `Revealed ${namesOf(event)}.`,
  HazardsConcealed: ({ cards }) => `The dark hid ${counted(cards.length, "hazard")}.`,
  HazardsSwept: ({ cards }) => `Swept ${counted(cards.length, "hazard")}.`,
  HookFired: ({ card, hook }) => `${nameOf(card)} acts (${HOOKS[hook]}).`,
  ProgressDealt: ({ card, amount, progress, cost }, world) =>
    `Dealt ${amount} Progress to ${nameOf(card)} (${progress} of ${cost ?? hazardOf(world, card).cost}).`,
  IntentChanged: () => null,
  ProgressReset: (event) => `Progress was lost on ${namesOf(event)}.`,

  CardsFrozen: (event) => `Frozen: ${namesOf(event)}.`,
  FrostTicked: () => null,
  CardsThawed: (event) => `Thawed by ${event.by}: ${namesOf(event)}.`,

  TimersTicked: () => null,
  TimersShifted: (event) =>
    event.by < 0
      ? `Hastened by ${shiftTurns(event.by)}: ${namesOf(event)}.`
      : `Delayed by ${shiftTurns(event.by)}: ${namesOf(event)}.`,
  HazardHatched: ({ card }, world) => {
    if (card.templateId === null) return `A Timer ran out on ${nameOf(card)}.`;
    return `${justLeaves(world, hazardOf(world, card)) ? "Left as its Timer ran out" : "Hatched"}: ${nameOf(card)}.`;
  },

  HpChanged: change,
  EnergyChanged: change,
  HeatChanged: change,
  LightChanged: change,
  BraceChanged: change,
  CounterChanged: change,
  SnatchesQueued: ({ pendingSnatches }) => `Snatches due next turn: ${pendingSnatches}.`,
  SnatchesLanded: ({ absorbed }) => (absorbed > 0 ? `Snatches absorbed by Brace: ${absorbed}.` : null),

  MarkChanged: ({ card, mark, count, delta }) =>
    delta > 0
      ? `Put ${delta} ${mark} on ${nameOf(card)} (now ${count}).`
      : `Took ${Math.abs(delta)} ${mark} off ${nameOf(card)} (now ${count}).`,
  CardBecame: ({ card, was, isUpgrade }, world) => {
    if (!isUpgrade) return `Turned ${nameOf(was)} into ${nameOf(card)}.`;
    if (card.templateId === null) return `Upgraded ${nameOf(was)}.`;
    return `Upgraded ${nameOf(was)} to ${card.templateId}${formatLine(upgradeText(world, card.templateId))}.`;
  },
  CardsPaired: (event) => `Paired: ${namesOf(event)}.`,
  CardReseated: ({ card, to }) => `Moved ${nameOf(card)} to the ${to} of its row.`,
  KeepsakeGained: ({ card }) => `Gained the keepsake ${nameOf(card)}.`,
  KeepsakeLost: ({ card }) => `Lost the keepsake ${nameOf(card)}.`,
  CardReplayed: ({ cause, card, isAgainst }) => {
    const [name, by] = [nameOf(card), "card" in cause && nameOf(cause.card)];
    if (isAgainst) return by ? `${name} is replayed against you by ${by}.` : `${name} is replayed against you.`;
    return by ? `${name} is replayed by ${by}.` : `${name} is replayed.`;
  },
  TriggerFired: ({ cause }) => (cause.kind === "world" ? "This world's rule fires." : `${culprit(cause)} fires.`),
  MomentNoted: () => null,

  ChoiceRequested: ({ choice }) => (choice.offer ? `Offered ${choice.offer.join(", ")}.` : null),
  ChoiceMade: () => null,

  RunWon: ({ turn }) => `Won on turn ${turn}.`,
  RunLost: ({ turn, lostTo, cause }) =>
    lostTo === "hp"
      ? `Lost on turn ${turn}: ${culprit(cause)} took the last HP.`
      : `Lost on turn ${turn}: overrun by hazards.`,
  RunAborted: ({ limit, cause, loop }) =>
    loop
      ? `The run was stopped in an endless loop of ${loop.join(", ")}.`
      : `The run was stopped at ${culprit(cause)}: ${EXCESS[limit]}.`,
};

/** An event as a line of the log, or null for one that is only bookkeeping. */
export function narrate<T extends EventType>(world: World, event: EventOf<T, SeenCard>): string | null {
  const type: T = event.type;
  return NARRATORS[type](event, world);
}

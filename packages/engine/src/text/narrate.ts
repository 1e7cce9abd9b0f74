import { shiftTurns } from "../effects/shift.ts";
import type { EventOf, EventType } from "../model/events.ts";
import { LIMITS, type Limit } from "../model/limits.ts";
import { counterChangeOf, resourceOf } from "../model/resources.ts";
import type { Cause, Destination } from "../model/state.ts";
import { hazardOf, type World } from "../model/world.ts";
import type { SeenCard, SeenEvent } from "../view/seen.ts";
import { HOOK_LABELS } from "./card-text.ts";
import { counted, formatLine, type Line } from "./line.ts";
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
  const why = event.cause.kind === "rules" && eachTurn !== 0 ? " as the turn passed" : "";
  return `${moved.delta > 0 ? "Gained" : "Lost"} ${Math.abs(moved.delta)} ${label}${why} (now ${moved.value}).`;
}

const PLACES: Readonly<Record<Destination, string>> = {
  hand: "in your hand",
  top: "on top of your deck",
  deck: "shuffled into your deck",
  discard: "in your discard pile",
  held: "set aside",
  destroyed: "destroyed",
};

const DESTROYED = { effect: "Destroyed", burn: "Burned", snatch: "Snatched away:" } as const;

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

  CardPlayed: ({ card, exhausted }) => `Played ${nameOf(card)}${exhausted ? ", which is exhausted" : ""}.`,
  CardsDrawn: (event) => `Drew ${namesOf(event)}.`,
  DeckReshuffled: ({ count }) => `Shuffled ${counted(count, "card")} into a new draw pile.`,
  CardsDiscarded: (event) => (event.cause.kind === "rules" ? null : `Discarded ${namesOf(event)}.`),
  CardGained: ({ card, to }) => `Gained ${nameOf(card)}${to === "discard" ? "" : `, ${PLACES[to]}`}.`,
  CardMoved: ({ card, to }) => `${nameOf(card)} is now ${PLACES[to]}.`,
  CardsDestroyed: (event) => `${DESTROYED[event.by]} ${namesOf(event)}.`,

  HazardsDrawn: (event) => `The world dealt ${namesOf(event)}.`,
  HazardAdded: ({ card, to }) =>
    to === "top" ? `The world put ${nameOf(card)} on top of its deck.` : `The world shuffled in ${nameOf(card)}.`,
  HazardLaid: ({ card }) => `Into your hand came ${nameOf(card)}.`,
  HazardsReturned: (event) => `Returned ${namesOf(event)} to ${event.to ? "the top of " : ""}the world deck.`,
  HazardsExiled: (event) => `Exiled ${namesOf(event)}.`,
  HazardDiscarded: ({ card }) => `Discarded ${nameOf(card)}.`,
  HazardCleared: ({ card }) => `Cleared ${nameOf(card)}.`,
  HazardVanished: ({ card, cause }) =>
    `${"card" in cause && cause.card.id === card.id ? "Gone by itself:" : "Destroyed"} ${nameOf(card)}.`,
  HazardsRevealed: (event) => `Revealed ${namesOf(event)}.`,
  HazardsConcealed: ({ cards }) => `The dark hid ${counted(cards.length, "hazard")}.`,
  HazardsSwept: ({ cards }) => `Swept ${counted(cards.length, "hazard")}.`,
  HookFired: ({ card, hook }) => `${nameOf(card)} acts (${HOOK_LABELS[hook].toLowerCase()}).`,
  ProgressDealt: ({ card, amount, progress, cost }, world) =>
    `Dealt ${amount} Progress to ${nameOf(card)} (${progress} of ${cost ?? hazardOf(world, card).cost}).`,
  IntentChanged: () => null,
  ProgressReset: (event) => `Progress was lost on ${namesOf(event)}.`,

  CardsFrozen: (event) => `Frozen: ${namesOf(event)}.`,
  FrostTicked: () => null,
  CardsThawed: (event) => `Thawed by ${event.by}: ${namesOf(event)}.`,

  TimersTicked: () => null,
  TimersShifted: (event) => `${event.by < 0 ? "Hastened" : "Delayed"} by ${shiftTurns(event.by)}: ${namesOf(event)}.`,
  HazardHatched: ({ card }) => `Hatched: ${nameOf(card)}.`,

  HpChanged: change,
  EnergyChanged: change,
  HeatChanged: change,
  LightChanged: change,
  BraceChanged: change,
  CounterChanged: change,
  SnatchesQueued: ({ pendingSnatches }) => `Snatches due next turn: ${pendingSnatches}.`,
  SnatchesLanded: ({ absorbed }) => (absorbed > 0 ? `Snatches absorbed by Brace: ${absorbed}.` : null),

  MarkChanged: ({ card, mark, count, delta }) =>
    `${delta > 0 ? "Put" : "Took"} ${Math.abs(delta)} ${mark} ${delta > 0 ? "on" : "off"} ${nameOf(card)} (now ${count}).`,
  CardBecame: ({ card, was, isUpgrade }, world) => {
    if (!isUpgrade) return `Turned ${nameOf(was)} into ${nameOf(card)}.`;
    const into = card.templateId && ` to ${card.templateId}${formatLine(upgradeText(world, card.templateId))}`;
    return `Upgraded ${nameOf(was)}${into ?? ""}.`;
  },
  CardsPaired: (event) => `Paired: ${namesOf(event)}.`,
  CardReseated: ({ card, to }) => `Moved ${nameOf(card)} to the ${to} of its row.`,
  KeepsakeGained: ({ card }) => `Gained the keepsake ${nameOf(card)}.`,
  KeepsakeLost: ({ card }) => `Lost the keepsake ${nameOf(card)}.`,
  CardReplayed: ({ cause, card, isAgainst }) =>
    `${nameOf(card)} is replayed${isAgainst ? " against you" : ""}${"card" in cause ? ` by ${nameOf(cause.card)}` : ""}.`,
  TriggerFired: ({ cause }) => (cause.kind === "world" ? "This world's rule fires." : `${culprit(cause)} fires.`),
  MomentNoted: () => null,

  ChoiceRequested: ({ choice }) => (choice.offer ? `Offered ${choice.offer.join(", ")}.` : null),
  ChoiceMade: () => null,

  RunWon: ({ turn }) => `Won on turn ${turn}.`,
  RunLost: ({ turn, lostTo, cause }) =>
    `Lost on turn ${turn}: ${lostTo === "hp" ? `${culprit(cause)} took the last HP` : "overrun by hazards"}.`,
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

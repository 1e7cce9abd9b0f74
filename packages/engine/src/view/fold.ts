import { actCards } from "../model/decks.ts";
import type { EventOf, EventType } from "../model/events.ts";
import { atEdge } from "../model/lists.ts";
import { counterChangeOf, withCounter } from "../model/resources.ts";
import { type Card, type Destination, lasting } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { ZONES } from "../rules/zones.ts";
import { type DeckEntry, deckEntry, type SeenCard, type SeenEvent, seeDeck, sortCards, sortEntries } from "./seen.ts";
import type { PlayerView } from "./view.ts";

type Change = Partial<PlayerView>;
type Folds = { [T in EventType]: (view: PlayerView, event: EventOf<T, SeenCard>, world: World) => Change };

function without<C extends SeenCard>(zone: readonly C[], cards: readonly SeenCard[]): C[] {
  return zone.filter((held) => !cards.some((card) => card.id === held.id));
}

function updated(zone: readonly SeenCard[], cards: readonly SeenCard[]): SeenCard[] {
  return zone.map((held) => cards.find((card) => card.id === held.id) ?? held);
}

function entryOf(world: World, card: SeenCard): DeckEntry {
  return card.templateId === null ? card.depth : deckEntry(world, card.templateId);
}

function shuffledIn(view: PlayerView, cards: readonly SeenCard[], world: World): Change {
  return { worldDraw: sortEntries([...view.worldDraw, ...cards.map((card) => entryOf(world, card))]) };
}

function takenFromDeck(view: PlayerView, cards: readonly SeenCard[], world: World): Change {
  const worldDraw = view.worldDraw.slice();
  for (const card of without(cards, view.worldTop)) worldDraw.splice(worldDraw.indexOf(entryOf(world, card)), 1);
  return { worldDraw, worldTop: without(view.worldTop, cards) };
}

function changedInHand(view: PlayerView, { cards }: { cards: readonly SeenCard[] }): Change {
  return { hand: updated(view.hand, cards) };
}

function turnedOver(view: PlayerView, { cards }: { cards: readonly SeenCard[] }): Change {
  return { hand: updated(view.hand, cards), worldTop: updated(view.worldTop, cards) };
}

function leftHand(view: PlayerView, { card }: { card: SeenCard }): Change {
  return { hand: without(view.hand, [card]) };
}

/** The zone that holds a card, as `change` leaves it. */
function inZoneOf(
  view: PlayerView,
  card: SeenCard,
  change: (zone: readonly SeenCard[], cards: SeenCard[]) => SeenCard[],
): Change {
  const zone = ZONES.find((name) => view[name].some(({ id }) => id === card.id));
  return zone ? { [zone]: change(view[zone], [card]) } : {};
}

function changedAnywhere(view: PlayerView, { card }: { card: SeenCard }): Change {
  return inZoneOf(view, card, updated);
}

function placed(view: PlayerView, { card, to }: { card: Card; to: Destination }): Change {
  if (to === "top") return { playerTop: [card, ...view.playerTop] };
  if (to === "deck") return { playerDraw: sortCards([...view.playerDraw, card]) };
  const zone = to === "discard" ? "playerDiscard" : to;
  return { [zone]: [...view[zone], card] };
}

function counterMoved(view: PlayerView, event: SeenEvent): Change {
  const moved = counterChangeOf(event);
  return moved ? withCounter(view, moved.name, moved.value) : {};
}

const FOLDS: Folds = {
  TurnStarted: ({ history, fired }, { turn, discardsLeft }) => ({
    ...{ turn, discardsLeft, playsThisTurn: 0, betweenTurns: false },
    history: lasting(history),
    fired: lasting(fired),
  }),
  TurnEnded: () => ({ betweenTurns: true }),
  ActStarted: (view, { act, dealt }, world) => ({
    act,
    worldDraw: dealt ?? seeDeck(actCards(world, view.modifiers, act), world),
  }),

  CardPlayed: (view, event) => ({
    ...leftHand(view, event),
    ...(event.exhausted ? { destroyed: [...view.destroyed, event.card] } : { played: [...view.played, event.card] }),
    playsThisTurn: view.playsThisTurn + 1,
  }),
  CardsDrawn: (view, { cards }) => ({
    hand: [...view.hand, ...cards],
    playerTop: without(view.playerTop, cards),
    playerDraw: without(view.playerDraw, cards),
  }),
  DeckReshuffled: (view) => ({ playerDraw: sortCards([...view.playerDiscard, ...view.playerDraw]), playerDiscard: [] }),
  CardsDiscarded: (view, { cards }) => ({
    hand: without(view.hand, cards),
    played: without(view.played, cards),
    playerDiscard: [...view.playerDiscard, ...cards],
  }),
  CardGained: placed,
  CardMoved(view, event) {
    const taken = inZoneOf(view, event.card, without);
    return { ...taken, ...placed({ ...view, ...taken }, event) };
  },
  CardsDestroyed: (view, { cards }) => ({ hand: without(view.hand, cards), destroyed: [...view.destroyed, ...cards] }),

  HazardsDrawn: (view, { cards }, world) => ({ ...takenFromDeck(view, cards, world), hand: [...view.hand, ...cards] }),
  HazardAdded: (view, { card, to }, world) =>
    to === "top" ? { worldTop: [card, ...view.worldTop] } : shuffledIn(view, [card], world),
  HazardLaid: (view, { card }) => ({ hand: [...view.hand, card] }),
  HazardsReturned: (view, { cards, to }, world) => ({
    ...(to ? { worldTop: [...cards, ...view.worldTop] } : shuffledIn(view, cards, world)),
    hand: without(view.hand, cards),
  }),
  HazardsExiled: (view, { cards }, world) => takenFromDeck(view, cards, world),
  HazardDiscarded: (view, event) => ({ ...leftHand(view, event), discardsLeft: event.discardsLeft }),
  HazardCleared: leftHand,
  HazardVanished: leftHand,
  HazardsRevealed: turnedOver,
  HazardsConcealed: turnedOver,
  HazardsSwept: () => ({}),
  HookFired: () => ({}),
  ProgressDealt: (view, { card }) => changedInHand(view, { cards: [card] }),
  IntentChanged: changedAnywhere,
  ProgressReset: changedInHand,

  CardsFrozen: changedInHand,
  FrostTicked: (view, event) => ({ ...changedInHand(view, event), betweenTurns: false }),
  CardsThawed: changedInHand,

  TimersTicked: changedInHand,
  TimersShifted: changedInHand,
  HazardHatched: leftHand,

  HpChanged: counterMoved,
  EnergyChanged: counterMoved,
  HeatChanged: counterMoved,
  LightChanged: counterMoved,
  BraceChanged: counterMoved,
  CounterChanged: counterMoved,
  SnatchesQueued: counterMoved,
  SnatchesLanded: () => ({ pendingSnatches: 0 }),

  MarkChanged: changedAnywhere,
  CardBecame: changedAnywhere,
  CardsPaired: changedInHand,
  CardReseated: (view, { card, to }) => ({ hand: atEdge(view.hand, card, to) }),
  KeepsakeGained: (view, { card }) => ({ keepsakes: [...view.keepsakes, card] }),
  KeepsakeLost: (view, { card }) => ({ keepsakes: without(view.keepsakes, [card]) }),
  CardReplayed: () => ({}),
  TriggerFired: (view, { firings }) => ({ fired: [...view.fired, ...firings] }),
  MomentNoted: (view, { note }) => ({ history: [...view.history, note] }),

  ChoiceRequested: (_, { choice, stack }) => ({ choice, stack }),
  ChoiceMade: () => ({ choice: null, stack: [] }),

  RunWon: () => ({ status: "won" }),
  RunLost: (_, { lostTo }) => ({ status: "lost", lostTo }),
  RunAborted: () => ({ status: "aborted" }),
};

export function foldEvent<T extends EventType>(
  world: World,
  view: PlayerView,
  event: EventOf<T, SeenCard>,
): PlayerView {
  const type: T = event.type;
  return { ...view, ...FOLDS[type](view, event, world) };
}

/** The view after an action, from the view before it and its events alone. */
export function foldEvents(world: World, view: PlayerView, events: readonly SeenEvent[]): PlayerView {
  return events.reduce((next, event) => foldEvent(world, next, event), view);
}

import { mapped } from "../model/lists.ts";
import type { Card, Choice, Frame, GameState, OpenFacts } from "../model/state.ts";
import type { World } from "../model/world.ts";
import { rulebookOf } from "../rules/compile.ts";
import { type DeckEntry, type SeenCard, seeCard, seeChoice, seeDeck, seeStack, sortCards } from "./seen.ts";

/** All that the player can know, and nothing else: no deck order, no seed, no concealed face. */
export interface PlayerView extends OpenFacts {
  readonly hand: readonly SeenCard[];
  /** Sorted. */
  readonly playerDraw: readonly Card[];
  readonly worldTop: readonly SeenCard[];
  /** Sorted. */
  readonly worldDraw: readonly DeckEntry[];
  readonly choice: Choice<SeenCard> | null;
  readonly stack: readonly Frame[];
}

/** Most actions leave the decks as they were, and a pile is never changed in place, so the last sort often still holds. */
const reusing = <T, R>(sort: (pile: T, world: World) => R): ((pile: T, world: World) => R) => {
  const last: { pile?: T; world?: World; sorted?: R } = { pile: undefined, world: undefined, sorted: undefined };
  return (pile, world) => {
    if (last.pile !== pile || last.world !== world) {
      last.sorted = sort(pile, world);
      last.pile = pile;
      last.world = world;
    }
    return last.sorted as R;
  };
};

const seePlayerDraw = reusing(sortCards);
const seeWorldDraw = reusing(seeDeck);

const seeCards = (world: World, light: number, cards: readonly Card[]): SeenCard[] =>
  mapped(cards, (card) => seeCard(world, light, card));

const seesAll = (world: World, state: GameState): boolean =>
  state.light >= rulebookOf(world, state.modifiers.keepsakes).deepest;

/** The little of a view that is taken in at once. */
export type Glance = Pick<PlayerView, "turn" | "hp" | "energy" | "playsThisTurn" | "hand" | "stack">;

/** Far cheaper than a view, most of whose time goes on sorting the face-down decks. */
export const glanceAt = (world: World, state: GameState): Glance => {
  const { turn, hp, energy, playsThisTurn, light, hand, stack } = state;
  return seesAll(world, state)
    ? { turn, hp, energy, playsThisTurn, hand, stack }
    : { turn, hp, energy, playsThisTurn, hand: seeCards(world, light, hand), stack: seeStack(world, light, stack) };
};

/** Field by field, so that nothing added to the state is shown by default. */
export const playerView = (world: World, state: GameState): PlayerView => {
  const { light, worldTop, choice } = state;
  const { hand, stack } = glanceAt(world, state);
  const isAllSeen = seesAll(world, state);
  return {
    status: state.status,
    lostTo: state.lostTo,
    modifiers: state.modifiers,
    turn: state.turn,
    act: state.act,
    betweenTurns: state.betweenTurns,
    hp: state.hp,
    maxHp: state.maxHp,
    energy: state.energy,
    heat: state.heat,
    light: state.light,
    braceCharges: state.braceCharges,
    pendingSnatches: state.pendingSnatches,
    discardsLeft: state.discardsLeft,
    playsThisTurn: state.playsThisTurn,
    playerTop: state.playerTop,
    playerDiscard: state.playerDiscard,
    played: state.played,
    held: state.held,
    destroyed: state.destroyed,
    keepsakes: state.keepsakes,
    counters: state.counters,
    history: state.history,
    fired: state.fired,
    hand,
    playerDraw: seePlayerDraw(state.playerDraw, world),
    worldTop: isAllSeen ? worldTop : seeCards(world, light, worldTop),
    worldDraw: seeWorldDraw(state.worldDraw, world),
    choice: isAllSeen ? choice : choice && seeChoice(world, light, choice),
    stack,
  };
};

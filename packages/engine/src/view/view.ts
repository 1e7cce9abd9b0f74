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

const UNLISTED: readonly never[] = [];

/**
 * Field by field, so that nothing added to the state is shown by default. Most of its time goes on sorting the face-down
 * decks. With `omitsDecks`, for a reader that never looks at those, they are left empty.
 */
export const playerView = (world: World, state: GameState, omitsDecks = false): PlayerView => {
  const { light, hand, worldTop, choice, stack } = state;
  const isAllSeen = light >= rulebookOf(world, state.modifiers.keepsakes).deepest;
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
    hand: isAllSeen ? hand : seeCards(world, light, hand),
    playerDraw: omitsDecks ? UNLISTED : seePlayerDraw(state.playerDraw, world),
    worldTop: isAllSeen ? worldTop : seeCards(world, light, worldTop),
    worldDraw: omitsDecks ? UNLISTED : seeWorldDraw(state.worldDraw, world),
    choice: isAllSeen ? choice : choice && seeChoice(world, light, choice),
    stack: isAllSeen ? stack : seeStack(world, light, stack),
  };
};

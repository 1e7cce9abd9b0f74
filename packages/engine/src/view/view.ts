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
  let last: { pile: T; world: World; sorted: R } | undefined;
  return (pile, world) => {
    if (last?.pile !== pile || last.world !== world) last = { pile, world, sorted: sort(pile, world) };
    return last.sorted;
  };
};

const seePlayerDraw = reusing(sortCards);
const seeWorldDraw = reusing(seeDeck);

const seeCards = (world: World, light: number, cards: readonly Card[]): SeenCard[] =>
  mapped(cards, (card) => seeCard(world, light, card));

/** Field by field, so that nothing added to the state is shown by default. */
export const playerView = (world: World, state: GameState): PlayerView => {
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
    playerDraw: seePlayerDraw(state.playerDraw, world),
    worldTop: isAllSeen ? worldTop : seeCards(world, light, worldTop),
    worldDraw: seeWorldDraw(state.worldDraw, world),
    choice: isAllSeen ? choice : choice && seeChoice(world, light, choice),
    stack: isAllSeen ? stack : seeStack(world, light, stack),
  };
};

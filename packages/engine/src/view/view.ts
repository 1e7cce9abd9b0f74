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

/** Field by field, so that nothing added to the state is shown by default. */
export function openFacts(from: OpenFacts): OpenFacts {
  return {
    status: from.status,
    lostTo: from.lostTo,
    modifiers: from.modifiers,
    turn: from.turn,
    act: from.act,
    betweenTurns: from.betweenTurns,
    hp: from.hp,
    maxHp: from.maxHp,
    energy: from.energy,
    heat: from.heat,
    light: from.light,
    braceCharges: from.braceCharges,
    pendingSnatches: from.pendingSnatches,
    discardsLeft: from.discardsLeft,
    playsThisTurn: from.playsThisTurn,
    playerTop: from.playerTop,
    playerDiscard: from.playerDiscard,
    played: from.played,
    held: from.held,
    destroyed: from.destroyed,
    keepsakes: from.keepsakes,
    counters: from.counters,
    history: from.history,
    fired: from.fired,
  };
}

/** Most actions leave the decks as they were, and a pile is never changed in place, so the last sort often still holds. */
function reusing<T, R>(sort: (pile: T, world: World) => R): (pile: T, world: World) => R {
  let last: { pile: T; world: World; sorted: R } | undefined;
  return (pile, world) => {
    if (last?.pile !== pile || last.world !== world) last = { pile, world, sorted: sort(pile, world) };
    return last.sorted;
  };
}

const seePlayerDraw = reusing(sortCards);
const seeWorldDraw = reusing(seeDeck);

function seeCards(world: World, light: number, cards: readonly Card[]): SeenCard[] {
  return mapped(cards, (card) => seeCard(world, light, card));
}

export function playerView(world: World, state: GameState): PlayerView {
  const { light, hand, worldTop, choice, stack } = state;
  const isAllSeen = light >= rulebookOf(world, state.modifiers.keepsakes).deepest;
  const view = openFacts(state) as { -readonly [K in keyof PlayerView]: PlayerView[K] };
  view.hand = isAllSeen ? hand : seeCards(world, light, hand);
  view.playerDraw = seePlayerDraw(state.playerDraw, world);
  view.worldTop = isAllSeen ? worldTop : seeCards(world, light, worldTop);
  view.worldDraw = seeWorldDraw(state.worldDraw, world);
  view.choice = isAllSeen ? choice : choice && seeChoice(world, light, choice);
  view.stack = isAllSeen ? stack : seeStack(world, light, stack);
  return view;
}

import {
  type Action,
  advance,
  arrange,
  availableActions,
  BASE_HP,
  createWorld,
  depthOf,
  type GameState,
  listActions,
  readCounter,
  resourceOf,
  type Template,
  type World,
  withCounter,
} from "@walkers-wake/engine";
import { type ScenarioStart, startOf } from "@walkers-wake/worlds";

/** How far to look for a position in which a card can be played, and the most answers that one turn's end may take. */
const [DEALS, TURNS, MOST_ANSWERS] = [6, 4, 20];
const ENERGY_FOR_X = 3;

/** The start of each of the first turns of some runs in which nothing is played. */
function* positionsOf(world: World, seed: string): Generator<GameState> {
  for (let deal = 0; deal < DEALS; deal++) {
    let { state } = createWorld(world, deal === 0 ? seed : `${seed}-${deal}`);
    for (let step = 0; step < MOST_ANSWERS && state.status === "playing" && state.turn <= TURNS; step++) {
      if (!state.choice) yield state;
      state = advance(world, state, listActions(availableActions(world, state), 1).at(-1) as Action).state;
    }
  }
}

/** The least of each counter that it takes to play a card, or to see a hazard. */
function needsOf(template: Template): Record<string, number> {
  if (template.kind !== "player") return { light: depthOf(template) };
  const { energyCost, pays = {} } = template;
  return { ...pays, energy: (energyCost === "X" ? ENERGY_FOR_X : energyCost) + (pays.energy ?? 0) };
}

function affording(world: World, state: GameState, template: Template): GameState {
  const afforded = { ...state };
  for (const [name, need] of Object.entries(needsOf(template))) {
    const value = Math.min(resourceOf(world, name).max, Math.max(need, readCounter(state, name)));
    Object.assign(afforded, withCounter(afforded, name, value));
  }
  return afforded;
}

/** The player's last card goes back on the draw pile, so that the hand stays the size that it is in a run. */
function makingRoom(world: World, state: GameState): GameState {
  const last = state.hand.findLast(
    ({ templateId, frozen }) => world.templates[templateId]?.kind === "player" && !frozen,
  );
  if (!last) return state;
  return { ...state, hand: state.hand.filter((held) => held !== last), playerTop: [last, ...state.playerTop] };
}

function withCard(world: World, state: GameState, card: string): ScenarioStart {
  const template = Object.hasOwn(world.templates, card) ? world.templates[card] : undefined;
  const ready = { ...(template ? affording(world, state, template) : state), hp: BASE_HP };
  const zone = template?.kind === "keepsake" ? "keepsakes" : "hand";
  if (!template || state[zone].some(({ templateId, frozen }) => templateId === card && !frozen))
    return startOf(world, ready);
  const start = startOf(world, zone === "hand" ? makingRoom(world, ready) : ready);
  return { ...start, [zone]: [card, ...(start[zone] ?? [])] };
}

function canPlay(world: World, start: ScenarioStart, card: string): boolean {
  const state = arrange(world, start);
  const { playable } = availableActions(world, state);
  return state.hand.some(({ id, templateId }) => templateId === card && playable.includes(id));
}

/**
 * A real deal of the world, with this card in it and the means to pay for it. A card that would have nothing to act on
 * there, such as a thaw before any frost, gets a later turn or another deal in which it has.
 */
export function dealWith(world: World, card: string, seed: string): ScenarioStart {
  let first: ScenarioStart | undefined;
  for (const state of positionsOf(world, seed)) {
    const start = withCard(world, state, card);
    if (world.templates[card]?.kind !== "player" || canPlay(world, start, card)) return start;
    first ??= start;
  }
  // Only a world that is over before the first move has no position.
  return first ?? withCard(world, arrange(world, { playerDraw: world.starterDeck }), card);
}

// The self-play that a Journey's choices are measured in. It follows from the Atlas alone.
import {
  BASE_HP,
  createWorld,
  DEFAULT_RUN_MODIFIERS,
  type GameState,
  Random,
  rememberedFor,
  seedStream,
} from "@walkers-wake/engine";
import { type Atlas, crossingAt, DEFAULT_SETUP, firstFacts, modifiersOf, WORLD_COUNT } from "@walkers-wake/journey";
import type { Ratings } from "../../judge/rate.ts";
import { spreadOver } from "../../probe/outcomes.ts";
import { remembered } from "../../remembered.ts";
import type { Ending } from "../../search/solve.ts";
import { playTurn } from "../../trials/bench.ts";
import { crossingRatings, dealtWith, wakeAfter, wakeRatings } from "../ground/ground.ts";
import type { Leaning } from "./fit.ts";
import { leaningOf, sampleKit } from "./kit.ts";

interface Turn {
  /** Its start, and the moment at which the turn before it was ended. */
  readonly state: GameState;
  readonly eve: GameState | null;
}

/** A run with a sampled kit, played quickly to its end. */
export interface Outing {
  readonly ratings: Ratings;
  localId(id: string): string;
  readonly leaning: Leaning;
  readonly turns: readonly Turn[];
  readonly last: GameState;
}

export type Position = Omit<Outing, "turns" | "last"> & Turn;

export const TURN_STEPS = 28;
const MOST_TURNS = 18;
/** Trials are played in the second stage, which is the usual one. */
const STAGE = 2;
/** Each world must be studied first, so it is brought in only for this many outings. */
const OUTINGS_A_WORLD = 16;
/** Two in this many are in the Wake. It shares no factor with the number of decks. */
const WAKE_EVERY = 7;
/** A trial that starts at death's door measures luck. */
const LEAST_HP = 7;

const wakeOf = rememberedFor((atlas: Atlas) =>
  remembered((worldId) => wakeRatings(atlas, wakeAfter(atlas, Array<string>(WORLD_COUNT).fill(worldId)))),
);

/** The `index`th sampled kit, in a world or against a Walker that wears that world's Mask throughout. */
export function outingOf(atlas: Atlas, worldId: string, isWake: boolean, index: number): Outing {
  const seed = `outing ${index}`;
  const random = new Random(seedStream(seed, "kit"));
  const decks = Object.keys(atlas.rules.decks);
  const kit = { ...sampleKit(atlas, decks[index % decks.length] as string, random), maxHp: BASE_HP };
  const route = Array.from({ length: STAGE }, () => ({ world: worldId, omens: [], stop: null }));
  const stage = isWake ? null : crossingAt(atlas, DEFAULT_SETUP, worldId, STAGE);
  const modifiers = stage
    ? modifiersOf(atlas, { ...firstFacts(atlas, DEFAULT_SETUP), ...kit, route }, random)
    : { ...DEFAULT_RUN_MODIFIERS, starterDeck: kit.pack, startKeepsakes: kit.keepsakes };
  const ratings = dealtWith(stage ? crossingRatings(atlas, stage, 1) : wakeOf(atlas)(worldId), modifiers);
  const turns: Turn[] = [];
  let { state, before }: Omit<Ending, "score"> = createWorld(ratings.world, seed, modifiers);
  while (state.status === "playing" && state.turn <= MOST_TURNS) {
    // A question names cards and counts, which a trial could make untrue.
    if (!state.choice) turns.push({ state, eve: before && !before.choice ? before : null });
    ({ state, before } = playTurn(ratings, state, TURN_STEPS));
  }
  return {
    ratings,
    localId: stage?.localId ?? ((id) => id),
    leaning: leaningOf(atlas, kit, Number(isWake)),
    turns,
    last: state,
  };
}

function healed(state: GameState): GameState {
  return { ...state, hp: Math.max(LEAST_HP, state.hp) };
}

/** Turns from all the worlds and the Wake, with kits of every build. */
export function positionsOf(atlas: Atlas, outings: number): Position[] {
  const decks = Object.keys(atlas.rules.decks).length;
  const guests = spreadOver(atlas.guests, outings / OUTINGS_A_WORLD);
  return Array.from({ length: outings }, (_, index) => {
    const worldId = guests[Math.floor(index / decks) % guests.length]?.world.id ?? "";
    const { turns, last: _last, ...outing } = outingOf(atlas, worldId, index % WAKE_EVERY < 2, index);
    return turns.map(({ state, eve }) => ({ ...outing, state: healed(state), eve: eve && healed(eve) }));
  }).flat();
}

import { BASE_HP, DEFAULT_RUN_MODIFIERS, type Random, type RunModifiers, rememberedFor } from "@walkers-wake/engine";
import { type Atlas, guestOf } from "../atlas/atlas.ts";
import { WAKE_STAGE } from "../model/limits.ts";
import type { Facts, Setup } from "../model/state.ts";
import { sampleActs } from "./acts.ts";
import { crossingOf, type Stage } from "./crossing.ts";
import { termsOf } from "./terms.ts";
import { wakeOf } from "./wake.ts";

const crossingsIn = rememberedFor((_: Atlas) => new Map<string, Stage>());
/** A route is replaced only as a world is entered, and this is asked on every action. */
const byRoute = new WeakMap<Facts["route"], { readonly atlas: Atlas; readonly stage: Stage }>();

/** A world at a stage from 1 to 3. It is the same object each time, so what is known of it is kept. */
export function crossingAt(atlas: Atlas, setup: Setup, worldId: string, stage: number): Stage {
  const key = JSON.stringify([worldId, stage, setup.depth, setup.locked]);
  const known = crossingsIn(atlas);
  const found = known.get(key) ?? crossingOf(atlas, setup, guestOf(atlas, worldId), stage);
  known.set(key, found);
  return found;
}

/** The world that was entered last. */
export function stageOf(atlas: Atlas, facts: Facts): Stage {
  const { route, setup } = facts;
  const known = byRoute.get(route);
  if (known?.atlas === atlas) return known.stage;
  const door = route.at(-1);
  if (!door) throw new Error("No world has been entered");
  const stage = route.length === WAKE_STAGE ? wakeOf(atlas, facts) : crossingAt(atlas, setup, door.world, route.length);
  byRoute.set(route, { atlas, stage });
  return stage;
}

/** What the run in the world that was entered last starts with. `random` samples its acts. */
export function modifiersOf(atlas: Atlas, facts: Facts, random: Random): RunModifiers {
  const { route, setup, pack, keepsakes, maxHp } = facts;
  const { localId } = stageOf(atlas, facts);
  const { world: worldId = "", omens = [] } = route.at(-1) ?? {};
  const carried = {
    ...DEFAULT_RUN_MODIFIERS,
    // Held as a double, it would spread to the other counters, and slow the rules.
    extraMaxHp: (maxHp - BASE_HP) | 0,
    starterDeck: pack.map(localId),
    startKeepsakes: [...omens, ...keepsakes].map(localId),
  };
  if (route.length === WAKE_STAGE) return carried;
  const guest = guestOf(atlas, worldId);
  const terms = termsOf(atlas, setup.depth, route.length);
  return {
    ...carried,
    // A world with a starter deck of its own was balanced for those cards, so it lends them.
    extraCards: guest.world.starterDeck.filter((id) => !atlas.shared.includes(id)),
    acts: sampleActs(atlas, guest, terms, localId(atlas.rules.bag.template), random),
  };
}

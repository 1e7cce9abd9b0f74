import { depthOf, type GameState, type World, walkEffect } from "@walkers-wake/engine";
import { diminishing } from "./curves.ts";

/** Where hazards hide: the first unit of Light in store, and the first that the deck gives on each pass. */
const STORED_LIGHT = 2;
const LAMP_LIGHT = 2;
/** Light fades by 1 a turn, and a pass through the deck takes about this many. */
const LAMP_PLENTY = 3;

export interface Fog {
  /** The Light that shows every hazard of the world. */
  readonly deepest: number;
  /** The Light that each card gives, unless it can be played only once. */
  readonly lamps: ReadonlyMap<string, number>;
}

export function fogOf(world: World): Fog {
  let deepest = 0;
  const lamps = new Map<string, number>();
  for (const [id, template] of Object.entries(world.templates)) {
    deepest = Math.max(deepest, depthOf(template));
    if (template.kind !== "player" || template.exhaust) continue;
    for (const { effect } of walkEffect(template.effect)) {
      if (effect.kind === "GainLight" && typeof effect.amount === "number")
        lamps.set(id, (lamps.get(id) ?? 0) + effect.amount);
    }
  }
  return { deepest, lamps };
}

/** Being able to aim at the hazards of later turns, which a search of this turn cannot see the use of. */
export function sightScore({ deepest, lamps }: Fog, state: GameState): number {
  if (deepest === 0) return 0;
  let supply = 0;
  for (const pile of [state.hand, state.playerTop, state.playerDraw, state.playerDiscard]) {
    for (const { templateId } of pile) supply += lamps.get(templateId) ?? 0;
  }
  return STORED_LIGHT * diminishing(state.light, deepest) + LAMP_LIGHT * diminishing(supply, LAMP_PLENTY);
}

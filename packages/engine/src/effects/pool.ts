import { has, own, where } from "../model/lists.ts";
import type { Random } from "../model/random.ts";
import { templateOf, type World } from "../model/world.ts";
import { type Draft, roll } from "../rules/draft.ts";

/** A card that is listed twice counts once: only a weight makes one likelier. */
export function poolOf(world: World, pool: string): string[] {
  return [...new Set(own(world.boonPools, pool))];
}

/** Up to `count` different ones, each as likely as it has tickets. */
export function takeWeighted(random: Random, tickets: readonly string[], count: number): string[] {
  if (count === 0 || tickets.length === 0) return [];
  const drawn = random.pick(tickets);
  return [
    drawn,
    ...takeWeighted(
      random,
      tickets.filter((id) => id !== drawn),
      count - 1,
    ),
  ];
}

/** Up to `count` different cards. A keepsake that is held is not drawn again. */
export function drawFromPool(draft: Draft, pool: string, count: number): string[] {
  const { world, state } = draft;
  const weights = own(world.poolWeights ?? {}, pool);
  const all = weights
    ? (own(world.boonPools, pool) ?? []).flatMap((id, place) => Array<string>(weights[place] ?? 1).fill(id))
    : poolOf(world, pool);
  // A Blessing may have the name of one of the world's cards.
  const held = where(state.keepsakes, ({ id }) => id >= 0).map(({ templateId }) => templateId);
  const open = held.length === 0 ? all : where(all, (id) => !has(held, id));
  return roll(draft, "effectsStream", (random) =>
    weights ? takeWeighted(random, open, count) : random.take(open, count),
  );
}

const NOUNS = { player: "card", world: "hazard", keepsake: "keepsake" } as const;

/** What to call a thing from a pool. */
export function poolNoun(world: World, pool: string): string {
  const [kind = "player", other] = new Set(poolOf(world, pool).map((id) => templateOf(world, id).kind));
  return other ? "card" : NOUNS[kind];
}

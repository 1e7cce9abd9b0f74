import { countOf, own, where } from "../model/lists.ts";
import type { Random } from "../model/random.ts";
import { rememberedFor } from "../model/remembered.ts";
import type { Template } from "../model/template.ts";
import { templateOf, type World } from "../model/world.ts";
import { type Draft, roll } from "../rules/draft.ts";

const distinct = rememberedFor((listed: readonly string[]) => [...new Set(listed)]);

/** A card that is listed twice counts once: only a weight makes one likelier. */
export function poolOf(world: World, pool: string): readonly string[] {
  return distinct(own(world.boonPools, pool) ?? []);
}

/** Up to `count` different ones, each as likely as its weight, which is a whole number. */
export function takeWeighted(
  random: Random,
  weighted: readonly (readonly [id: string, weight: number])[],
  count: number,
): string[] {
  let tickets = weighted.flatMap(([id, weight]) => Array<string>(weight).fill(id));
  const taken: string[] = [];
  while (taken.length < count && tickets.length > 0) {
    const drawn = random.pick(tickets);
    taken.push(drawn);
    tickets = where(tickets, (id) => id !== drawn);
  }
  return taken;
}

/** Up to `count` different cards. A keepsake that is held is not drawn again. */
export function drawFromPool(draft: Draft, pool: string, count: number): string[] {
  const { world, state } = draft;
  const weights = world.poolWeights && own(world.poolWeights, pool);
  // A Blessing may have the name of one of the world's cards.
  const isOpen = (wanted: string): boolean =>
    countOf(state.keepsakes, ({ id, templateId }) => id >= 0 && templateId === wanted) === 0;
  return roll(draft, "effectsStream", (random) => {
    if (!weights) return random.take(where(poolOf(world, pool), isOpen), count);
    const weighted = (own(world.boonPools, pool) ?? []).map((id, place) => [id, weights[place] ?? 1] as const);
    return takeWeighted(
      random,
      where(weighted, ([id]) => isOpen(id)),
      count,
    );
  });
}

/** The kind of template that a pool holds. One of several kinds counts as one of cards. */
export function poolKind(world: World, pool: string): Template["kind"] {
  const [kind = "player", other] = new Set(poolOf(world, pool).map((id) => templateOf(world, id).kind));
  return other ? "player" : kind;
}

import {
  baseOf,
  checkReference,
  checkSchema,
  checkWorld,
  deepFreeze,
  errorAt,
  hasErrors,
  hostsOf,
  LIMITS,
  MOST_COUNTERS,
  MOST_MARKS,
  type Problem,
  poolsOfferedBy,
  possibleCards,
  THE_WALKER,
  type World,
  worldSchema,
} from "@walkers-wake/engine";
import { own } from "@walkers-wake/progression";
import { HINTS } from "../messages/hints.ts";
import { OF_PACKS } from "../messages/packs.ts";
import { CARD_LIMITS, compileWritten, expandCopies } from "../schema/cards.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { findDead } from "../validate/dead.ts";
import { findUnanswered } from "../validate/unanswered.ts";
import { findUnused, type WaysIn } from "../validate/unused.ts";
import { wording } from "../validate/wording.ts";
import { checkCards, claimsOf, type Extended, tooMuch, writtenIn } from "./additions.ts";
import type { PackCards, PackSource, Placing } from "./schema.ts";
import { readPackSource } from "./source.ts";

/** `base` with a pack's cards and rules, which nothing deals yet. */
export function withCards(base: World, cards: PackCards): World {
  const tags = [...new Set([...(base.tags ?? []), ...cards.keywords])];
  const { poolWeights: _, ...rest } = base;
  return { ...rest, ...(tags.length > 0 && { tags }), ...compileWritten(cards, base) };
}

/** An addition to a pool that is not there is left out. */
function withPlacing(world: World, placing: Pick<Placing, `addTo${"Acts" | "Pools" | "StarterDeck"}`>): World {
  const { addToActs = [], addToPools = [], addToStarterDeck = [] } = placing;
  const [pools, weights] = [{ ...world.boonPools }, { ...world.poolWeights }];
  for (const { pool, templateId, weight = 1 } of addToPools) {
    const held = own(pools, pool);
    if (!held) continue;
    if (weight > 1 || own(weights, pool)) weights[pool] = [...(own(weights, pool) ?? held.map(() => 1)), weight];
    pools[pool] = [...held, templateId];
  }
  return {
    ...world,
    boonPools: pools,
    ...(Object.keys(weights).length > 0 && { poolWeights: weights }),
    starterDeck: [...world.starterDeck, ...expandCopies(addToStarterDeck)],
    // In front, so that The Walker stays last. An act is shuffled as it is dealt.
    acts: world.acts.map((each, place) => ({
      ...each,
      cards: [...expandCopies(addToActs.filter(({ act }) => act === place + 1)), ...each.cards],
    })),
  };
}

function checkPlacing(world: World, { addToActs = [], addToPools = [], addToStarterDeck = [] }: Placing): Problem[] {
  const offered = poolsOfferedBy(hostsOf(world));
  const named = (field: string, line: number, name: string, to: "world" | "player" | "card"): Problem[] => {
    const path = [field, line, "templateId"];
    return name === THE_WALKER
      ? [errorAt(path, OF_PACKS.addsWalker(THE_WALKER))]
      : checkReference(world, { path, to, name }, true);
  };
  const added = [...addToActs, ...addToStarterDeck].reduce((sum, { count }) => sum + count, 0);
  const total = added + world.starterDeck.length + world.acts.flatMap(possibleCards).length;
  return [
    ...addToActs.flatMap(({ templateId }, line) => named("addToActs", line, templateId, "world")),
    ...addToStarterDeck.flatMap(({ templateId }, line) => named("addToStarterDeck", line, templateId, "player")),
    ...addToPools.flatMap(({ pool, templateId }, line) => [
      ...checkReference(world, { path: ["addToPools", line, "pool"], to: "pool", name: pool }),
      ...(offered.has(pool) && own(world.templates, templateId)?.kind === "world"
        ? [errorAt(["addToPools", line, "templateId"], OF_PACKS.hazardInPackPool(pool), ["hazardInPackPool", pool])]
        : named("addToPools", line, templateId, "card")),
    ]),
    ...(total > LIMITS.cards ? [errorAt(["addToActs"], OF_PACKS.addsManyCopies(LIMITS.cards, total))] : []),
  ];
}

/** A world has the same limits with its packs as without. */
function checkCounts(world: World): Problem[] {
  const cards = Object.keys(world.templates).filter((id) => !Object.hasOwn(SHARED_TEMPLATES, id) && !baseOf(world, id));
  const counts = [
    ["cardTemplates", cards, CARD_LIMITS.templates],
    ["boonPools", Object.keys(world.boonPools), CARD_LIMITS.pools],
    ["counters", Object.keys(world.counters ?? {}), MOST_COUNTERS],
    ["marks", Object.keys(world.marks ?? {}), MOST_MARKS],
  ] as const;
  return counts.flatMap(([field, { length }, most]) =>
    length > most ? errorAt([field], OF_PACKS.addsManyNames(field, most, length)) : [],
  );
}

const WAYS_IN: WaysIn = {
  world: [HINTS.dealPackHazard, "unmetHazard"],
  player: [HINTS.givePackCard, "unmetPackCard"],
  keepsake: [HINTS.givePackKeepsake, "unmetPackKeepsake"],
};

function findIdle(cards: PackCards, base: World, world: World): Problem[] {
  const unused = findUnused(cards, world, WAYS_IN).filter(({ path: [field = "", name = ""] }) =>
    Object.hasOwn(Object(own(cards, String(field))), name),
  );
  return [...unused, ...writtenIn(cards, base, [...findUnanswered(world), ...findDead(world)])];
}

/** Lays a pack over a world, and reports every problem at once. */
export function extendWorld(base: World, source: PackSource): Extended<World> {
  const { value, report } = readPackSource(source, base);
  if (!value) return { value: null, problems: report(), claims: [] };
  const { cards, placing, stamp } = value;
  const claims = claimsOf({
    card: cards.cardTemplates,
    pool: cards.boonPools,
    counter: cards.counters,
    mark: cards.marks,
  });
  const declared = withCards(base, cards);
  const found = {
    cards: [...checkCards(cards, base, declared), ...checkCounts(declared)],
    pack: checkPlacing(declared, placing),
  };
  if (hasErrors(report(found))) return { value: null, problems: report(found), claims };
  const world = { ...withPlacing(declared, placing), packs: [...(base.packs ?? []), stamp] };
  const whole = tooMuch(OF_PACKS.breaksWorld, [
    ...checkSchema(worldSchema, world, wording).problems,
    ...checkWorld(world),
  ]);
  const problems = report({ ...found, cards: [...found.cards, ...whole, ...findIdle(cards, base, world)] });
  return { value: whole.length > 0 ? null : deepFreeze(world), problems, claims };
}

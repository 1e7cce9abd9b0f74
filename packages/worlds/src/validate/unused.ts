import {
  baseOf,
  hostsOf,
  type Problem,
  referencesOf,
  stepsOf,
  type Template,
  upgradedId,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import type { Written } from "../schema/cards.ts";
import { reach } from "./reach.ts";
import { type Advice, about } from "./reason.ts";

/** How to bring a card of each kind into a run. */
export type WaysIn = Readonly<Record<Template["kind"], Advice>>;

const WAYS_IN: WaysIn = {
  world: ["Add it to an act", "unmetHazard"],
  player: ["Have a hazard give it, or add it to a pool or the starter deck", "unmetCard"],
  keepsake: ["Give it with GainKeepsake, or add it to a pool", "unmetKeepsake"],
};

/** The cards, upgrades and pools that no run can meet. */
function findUnmet({ cardTemplates, boonPools }: Written, world: World, waysIn: WaysIn): Problem[] {
  const { card: met, pool: offered } = reach(world);
  const upgrades = hostsOf(world).some(({ host }) => stepsOf(host).some(({ effect }) => effect.kind === "Upgrade"));
  const cards = Object.entries(cardTemplates).flatMap(([id, { kind, upgrade }]) => {
    const [path, better] = [["cardTemplates", id], upgradedId(id)];
    if (met.has(better) && baseOf(world, better)) return [];
    const [wayIn, finding] = about(id, waysIn[kind]);
    if (!met.has(id)) return [warningAt(path, `"${id}" can never appear. ${wayIn}`, finding)];
    return upgrade && !upgrades
      ? [
          warningAt(
            [...path, "upgrade"],
            `"${better}" can never appear. Add an Upgrade effect, or give it by that name`,
            ["unmetUpgrade", better],
          ),
        ]
      : [];
  });
  const pools = Object.keys(boonPools).filter((id) => !offered.has(id));
  const fix = "Name it in an OfferBoon or a Create";
  return [
    ...cards,
    ...pools.map((id) => warningAt(["boonPools", id], `The pool "${id}" is never offered. ${fix}`, ["unmetPool", id])),
  ];
}

/** The counters or marks that something depends on. To pay a counter is to depend on it. */
export function namesRead(world: World, what: "counter" | "mark"): Set<string> {
  const references = hostsOf(world).flatMap(({ host }) => referencesOf(host));
  const read = references.filter(({ to, isWritten, path }) => to === what && (!isWritten || path[0] === "pays"));
  return new Set(read.map(({ name }) => name));
}

/** The marks that some rule puts on a card. One that is only ever taken off is not. */
function marksPut(world: World): Set<string> {
  const put = hostsOf(world).flatMap(({ host }) => [
    ...Object.keys(("marks" in host && host.marks) || {}),
    ...stepsOf(host).flatMap(({ effect }) =>
      effect.kind === "AddMark" && (typeof effect.by !== "number" || effect.by > 0) ? effect.name : [],
    ),
  ]);
  return new Set(put);
}

function findIdleMarks(world: World): Problem[] {
  const [read, put] = [namesRead(world, "mark"), marksPut(world)];
  return Object.entries(world.marks ?? {}).flatMap(([name, { triggers = [], changes = [] }]) => {
    const path = ["marks", name];
    if (!put.has(name))
      return [
        warningAt(path, `Nothing puts "${name}" on a card. Add an AddMark, or list it in a card's "marks"`, [
          "unplacedMark",
          name,
        ]),
      ];
    const fix = 'Give it "triggers" or "changes", count it with "Mark", or test for it in a filter';
    return read.has(name) || triggers.length + changes.length > 0
      ? []
      : [warningAt(path, `Nothing reads "${name}", so it does nothing. ${fix}`, ["unreadMark", name])];
  });
}

function findIdleCounters(world: World): Problem[] {
  const read = namesRead(world, "counter");
  const fix = 'Count it with "Counter", have a card pay it, or add a trigger on its "rise" or "fall"';
  return Object.keys(world.counters ?? {})
    .filter((name) => !read.has(name))
    .map((name) =>
      warningAt(["counters", name], `Nothing reads "${name}", so it does nothing. ${fix}`, ["unreadCounter", name]),
    );
}

/** What a world declares, and has no use for. */
export function findUnused(cards: Written, world: World, waysIn = WAYS_IN): Problem[] {
  return [...findUnmet(cards, world, waysIn), ...findIdleMarks(world), ...findIdleCounters(world)];
}

import {
  baseOf,
  followedBy,
  hostsOf,
  type Problem,
  referencesOf,
  stepsOf,
  type Template,
  upgradedId,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { HINTS } from "../messages/hints.ts";
import { OF_IDLE } from "../messages/idle.ts";
import type { Written } from "../schema/cards.ts";
import { reach } from "./reach.ts";
import { type Advice, about } from "./reason.ts";

/** How to bring a card of each kind into a run. */
export type WaysIn = Readonly<Record<Template["kind"], Advice>>;

const WAYS_IN: WaysIn = {
  world: [HINTS.dealHazard, "unmetHazard"],
  player: [HINTS.giveCard, "unmetCard"],
  keepsake: [HINTS.giveKeepsake, "unmetKeepsake"],
};

/** The cards, upgrades and pools that no run can meet. */
function findUnmet({ cardTemplates, boonPools }: Written, world: World, waysIn: WaysIn): Problem[] {
  const { card: met, pool: offered } = reach(world);
  const upgrades = hostsOf(world).some(({ host }) => stepsOf(host).some(({ effect }) => effect.kind === "Upgrade"));
  const cards = Object.entries(cardTemplates).flatMap(([id, { kind, upgrade }]) => {
    const [path, better] = [["cardTemplates", id], upgradedId(id)];
    if (met.has(better) && baseOf(world, better)) return [];
    const [wayIn, finding] = about(id, waysIn[kind]);
    if (!met.has(id)) return [warningAt(path, followedBy(OF_IDLE.neverAppears(id), wayIn), finding)];
    return upgrade && !upgrades
      ? [
          warningAt([...path, "upgrade"], followedBy(OF_IDLE.neverAppears(better), HINTS.giveUpgrade), [
            "unmetUpgrade",
            better,
          ]),
        ]
      : [];
  });
  const pools = Object.keys(boonPools).filter((id) => !offered.has(id));
  return [...cards, ...pools.map((id) => warningAt(["boonPools", id], OF_IDLE.unmetPool(id), ["unmetPool", id]))];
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
    if (!put.has(name)) return [warningAt(path, OF_IDLE.unplacedMark(name), ["unplacedMark", name])];
    return read.has(name) || triggers.length + changes.length > 0
      ? []
      : [warningAt(path, followedBy(OF_IDLE.unread(name), HINTS.readMark), ["unreadMark", name])];
  });
}

function findIdleCounters(world: World): Problem[] {
  const read = namesRead(world, "counter");
  return Object.keys(world.counters ?? {})
    .filter((name) => !read.has(name))
    .map((name) =>
      warningAt(["counters", name], followedBy(OF_IDLE.unread(name), HINTS.readCounter), ["unreadCounter", name]),
    );
}

/** What a world declares, and has no use for. */
export function findUnused(cards: Written, world: World, waysIn = WAYS_IN): Problem[] {
  return [...findUnmet(cards, world, waysIn), ...findIdleMarks(world), ...findIdleCounters(world)];
}

import { COUNT, TWIN } from "../language/powers.ts";
import type { Host } from "../language/subjects.ts";
import { stepsOf } from "../language/walk.ts";
import { THE_WALKER } from "../model/exit.ts";
import { MAX_AMOUNT, MAX_NAME_LENGTH } from "../model/limits.ts";
import { own } from "../model/lists.ts";
import { BUILT_IN } from "../model/resources.ts";
import { upgradedId } from "../model/upgrades.ts";
import { hostsOf, type World } from "../model/world.ts";
import { inEveryHost } from "./hosts.ts";
import { OF_RULES } from "./messages.ts";
import { errorAt, type Problem, unknownAt } from "./problem.ts";
import { checkReference, checkRules, checkTemplate } from "./templates.ts";

function checkNames(field: "counters" | "marks", world: World): Problem[] {
  return Object.keys(world[field] ?? {}).flatMap((name) => {
    const isNamed = (word: string): boolean => word.toLowerCase() === name.normalize("NFKC").toLowerCase();
    if (field === "marks" && isNamed(COUNT))
      return [errorAt([field, name], OF_RULES.reservedCount(COUNT), ["reservedMark", COUNT])];
    if (field === "marks" && isNamed(TWIN))
      return [errorAt([field, name], OF_RULES.reservedTwin(TWIN), ["reservedMark", TWIN])];
    const taken = [...BUILT_IN.values()].find((each) => isNamed(each.name) || isNamed(each.label));
    return taken ? [errorAt([field, name], OF_RULES.reservedCounter(taken.name))] : [];
  });
}

function checkBounds({ counters = {} }: World): Problem[] {
  return Object.entries(counters).flatMap(([name, { start = 0, max = MAX_AMOUNT }]) =>
    start > max ? [errorAt(["counters", name, "start"], OF_RULES.startsAboveMax(start, max))] : [],
  );
}

function checkUpgrades({ templates }: World): Problem[] {
  return Object.entries(templates).flatMap(([id, { kind, upgrade }]) => {
    const [name, path] = [upgradedId(id), ["templates", id, "upgrade"]];
    if (!upgrade) return [];
    if (name.length > MAX_NAME_LENGTH) return [errorAt(path, OF_RULES.longUpgrade(name, MAX_NAME_LENGTH))];
    return own(templates, name)?.kind === kind ? [] : [errorAt(path, OF_RULES.missingUpgrade(name))];
  });
}

/** The pools that the player is offered a choice from, which may hold no hazard. */
export function poolsOfferedBy(hosts: readonly { host: Host }[]): Set<string> {
  const steps = hosts.flatMap(({ host }) => stepsOf(host));
  return new Set(steps.flatMap(({ effect }) => (effect.kind === "OfferBoon" ? effect.setId : [])));
}

function checkPools(world: World, hosts: readonly { host: Host }[]): Problem[] {
  const offered = poolsOfferedBy(hosts);
  return Object.entries(world.boonPools).flatMap(([id, pool]) =>
    pool.flatMap((name, index) => {
      const path = ["boonPools", id, index];
      return offered.has(id) && name !== THE_WALKER && own(world.templates, name)?.kind === "world"
        ? [errorAt(path, OF_RULES.hazardOffered(name), ["hazardOffered", name])]
        : checkReference(world, { path, to: "card", name });
    }),
  );
}

function checkWeights({ boonPools, poolWeights = {} }: World): Problem[] {
  return Object.entries(poolWeights).flatMap(([id, { length }]) => {
    const pool = own(boonPools, id);
    const path = ["poolWeights", id];
    if (!pool) return [unknownAt(path, "pool", id)];
    return pool.length === length ? [] : [errorAt(path, OF_RULES.unevenWeights(pool.length, length))];
  });
}

/** What is wrong only between one host and another. `guests` are hosts that a run brings with it. */
export function checkTogether(world: World, guests: readonly { host: Host }[] = []): Problem[] {
  return checkPools(world, [...hostsOf(world), ...guests]);
}

/** All that a world says in the card language: its cards, pools, counters, marks and rules. */
export function checkDeclarations(world: World): Problem[] {
  return [
    ...inEveryHost(world, (host, [field]) =>
      "kind" in host ? checkTemplate(world, host) : checkRules(world, host, field === "rules"),
    ),
    ...checkNames("counters", world),
    ...checkNames("marks", world),
    ...checkBounds(world),
    ...checkUpgrades(world),
    ...checkWeights(world),
    ...checkTogether(world),
  ];
}

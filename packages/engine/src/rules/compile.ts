import { ruleFor } from "../effects/table.ts";
import { MOMENTS, type Moment } from "../language/amount.ts";
import { BANS, NUMBERS } from "../language/powers.ts";
import { rowsHeeded } from "../language/rows.ts";
import { type Part, partsOf } from "../language/walk.ts";
import { depthOf } from "../model/keywords.ts";
import { resourcesOf } from "../model/resources.ts";
import type { Kit, Rulebook } from "../model/rulebook.ts";
import type { Blessing, Template } from "../model/template.ts";
import { toolHazards } from "../model/tools.ts";
import { hostsOf, timerOf, type World } from "../model/world.ts";
import { makeKit, sortPowers } from "./kit.ts";
import { isPlainHost } from "./plain.ts";
import { resolveFrame } from "./stack.ts";

function flags<K extends string>(keys: readonly K[], isOn: (key: K) => boolean): Record<K, boolean> {
  return Object.fromEntries(keys.map((key) => [key, isOn(key)])) as Record<K, boolean>;
}

function notedIn(parts: readonly Part[]): Rulebook["noted"] {
  const noted: Partial<Record<Moment, "turn" | "world">> = {};
  for (const part of parts) {
    if (part.type === "count" && part.count.kind === "Times" && noted[part.count.moment] !== "world")
      noted[part.count.moment] = part.count.since ?? "turn";
  }
  return noted;
}

function compile(world: World, blessings: readonly Blessing[]): Rulebook {
  const tools = toolHazards(world);
  const hosts = [...hostsOf(world).map(({ host }) => host), ...blessings];
  const isPlain = !world.marks && hosts.every(isPlainHost);
  const kit = (id: string, template: Template): Kit => makeKit(id, template, tools.has(id), isPlain);
  const parts = hosts.flatMap((host) => [...partsOf(host)]);
  const noted = notedIn(parts);
  const rows = hosts.flatMap(rowsHeeded);
  return {
    world,
    kits: new Map(Object.entries(world.templates).map(([id, template]) => [id, kit(id, template)])),
    blessings: blessings.map((blessing) => kit("", blessing)),
    own: sortPowers(world.rules ?? {}),
    marks: new Map(Object.entries(world.marks ?? {}).map(([name, mark]) => [name, sortPowers(mark)])),
    markHosts: Object.entries(world.marks ?? {}).flatMap(([mark, rule]) =>
      sortPowers(rule).topics ? { mark, powers: sortPowers(rule) } : [],
    ),
    drifting: [...resourcesOf(world).values()].filter(({ eachTurn }) => eachTurn !== 0),
    driftingMarks: Object.entries(world.marks ?? {}).flatMap(([name, { eachTurn }]) =>
      eachTurn ? { name, eachTurn } : [],
    ),
    heard: flags(
      MOMENTS,
      (moment) => moment in noted || parts.some((part) => part.type === "trigger" && part.trigger.on === moment),
    ),
    noted,
    altered: flags([...NUMBERS, ...BANS], (what) =>
      parts.some((part) => part.type === "change" && (part.change.of ?? part.change.forbids) === what),
    ),
    handTopics: [
      ...Object.values(world.templates).filter(({ kind }) => kind !== "keepsake"),
      ...Object.values(world.marks ?? {}),
    ].reduce((all, host) => all | sortPowers(host).topics, 0),
    isPlain,
    orderedRows: flags(["hazard", "player"], (row) => rows.includes(row)),
    actCount: world.acts.length,
    hasMarkedCards: Object.values(world.templates).some(({ kind, marks }) => kind === "player" && marks),
    deepest: Math.max(0, ...Object.values(world.templates).map(depthOf)),
    hasTimers: Object.values(world.templates).some((each) => timerOf(each) > 0),
    hasUnseenIntents: Object.values(world.templates).some(
      (each) => each.kind === "world" && each.intents && depthOf(each) > 0,
    ),
    hasUnseenFixed: Object.values(world.templates).some(
      (each) => each.kind === "world" && !each.canExile && depthOf(each) > 0,
    ),
    ruleFor,
    resolve: resolveFrame,
  };
}

const NO_BLESSINGS: readonly Blessing[] = [];
const compiled = new WeakMap<World, WeakMap<readonly Blessing[], Rulebook>>();
/** A search asks for the same one millions of times. */
const latest: { world?: World; given?: readonly Blessing[]; rules?: Rulebook } = {
  world: undefined,
  given: undefined,
  rules: undefined,
};

function findRulebook(world: World, given: readonly Blessing[]): Rulebook {
  const blessings = given.length === 0 ? NO_BLESSINGS : given;
  const known = compiled.get(world) ?? new WeakMap<readonly Blessing[], Rulebook>();
  const rules = known.get(blessings) ?? compile(world, blessings);
  compiled.set(world, known.set(blessings, rules));
  latest.world = world;
  latest.given = given;
  latest.rules = rules;
  return rules;
}

export function rulebookOf(world: World, given: readonly Blessing[] = NO_BLESSINGS): Rulebook {
  return latest.world === world && latest.given === given ? (latest.rules as Rulebook) : findRulebook(world, given);
}

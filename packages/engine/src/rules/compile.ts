import { ruleFor } from "../effects/table.ts";
import { MOMENTS } from "../language/amount.ts";
import { BANS, NUMBERS, type Powers } from "../language/powers.ts";
import { rowsHeeded } from "../language/rows.ts";
import { partsOf } from "../language/walk.ts";
import { depthOf } from "../model/keywords.ts";
import { rememberedFor } from "../model/remembered.ts";
import { resourcesOf } from "../model/resources.ts";
import { type Kit, RECENT_KITS, type Rulebook } from "../model/rulebook.ts";
import type { Blessing, Template } from "../model/template.ts";
import { toolHazards } from "../model/tools.ts";
import { hostsOf, timerOf, type World } from "../model/world.ts";
import { TOPICS } from "../read/hosts.ts";
import { makeKit, sortPowers } from "./kit.ts";
import { isPlainHost } from "./plain.ts";
import { resolveFrame } from "./stack.ts";

const flags = <K extends string>(keys: readonly K[], isOn: (key: K) => boolean): Record<K, boolean> =>
  Object.fromEntries(keys.map((key) => [key, isOn(key)])) as Record<K, boolean>;

/** A Journey's worlds and a bot's trials have most of their cards in common, so each card is studied once. */
const studyOf = rememberedFor((host: Template | Powers) => ({
  isPlain: isPlainHost(host),
  topics: sortPowers(host).topics,
  rows: rowsHeeded(host),
  counted: [...partsOf(host)].flatMap((part) =>
    part.type === "count" && part.count.kind === "Times" ? [part.count] : [],
  ),
  kits: new Map<string, Kit>(),
}));

const compile = (world: World, blessings: readonly Blessing[]): Rulebook => {
  const tools = toolHazards(world);
  const studies = [...hostsOf(world).map(({ host }) => host), ...blessings].map(studyOf);
  const isPlain = !world.marks && studies.every((study) => study.isPlain);
  const kit = (id: string, template: Template): Kit => {
    const { kits } = studyOf(template);
    const key = `${Number(tools.has(id))}${Number(isPlain)}${id}`;
    if (!kits.has(key)) kits.set(key, makeKit(id, template, tools.has(id), isPlain));
    return kits.get(key) as Kit;
  };
  const topics = studies.reduce((all, study) => all | study.topics, 0);
  const noted: Rulebook["noted"] = {};
  for (const { moment, since = "turn" } of studies.flatMap(({ counted }) => counted))
    if (noted[moment] !== "world") noted[moment] = since;
  const rows = studies.flatMap((study) => study.rows);
  const kits = new Map(Object.entries(world.templates).map(([id, template]) => [id, kit(id, template)]));
  return {
    world,
    kits,
    recent: new Array<Kit>(RECENT_KITS).fill(kits.values().next().value as Kit),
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
    heard: flags(MOMENTS, (moment) => moment in noted || (topics & TOPICS.triggers[moment]) !== 0),
    noted,
    altered: flags([...NUMBERS, ...BANS], (what) => (topics & TOPICS.changes[what]) !== 0),
    topics,
    handTopics: [
      ...Object.values(world.templates).filter(({ kind }) => kind !== "keepsake"),
      ...Object.values(world.marks ?? {}),
    ].reduce((all, host) => all | studyOf(host).topics, 0),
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
};

const NO_BLESSINGS: readonly Blessing[] = [];
const compiled = rememberedFor((world: World) =>
  rememberedFor((blessings: readonly Blessing[]) => compile(world, blessings)),
);
/** A search asks for the same one millions of times. */
const latest: { world?: World; given?: readonly Blessing[]; rules?: Rulebook } = {
  world: undefined,
  given: undefined,
  rules: undefined,
};

const findRulebook = (world: World, given: readonly Blessing[]): Rulebook => {
  const rules = compiled(world)(given.length === 0 ? NO_BLESSINGS : given);
  latest.world = world;
  latest.given = given;
  latest.rules = rules;
  return rules;
};

export const rulebookOf = (world: World, given: readonly Blessing[] = NO_BLESSINGS): Rulebook =>
  latest.world === world && latest.given === given ? (latest.rules as Rulebook) : findRulebook(world, given);

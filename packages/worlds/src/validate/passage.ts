import {
  type Checked,
  checkDeclarations,
  checkNesting,
  checkReference,
  errorAt,
  type Host,
  type Path,
  type Problem,
  referencesOf,
  under,
  usesOf,
  type World,
} from "@walkers-wake/engine";
import { BOSS, maskTemplate, type Passage, passageSchema } from "@walkers-wake/journey";
import { COMMON_PARTS } from "@walkers-wake/journey/parts";
import { foldName, isRecord, respellKeys, speller } from "../json/respell.ts";
import { HINTS } from "../messages/hints.ts";
import { OF_WORLD } from "../messages/world.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { checkLength } from "./cards.ts";
import type { Fixes } from "./hints.ts";
import { checkDistinct, keysAt, namesFor } from "./names.ts";
import { readSource } from "./source.ts";

const FIXES: Fixes = {
  card: [HINTS.cardAbroad],
  pool: [HINTS.poolAbroad],
  counter: [HINTS.counterAbroad],
  keyword: [HINTS.keywordAbroad],
};

/** A Memory or a Mask is used far from its world, where there are only the shared cards and the Journey's own. */
export function abroad({ id, threat }: World, { marks }: Passage): World {
  return {
    ...{ id, threat, startHeat: 0, startLight: 0, tags: [BOSS] },
    ...{ boonPools: {}, starterDeck: [], acts: [] },
    templates: { ...SHARED_TEMPLATES, ...COMMON_PARTS.extras },
    marks: { ...COMMON_PARTS.marks, ...marks },
  };
}

/** What only its own world has: the names that hold there and not abroad, and the mechanics that a world may own. */
function findHomebound(home: World, away: World, host: Host): Problem[] {
  const names = referencesOf(host).flatMap((reference) => {
    const [here, there] = [home, away].map((world) => checkReference(world, reference, true).length === 0);
    const stays = reference.to === "mark" ? OF_WORLD.markStays : OF_WORLD.nameStays;
    return here && !there ? [errorAt(reference.path, stays(reference.name))] : [];
  });
  const mechanics = usesOf(host).map(({ mechanic, path }) => errorAt(path, OF_WORLD.mechanicStays(mechanic)));
  return [...names, ...mechanics];
}

/** A key that no name can be, as names are trimmed: no rule can then refer to a Memory or a Mask. */
const keyOf = (place: number): string => ` ${place}`;

function checkTravellers(home: World, passage: Passage): Problem[] {
  const { memories = {}, mask, marks = {} } = passage;
  const cards = [
    ...Object.entries(memories).map(([id, host]) => ({ path: ["memories", id], host })),
    ...(mask ? [{ path: ["mask"], host: maskTemplate(mask) }] : []),
  ];
  const away = abroad(home, passage);
  const keyed = Object.fromEntries(cards.map(({ host }, place) => [keyOf(place), host]));
  const joined = { ...away, templates: { ...away.templates, ...keyed } };
  const inFile = ([field, key, ...rest]: Path): Path | undefined =>
    field === "templates"
      ? cards.find((_, place) => keyOf(place) === key)?.path.concat(rest as string[])
      : [field ?? "", key ?? "", ...rest];
  const found = [...checkDeclarations(joined), ...checkLength(joined)].flatMap((problem) => {
    const path = inFile(problem.path);
    return path ? [{ ...problem, path }] : [];
  });
  const homebound = [...cards, ...Object.entries(marks).map(([id, host]) => ({ path: ["marks", id], host }))].flatMap(
    ({ path, host }) => under(path, findHomebound(home, away, host)),
  );
  const places = new Set(homebound.map(({ path }) => JSON.stringify(path)));
  return [...found.filter(({ path }) => !places.has(JSON.stringify(path))), ...homebound];
}

function checkPassage(world: World, passage: Passage): Problem[] {
  const { memories = {}, mask, always = [] } = passage;
  const isTaken = mask && Object.keys(memories).some((id) => foldName(id) === foldName(mask.name));
  return [
    ...checkTravellers(world, passage),
    ...(isTaken ? [errorAt(["mask", "name"], OF_WORLD.memorysName)] : []),
    ...always.flatMap((ids, act) =>
      ids.flatMap((id, place) => checkReference(world, { path: ["always", act, place], to: "world", name: id })),
    ),
  ];
}

/** What a world brings to a Journey. Without `world`, whose own errors are reported elsewhere, only its shape is checked. */
export function compilePassage(data: unknown, world: World | undefined): Checked<Passage> {
  const tooDeep = checkNesting(data);
  if (tooDeep.length > 0) return { value: null, problems: tooDeep };
  const typed = isRecord(data) ? respellKeys(data, speller(Object.keys(passageSchema.shape))) : data;
  const known = world && {
    ...world,
    templates: { ...world.templates, ...COMMON_PARTS.extras },
    marks: { ...world.marks, ...COMMON_PARTS.marks },
  };
  const names = namesFor(typed, [BOSS, ...(world?.tags ?? [])], known);
  const naming = ["memories", "marks"].flatMap((field) => under([field], checkDistinct(keysAt(typed, field))));
  const { value, report } = readSource(passageSchema, typed, names, FIXES);
  return { value, problems: report([...naming, ...(value && world ? checkPassage(world, value) : [])]) };
}

import {
  BUILT_IN,
  CONCEALED,
  COUNT,
  errorAt,
  type Problem,
  TAGS,
  TWIN,
  under,
  upgradedId,
  type World,
} from "@walkers-wake/engine";
import { foldName, isRecord, type Names } from "../json/respell.ts";
import { OF_WORLD } from "../messages/world.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";

const KEYWORDS = [...TAGS, CONCEALED, ...Array.from({ length: 99 }, (_, index) => `${CONCEALED}:${index + 1}`)];

/** The keys of `data[field]`, as they were typed. */
export function keysAt(data: unknown, field: string): string[] {
  const value = isRecord(data) ? data[field] : undefined;
  return isRecord(value) ? Object.keys(value) : [];
}

/** The templates in `data` that have an upgrade, however that field was typed. */
function upgradable(data: unknown): string[] {
  const templates = isRecord(data) ? data.cardTemplates : undefined;
  return keysAt(data, "cardTemplates").filter((id) => keysAt(templates, id).some((key) => foldName(key) === "upgrade"));
}

/** All that a `cards.json` may name or, with the world that it adds to, a scenario. */
export function namesFor(data: unknown, tags: readonly string[], base?: World): Names {
  const trim = (name: string): string => name.trim();
  const declared = (field: string, inBase: object = {}): string[] => [
    ...Object.keys(inBase),
    ...keysAt(data, field).map(trim),
  ];
  return {
    card: [
      ...declared("cardTemplates", { ...SHARED_TEMPLATES, ...base?.templates }),
      ...upgradable(data).map(trim).map(upgradedId),
    ],
    pool: declared("boonPools", base?.boonPools),
    counter: [...declared("counters", base?.counters), ...BUILT_IN.keys()],
    mark: [...declared("marks", base?.marks), COUNT, TWIN],
    keyword: [...tags.map(trim), ...KEYWORDS],
  };
}

/** Names are matched whatever their case and spacing, so two that differ only in those would be ambiguous. */
export function checkDistinct(names: readonly string[]): Problem[] {
  // The schema drops this key in silence.
  const reserved = names.includes("__proto__") ? [errorAt(["__proto__"], OF_WORLD.reservedName)] : [];
  const twins = [...Map.groupBy(names, foldName).values()].flatMap(([first, ...rest]) =>
    rest.map((name) => errorAt([name], OF_WORLD.alikeNames(name, String(first)))),
  );
  return [...reserved, ...twins];
}

function checkNotShared(cards: readonly string[]): Problem[] {
  const shared = new Set(Object.keys(SHARED_TEMPLATES).map(foldName));
  return cards.filter((name) => shared.has(foldName(name))).map((name) => errorAt([name], OF_WORLD.sharedName(name)));
}

function checkNotUpgrades(cards: readonly string[], bases: readonly string[]): Problem[] {
  const taken = new Map(bases.map((base) => [foldName(upgradedId(base.trim())), base]));
  return cards.flatMap((name) => {
    const base = taken.get(foldName(name));
    return base === undefined ? [] : [errorAt([name], OF_WORLD.upgradesName(name, base))];
  });
}

/** The names that a `cards.json` or a scenario gives to things. */
export function checkNaming(data: unknown): Problem[] {
  const cards = keysAt(data, "cardTemplates");
  return [
    ...["cardTemplates", "boonPools", "counters", "marks"].flatMap((field) =>
      under([field], checkDistinct(keysAt(data, field))),
    ),
    ...under(["cardTemplates"], [...checkNotShared(cards), ...checkNotUpgrades(cards, upgradable(data))]),
  ];
}

export function checkTags(tags: readonly string[]): Problem[] {
  const taken = new Set(TAGS.map(foldName));
  return tags.flatMap((tag, index) => {
    if (taken.has(foldName(tag))) return [errorAt([index], OF_WORLD.tagTaken(tag))];
    taken.add(foldName(tag));
    return [];
  });
}

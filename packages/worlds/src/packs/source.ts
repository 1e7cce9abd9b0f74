// What both kinds of pack share: their two files, read with the names of what they extend.

import {
  checkNesting,
  errorAt,
  MOST_COUNTERS,
  MOST_MARKS,
  type Problem,
  type Stamp,
  type Template,
  tagsSchema,
  under,
  type World,
  warningAt,
} from "@walkers-wake/engine";
import { own } from "@walkers-wake/progression";
import type * as z from "zod";
import { gamePicturePath } from "../game-pictures.ts";
import { foldName, isRecord, type Names, respellKeys, speller } from "../json/respell.ts";
import { HINTS } from "../messages/hints.ts";
import { OF_PACKS } from "../messages/packs.ts";
import { CARD_LIMITS } from "../schema/cards.ts";
import { missingPicture } from "../validate/art.ts";
import type { Fixes } from "../validate/hints.ts";
import { checkNaming, checkTags, keysAt, namesFor } from "../validate/names.ts";
import { readSource } from "../validate/source.ts";
import { lentKey } from "./keys.ts";
import {
  ONLY_FOR,
  type PackCards,
  type PackProblem,
  type PackSource,
  type Placing,
  packCardsSchema,
  packSchema,
  THE_JOURNEY,
} from "./schema.ts";

export type Findings = Partial<Record<PackProblem["part"], readonly Problem[]>>;

export interface Reading {
  /** They hold stand-ins where the files are wrong. Their cards and encounters have the keys that they have in play. */
  readonly value: { readonly placing: Placing; readonly cards: PackCards; readonly stamp: Stamp } | null;
  /** The paths of the pictures that it uses, by those keys. */
  readonly assets: Record<string, string>;
  /** The files' own problems and then these, each with its likely fix. */
  report(more?: Findings): PackProblem[];
}

const MOST_NAMES = {
  cards: {
    cardTemplates: CARD_LIMITS.templates,
    boonPools: CARD_LIMITS.pools,
    counters: MOST_COUNTERS,
    marks: MOST_MARKS,
  },
  pack: { encounters: 50, decks: 6 },
};

const FIXES: Fixes = {
  card: [HINTS.addPackCard, "unknownCard"],
  pool: [HINTS.addPackPool, "unknownPool"],
};

function withFieldsOf(schema: z.ZodObject, data: unknown): unknown {
  return isRecord(data) ? respellKeys(data, speller(Object.keys(schema.shape))) : data;
}

function checkSize(part: PackProblem["part"], data: unknown): PackProblem[] {
  const counts = Object.entries(MOST_NAMES[part]).flatMap(([field, most]) => {
    const { length } = keysAt(data, field);
    return length > most ? [errorAt([field], OF_PACKS.tooManyNames(field, most, length))] : [];
  });
  return [...checkNesting(data), ...counts].map((problem) => ({ ...problem, part }));
}

function checkKind(part: PackProblem["part"], data: unknown, isJourneys: boolean): Problem[] {
  return ONLY_FOR[isJourneys ? "world" : "journey"][part].flatMap((field) =>
    Object.keys(Object(own(Object(data), field) ?? [])).length > 0
      ? errorAt([field], isJourneys ? OF_PACKS.onlyForWorlds(field) : OF_PACKS.onlyForJourney(field, THE_JOURNEY))
      : [],
  );
}

/** All that a pack's files may name. `cards` is its `cards.json`, as typed. */
function namesInPack(cards: unknown, base: World | undefined): Names {
  const typed = withFieldsOf(packCardsSchema, cards);
  const tags = tagsSchema.safeParse(isRecord(typed) && typed.keywords).data ?? [];
  return namesFor(typed, [...(base?.tags ?? []), ...tags], base);
}

/** A card that replaces one of `base` takes its name as that spells it, and its picture unless it names another. */
function overBase(templates: Record<string, Template>, base: World | undefined): Record<string, Template> {
  const entries = Object.entries(templates).map(([id, template]) => {
    const { insetKey = own(base?.templates ?? {}, id)?.insetKey } = template;
    return [id, insetKey === undefined ? template : { ...template, insetKey }];
  });
  return Object.fromEntries(entries);
}

/** Declares each of `base`'s names as that spells it, so that one in another letter case replaces it too. */
function declaredOver(data: unknown, base: World | undefined): unknown {
  if (!isRecord(data) || !base) return data;
  const known = {
    cardTemplates: base.templates,
    boonPools: base.boonPools,
    counters: base.counters,
    marks: base.marks,
  };
  const fields = Object.entries(known).flatMap(([field, names = {}]) => {
    const written = data[field];
    return isRecord(written) ? [[field, respellKeys(written, speller(Object.keys(names)))]] : [];
  });
  return { ...data, ...Object.fromEntries(fields) };
}

/** Without `base`, only the shape is checked. */
export function readPackSource({ pack, cards: data = {}, version, pictures }: PackSource, base?: World): Reading {
  const [typedPack, typedCards] = [
    withFieldsOf(packSchema, pack),
    declaredOver(withFieldsOf(packCardsSchema, data), base),
  ];
  const assets: Record<string, string> = {};
  const tooLarge = [...checkSize("pack", typedPack), ...checkSize("cards", typedCards)];
  if (tooLarge.length > 0) return { value: null, assets, report: () => tooLarge };
  const names = namesInPack(typedCards, base);
  const sources = {
    pack: readSource(packSchema, typedPack, names, FIXES),
    cards: readSource(packCardsSchema, typedCards, names),
  };
  const [placing, cards] = [sources.pack.value, sources.cards.value];
  const isJourneys = placing?.extends === THE_JOURNEY;
  const found = {
    pack: placing ? checkKind("pack", typedPack, isJourneys) : [],
    cards: [
      ...(placing ? checkKind("cards", typedCards, isJourneys) : []),
      ...checkNaming(typedCards),
      ...under(["keywords"], checkTags(cards?.keywords ?? [])),
    ],
  };
  const report: Reading["report"] = (more = {}) =>
    (["pack", "cards"] as const).flatMap((part) =>
      sources[part].report([...found[part], ...(more[part] ?? [])]).map((problem) => ({ ...problem, part })),
    );
  if (!placing || !cards) return { value: null, assets, report };

  const inBase = new Set(Object.values(base?.templates ?? {}).map(({ insetKey }) => insetKey));
  function pictured<T extends { insetKey?: string }>(thing: T, problems: Problem[], at: string[]): T {
    const { insetKey: key } = thing;
    const path = key && own(pictures, foldName(key));
    if (key && path) {
      const insetKey = lentKey(placing?.packId ?? "", key);
      assets[insetKey] = path;
      return { ...thing, insetKey };
    }
    const isGames = inBase.has(key) || gamePicturePath(key ?? "");
    if (key && base && !isGames) problems.push(warningAt([...at, "insetKey"], ...missingPicture(key)));
    return thing;
  }
  const templates = Object.entries(cards.cardTemplates).map(([id, template]) => {
    const [at, { upgrade }] = [["cardTemplates", id], template];
    const better = upgrade && { upgrade: pictured(upgrade, found.cards, [...at, "upgrade"]) };
    return [id, { ...pictured(template, found.cards, at), ...better }];
  });
  const encounters = Object.entries(placing.encounters ?? {}).map(([name, each]) => [
    name,
    pictured(each, found.pack, ["encounters", name]),
  ]);
  const value = {
    placing: { ...placing, encounters: Object.fromEntries(encounters) },
    cards: { ...cards, cardTemplates: overBase(Object.fromEntries(templates), base) },
    stamp: { id: placing.packId, name: placing.name, ...(version && { version }) },
  };
  return { value, assets, report };
}

import { CONCEALED, errorAt, type Problem, TAGS } from "@walkers-wake/engine";
import { foldName, isRecord, type Names } from "../json/respell.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";

const KEYWORDS = [...TAGS, CONCEALED, ...Array.from({ length: 99 }, (_, index) => `${CONCEALED}:${index + 1}`)];

/** The keys of `data[field]`, as they were typed. */
export function keysAt(data: unknown, field: string): string[] {
  const value = isRecord(data) ? data[field] : undefined;
  return isRecord(value) ? Object.keys(value) : [];
}

export function namesFor(cards: readonly string[], pools: readonly string[], tags: readonly string[]): Names {
  const trim = (name: string): string => name.trim();
  return {
    card: [...Object.keys(SHARED_TEMPLATES), ...cards.map(trim)],
    pool: pools.map(trim),
    keyword: [...tags.map(trim), ...KEYWORDS],
  };
}

/** Names are matched whatever their case and spacing, so two that differ only in those would be ambiguous. */
export function checkDistinct(names: readonly string[]): Problem[] {
  // The schema drops this key in silence.
  const reserved = names.includes("__proto__") ? [errorAt(["__proto__"], "This name is reserved. Choose another")] : [];
  const twins = [...Map.groupBy(names, foldName).values()].flatMap(([first, ...rest]) =>
    rest.map((name) => errorAt([name], `"${name}" and "${first}" differ only in letter case or spacing. Rename one`)),
  );
  return [...reserved, ...twins];
}

export function checkNotShared(cards: readonly string[]): Problem[] {
  const shared = new Set(Object.keys(SHARED_TEMPLATES).map(foldName));
  return cards
    .filter((name) => shared.has(foldName(name)))
    .map((name) => errorAt([name], `"${name}" is a shared card, and cannot be redefined. Give yours another name`));
}

export function checkTags(tags: readonly string[]): Problem[] {
  const taken = new Set(TAGS.map(foldName));
  return tags.flatMap((tag, index) => {
    if (taken.has(foldName(tag))) return [errorAt([index], `"${tag}" is a keyword already. Remove it from this list`)];
    taken.add(foldName(tag));
    return [];
  });
}

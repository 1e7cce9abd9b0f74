import { rememberedFor } from "./remembered.ts";

export const TAGS: readonly string[] = ["Obstructed", "Slow", "Creature", "Spore"];
export const CONCEALED = "Concealed";

const DEPTH_PREFIX = `${CONCEALED}:`;

interface Keyworded {
  readonly keywords: readonly string[];
}

interface Reading {
  readonly depth: number;
  readonly words: ReadonlySet<string>;
}

/** Searching a frozen array is slow, and these are asked on nearly every step. */
const read = rememberedFor((template: Keyworded): Reading => {
  const concealed = template.keywords.find((keyword) => keyword.startsWith(DEPTH_PREFIX));
  const depth = concealed ? Number(concealed.slice(DEPTH_PREFIX.length)) : 0;
  return { depth, words: new Set(depth > 0 ? [...template.keywords, CONCEALED] : template.keywords) };
});

/** The N of `Concealed:N`, or 0 without it. */
export const depthOf = (template: Keyworded): number => read(template).depth;

/** With `Concealed` among them, if it has a depth. */
export const keywordsOf = (template: Keyworded): ReadonlySet<string> => read(template).words;

export const hasKeyword = (template: Keyworded, keyword: string): boolean => keywordsOf(template).has(keyword);

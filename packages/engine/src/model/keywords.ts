export const TAGS: readonly string[] = ["Obstructed", "Slow", "Creature", "Spore"];
export const CONCEALED = "Concealed";

const DEPTH_PREFIX = `${CONCEALED}:`;

interface Keyworded {
  readonly keywords: readonly string[];
}

/** The N of `Concealed:N`, or 0 without it. */
export function depthOf({ keywords }: Keyworded): number {
  for (const keyword of keywords)
    if (keyword.startsWith(DEPTH_PREFIX)) return Number(keyword.slice(DEPTH_PREFIX.length));
  return 0;
}

export function hasKeyword(template: Keyworded, keyword: string): boolean {
  return keyword === CONCEALED ? depthOf(template) > 0 : template.keywords.includes(keyword);
}

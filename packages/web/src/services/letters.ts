/** All that the game's own words need, as ranges of code points. A first visit waits for only these of each font. */
const COMMON: readonly (readonly [number, number])[] = [
  [0, 0xa0],
  ...[..."«·»×÷–—‘’“”…‹›→−"].map((letter) => [letter.charCodeAt(0), letter.charCodeAt(0)] as const),
];

/** The fonts' Latin range ends among the mathematical signs. */
const LAST = 0x22ff;

/** Each font is two files: the common letters, and the others that it has. */
export const LETTERS = {
  common: COMMON,
  rare: COMMON.map(([, last], place) => [last + 1, (COMMON[place + 1]?.[0] ?? LAST + 1) - 1] as const).filter(
    ([first, last]) => first <= last,
  ),
};

export function hasRareLetter(text: string): boolean {
  const codes = text.match(/[^\0-~]/g)?.map((letter) => letter.charCodeAt(0)) ?? [];
  return codes.some((code) => LETTERS.rare.some(([first, last]) => code >= first && code <= last));
}

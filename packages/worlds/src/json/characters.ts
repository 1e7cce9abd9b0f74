import { foreignName, type Impostor, impostorName } from "../messages/json.ts";

/** What word processors, chats and keyboards put in place of plain characters. */
const IMPOSTORS: readonly (readonly [match: RegExp, kind: Impostor])[] = [
  [/[“”„‟«»″＂]/, "quote"],
  [/[‘’‚‛ʼ]/, "apostrophe"],
  [/[\u00A0\u2007\u202F]/, "noBreak"],
  [/\u200B/, "zeroWidth"],
  [/\u00AD/, "softHyphen"],
  [/\uFEFF/, "byteOrder"],
  [/\t/, "tab"],
  [/\p{Zs}/u, "space"],
  [/[\p{Pd}−]/u, "dash"],
  [/[\uFF01-\uFF5E、]/, "fullWidth"],
  [/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Zl}\p{Zp}]/u, "invisible"],
];

interface Oddity {
  readonly index: number;
  readonly kind: Impostor;
  readonly character: string;
}

/** The characters of `text` that cannot be seen, or that pass for others. */
export function findOddities(text: string): Oddity[] {
  return [...text.matchAll(/[^ -~\r\n]/gu)].flatMap(({ 0: character, index }) => {
    const [, kind] = IMPOSTORS.find(([match]) => match.test(character)) ?? [];
    return kind ? [{ index, kind, character }] : [];
  });
}

/** A character that `word` has and `other` lacks, and that a reader would not notice. */
export function hiddenIn(word: string, other = ""): string | undefined {
  const own = [...word].filter((character) => !other.includes(character)).join("");
  const foreign = /[a-z]/i.test(word) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.exec(own)?.[0];
  const [odd] = findOddities(own);
  if (odd) return impostorName(odd.kind, odd.character);
  return foreign ? foreignName(foreign) : undefined;
}

/** What word processors, chats and keyboards put in place of plain characters, with what was meant, if anything. */
const IMPOSTORS: readonly (readonly [match: RegExp, name: string, plain?: string])[] = [
  [/[“”„‟«»″＂]/, "a curly quote", 'a straight "'],
  [/[‘’‚‛ʼ]/, "a curly apostrophe", "a straight '"],
  [/[\u00A0\u2007\u202F]/, "a no-break space", "a plain space"],
  [/\u200B/, "a zero-width space"],
  [/\u00AD/, "a soft hyphen"],
  [/\uFEFF/, "a byte-order mark"],
  [/\t/, "a tab", "a plain space"],
  [/\p{Zs}/u, "an unusual space", "a plain space"],
  [/[\p{Pd}−]/u, "a typographic dash", "a plain -"],
  [/[\uFF01-\uFF5E、]/, "a full-width character", "the plain one"],
  [/[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Zl}\p{Zp}]/u, "an invisible character"],
];

interface Oddity {
  readonly index: number;
  /** Such as `a no-break space (U+00A0)`. */
  readonly name: string;
  readonly fix: string;
}

function codeOf(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** The characters of `text` that cannot be seen, or that pass for others. */
export function findOddities(text: string): Oddity[] {
  return [...text.matchAll(/[^ -~\r\n]/gu)].flatMap(({ 0: character, index }) => {
    const [, name, plain] = IMPOSTORS.find(([match]) => match.test(character)) ?? [];
    const fix = plain ? `Type ${plain} in its place` : "Delete it";
    return name ? [{ index, name: `${name} (${codeOf(character)})`, fix }] : [];
  });
}

/** A character that `word` has and `other` lacks, and that a reader would not notice. */
export function hiddenIn(word: string, other = ""): string | undefined {
  const own = [...word].filter((character) => !other.includes(character)).join("");
  const foreign = /[a-z]/i.test(word) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.exec(own)?.[0];
  return findOddities(own)[0]?.name ?? (foreign ? `"${foreign}" of another alphabet (${codeOf(foreign)})` : undefined);
}

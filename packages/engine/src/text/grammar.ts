// The rules of English. Nothing else works out a capital, a full stop, a plural or an article.
import { formatLine, joinLines, type Line, line } from "./line.ts";

/** A card's name keeps its own letter case. */
export function capital(words: Line): Line {
  const [first, ...rest] = words;
  if (!first || first.card) return words;
  return [{ ...first, text: first.text.replace(/^./u, (letter) => letter.toUpperCase()) }, ...rest];
}

/** A clause, made to stand alone. This is the last thing done to it. */
export function sentence(clause: Line): Line {
  return capital(line`${clause}.`);
}

/** Several sentences that end a longer one, which gives the last its full stop. */
export function passage(clauses: readonly Line[]): Line {
  return joinLines(clauses.map(capital), ". ");
}

/** With a full stop, unless it has one: a world's own help may be written either way. */
export function stopped(words: Line): Line {
  return /[.…]$/.test(words.at(-1)?.text ?? "") ? words : line`${words}.`;
}

/** A card's name takes none. It goes by spelling, as the first word may be a tag from a mod. */
export function withArticle(words: Line): Line {
  const [first] = words;
  return !first || first.card ? words : line`${/^[aeiou]/i.test(first.text) ? "an" : "a"} ${words}`;
}

const PLURALS: ReadonlyMap<string, string> = new Map([
  ["card or hazard", "cards and hazards"],
  ["snatch", "snatches"],
  ["due snatch", "due snatches"],
]);

export function inflected(noun: string, isPlural: boolean): string {
  return isPlural ? (PLURALS.get(noun) ?? `${noun}s`) : noun;
}

/** "1 card", "2 cards". */
export function counted(count: number | string, noun: string, plural = inflected(noun, true)): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** "a card", "2 cards". */
export function some(count: number | string, noun: string): string {
  return count === 1 ? formatLine(withArticle(line`${noun}`)) : counted(count, noun);
}

/** "once", "twice", "3 times". */
export function formatTimes(count: number | string): string {
  return count === 1 ? "once" : count === 2 ? "twice" : counted(count, "time");
}

/** "2", "−2". */
export function formatNumber(number: number): string {
  return number < 0 ? `−${-number}` : `${number}`;
}

/** "+2", "0", "−2". */
export function formatSigned(number: number): string {
  return number > 0 ? `+${number}` : formatNumber(number);
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** "first", "third", "21st". */
export function ordinal(place: number): string {
  const ending = (): string => ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th";
  return ORDINALS[place - 1] ?? `${place}${ending()}`;
}

/** "2", "up to 2", "1 or 2", "1 to 3". */
export function formatRange(min: number | string, max: number | string): string {
  if (min === max) return String(max);
  return min === 0 ? `up to ${max}` : `${min} ${max === Number(min) + 1 ? "or" : "to"} ${max}`;
}

/** "3 or more", "3 or less", "2 to 4". */
export function formatBounds(least: number, most: number | undefined, less = "less"): string {
  if (most === undefined) return `${least} or more`;
  return least === 0 && most > 0 ? `${most} or ${less}` : formatRange(least, most);
}

export function countedRange(min: number | string, max: number | string, noun: string): string {
  return `${formatRange(min, max)} ${inflected(noun, max !== 1)}`;
}

export const ICONS = [
  "progress",
  "hp",
  "energy",
  "heat",
  "light",
  "brace",
  "freeze",
  "thaw",
  "draw",
  "discard",
  "destroy",
  "snatch",
  "hazard",
  "gain",
  "return",
  "exile",
  "door",
  "conceal",
  "timer",
  ...["mark", "keepsake", "upgrade", "intent", "held", "rules"],
  // These have no meaning of their own, and are there for a world's counters and marks.
  ...["counter", "drop", "bell", "bolt", "coin", "eye", "gear", "leaf", "moon", "skull", "star", "wave"],
] as const;
export type Icon = (typeof ICONS)[number];

/** A run of words. An icon only ever accompanies words, so the text alone says everything. */
export interface Span {
  readonly text: string;
  readonly icon?: Icon;
  /** The template that these words name. */
  readonly card?: string;
  /** Whether it names a counter or a mark that a world declares, whose icon may be borrowed from any other word. */
  readonly isDeclared?: boolean;
  /** Whether it is a present value, and no part of what is printed. */
  readonly isLive?: boolean;
}

export type Line = readonly Span[];

export function term(icon: Icon, text: string): Span {
  return { text, icon };
}

/** A template literal that keeps its spans: line`Gain ${term("heat", "2 Heat")}.` */
export function line(words: TemplateStringsArray, ...parts: (Span | Line | string | number)[]): Line {
  return words
    .flatMap((text, index): Line => {
      const part = parts[index] ?? [];
      return [{ text }, ...(typeof part === "object" ? [part].flat() : [{ text: String(part) }])];
    })
    .filter((span) => span.text !== "");
}

export function joinLines(lines: readonly Line[], separator: string, lastSeparator = separator): Line {
  return lines.flatMap((next, index) =>
    index === 0 ? next : [{ text: index === lines.length - 1 ? lastSeparator : separator }, ...next],
  );
}

export function formatLine(spans: Line): string {
  return spans.map((span) => span.text).join("");
}

function recased(spans: Line, recase: (letter: string) => string): Line {
  const [first, ...rest] = spans;
  return !first || first.card ? spans : [{ ...first, text: first.text.replace(/^./u, recase) }, ...rest];
}

export function capital(spans: Line): Line {
  return recased(spans, (letter) => letter.toUpperCase());
}

/** A sentence without its capital and its full stop, which is always a part of its last span. */
export function unstopped(sentence: Line): Line {
  const last = sentence.at(-1);
  const bare = last ? line`${sentence.slice(0, -1)}${{ ...last, text: last.text.slice(0, -1) }}` : sentence;
  return recased(bare, (letter) => letter.toLowerCase());
}

/** "1 card", "2 cards". */
export function counted(count: number | string, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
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
  return `${formatRange(min, max)} ${noun}${max === 1 ? "" : "s"}`;
}

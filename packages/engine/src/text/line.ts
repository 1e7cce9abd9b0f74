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
] as const;
export type Icon = (typeof ICONS)[number];

/** A run of words. An icon only ever accompanies words, so the text alone says everything. */
export interface Span {
  readonly text: string;
  readonly icon?: Icon;
  /** The template that these words name. */
  readonly card?: string;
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

/** "1 card", "2 cards". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "2", "up to 2", "1 or 2", "1 to 3". */
function formatRange(min: number, max: number): string {
  if (min === max) return String(max);
  return min === 0 ? `up to ${max}` : `${min} ${max === min + 1 ? "or" : "to"} ${max}`;
}

export function countedRange(min: number, max: number, noun: string): string {
  return `${formatRange(min, max)} ${noun}${max === 1 ? "" : "s"}`;
}

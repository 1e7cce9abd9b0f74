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
  /** The counter or the mark that these words name. */
  readonly named?: string;
  /** Whether it names a counter or a mark that a world declares, whose icon may be borrowed from any other word. */
  readonly isDeclared?: boolean;
  /** Whether it is a present value, and no part of what is printed. */
  readonly isLive?: boolean;
  /** For an amount of what needs no number, such as "2 Heat": that noun alone. */
  readonly stuff?: string;
  /** What it says will happen. A card's rules and a preview that have the same fact say the same, in other words. */
  readonly fact?: string;
  /** What the words around it must know of it: that it stands for a card, opens a lasting power, or returns from one. */
  readonly role?: "pronoun" | "lasting" | "resuming";
}

export type Line = readonly Span[];

export function term(icon: Icon, text: string): Span {
  return { text, icon };
}

/** A template literal that keeps its spans: line`gain ${term("heat", "2 Heat")}`. */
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

/** "2 Heat", or "Heat". */
export function stuffTerm(icon: Icon, stuff: string, amount?: number | string): Span {
  return amount === undefined ? term(icon, stuff) : { ...term(icon, `${amount} ${stuff}`), stuff };
}

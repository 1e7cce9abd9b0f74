import { type Icon, joinLines, timerOf, timerTrait, type World } from "@walkers-wake/engine";
import type { Counters } from "../face.ts";
import type { Size } from "../geometry.ts";
import { kindOf, type Sheet } from "../sheet.ts";
import { intentBadge, isUrgent, markBadges, soonest } from "./labels.ts";
import { fitLabel, type Ruler } from "./ruler.ts";
import { heightOf, ICON_WIDTH, type StyledSpan, type TextBlock, wrap } from "./wrap.ts";

export const PADDING = 5;
const LEAST_HEADER = 17;
/** The least height of a strip, and the height that gives it one more line of the smallest rules. */
export const [STRIP_HEIGHT, STRIP_STEP] = [45, 15];
/** Each height that a strip may need. */
export const STRIP_HEIGHTS = Array.from({ length: 7 }, (_, steps) => STRIP_HEIGHT + steps * STRIP_STEP);

/** It lies in the top corner of the picture. */
export const COPIES_BADGE = { width: 26, height: 15 };

export interface Badge {
  readonly icon: Icon;
  readonly text: string;
  /** Whether it is about to run out. */
  readonly isLit: boolean;
  readonly width: number;
}

/** Where the parts of a card that lies on its side go. Its first line holds the cost, name, traits and badges. */
export interface StripPlan {
  readonly header: number;
  readonly picture: number;
  readonly name: { readonly text: string; readonly size: number; readonly x: number; readonly isCut: boolean };
  /** Null if they lead the rules instead, for want of room. */
  readonly traits: { readonly text: string; readonly size: number; readonly x: number } | null;
  readonly badges: readonly Badge[];
  readonly badgeSize: number;
  /** Set where the badges would cut the name short, and so have the last line to themselves. */
  readonly isStacked: boolean;
  /** The rules at a size of type, each hook on its own line or all run together. Null if they do not fit. With `isClearest`, only the clearest way to run them together is tried. */
  rules(fontSize: number, isApart: boolean, isClearest?: boolean): TextBlock | null;
}

/** The first line and the picture grow only as the rules gain a line, so a taller strip never holds less. */
export function stripParts({ width, height }: Size): Pick<StripPlan, "header" | "picture"> {
  const steps = Math.max(0, Math.floor((height - STRIP_HEIGHT) / STRIP_STEP));
  return {
    header: Math.min(LEAST_HEADER + steps * 1.5, 26),
    picture: Math.round(Math.max(42, Math.min(50 + steps * 12, width * 0.25))),
  };
}

function paragraphsOf({ text }: Sheet): StyledSpan[][] {
  return soonest(text).map((section, place) => {
    const { hook, label, sentences } = section;
    const badge = intentBadge(section, place);
    const lead: StyledSpan[] = label
      ? [{ text: `${label}:`, label: isUrgent(hook) ? "urgent" : "plain", isHeading: true }, { text: " " }]
      : [];
    return [...(badge.length > 0 ? badge : lead), ...joinLines(sentences, " ")];
  });
}

type Paragraphs = readonly (readonly StyledSpan[])[];

/** The ways to run hooks together, the clearest first. A badge just before a label would read as a part of it. */
function runTogether(marks: readonly StyledSpan[], hooks: Paragraphs): Paragraphs[] {
  const run: readonly StyledSpan[] = joinLines(hooks, " ");
  const tidy = run.map((span) => (span.isHeading ? { ...span, isUnbroken: true } : span));
  if (marks.length === 0) return [[tidy], [run]];
  return [
    [marks, tidy],
    [joinLines([marks, tidy], " · ")],
    [joinLines([marks, run], " · ")],
    [joinLines([marks, run], " ")],
  ];
}

function badgesOf(ruler: Ruler, { progress, timer, frost }: Counters, cost: number | string, size: number): Badge[] {
  const all = [
    { count: progress, icon: "progress", text: `${progress}/${cost}`, isLit: false },
    { count: frost, icon: "freeze", text: String(frost), isLit: true },
    { count: timer, icon: "timer", text: String(timer), isLit: timer === 1 },
  ] as const;
  return all
    .filter(({ count }) => count > 0)
    .map(({ icon, text, isLit }) => ({ icon, text, isLit, width: ruler(text, size, "bold") + ICON_WIDTH * size + 8 }));
}

export function planStrip(ruler: Ruler, world: World, sheet: Sheet, size: Size, counters: Counters): StripPlan {
  const plan = planWith(ruler, world, sheet, size, counters, stripParts(size).header);
  if (!plan.name.isCut) return plan;
  // A lower first line has smaller badges, which leave more of it to a long name.
  const lower = planWith(ruler, world, sheet, size, counters, LEAST_HEADER);
  const canStack = lower.badges.length > 0 && sheet.marks.length === 0;
  return lower.name.isCut && canStack ? planWith(ruler, world, sheet, size, counters, LEAST_HEADER, true) : lower;
}

function planWith(
  ruler: Ruler,
  world: World,
  sheet: Sheet,
  size: Size,
  counters: Counters,
  header: number,
  isStacked = false,
): StripPlan {
  const { picture } = stripParts(size);
  const badgeSize = header * 0.7;
  const badges = badgesOf(ruler, counters, sheet.cost?.now ?? 0, badgeSize);
  const x = picture + PADDING + (sheet.cost ? header + 2 : 0);
  const end = size.width - 3 - (isStacked ? 0 : badges.reduce((sum, { width }) => sum + width + 2, 0));
  const whole = sheet.name.toUpperCase();
  const name = fitLabel(ruler, whole, end - x - 2, header * 0.84);
  // A badge tells the timer of a card in hand.
  const timer = counters.timer ? timerTrait(timerOf(sheet.template) ?? 0) : null;
  const text = sheet.traits.filter((trait) => trait !== timer).join(" · ");
  const traits = { text, size: Math.max(11, header * 0.56), x: x + ruler(name.text, name.size, "display") + 7 };
  const isBeside = text === "" || traits.x + ruler(text, traits.size, "bold") <= end;
  const lead: StyledSpan[][] = isBeside
    ? []
    : [[{ text: `${text}.`, label: kindOf(sheet) === "world" ? "urgent" : "plain" }]];
  const [marks, hooks] = [markBadges(world, sheet), [...lead, ...paragraphsOf(sheet)]];
  const width = size.width - picture - PADDING - 3;
  const fitted = (paragraphs: Paragraphs, fontSize: number): TextBlock | null => {
    const block = wrap(
      ruler,
      paragraphs.filter((spans) => spans.length > 0),
      fontSize,
      width,
      0,
      false,
    );
    const isWithin =
      heightOf(block) <= size.height - header * (isStacked ? 2 : 1) - 2 &&
      block.rows.every((row) => row.width <= width);
    return isWithin ? block : null;
  };
  return {
    ...{
      header,
      picture,
      badges,
      badgeSize,
      isStacked,
      name: { ...name, x, isCut: name.text !== whole },
      traits: isBeside ? traits : null,
    },
    rules(fontSize, isApart, isClearest = false) {
      if (isApart) return fitted([marks, ...hooks], fontSize);
      const ways = runTogether(marks, hooks).slice(0, isClearest ? 1 : undefined);
      return ways.reduce<TextBlock | null>((block, way) => block ?? fitted(way, fontSize), null);
    },
  };
}

import {
  cardText,
  cardTraits,
  HOOK_LABELS,
  type Icon,
  joinLines,
  line,
  TIMER,
  templateOf,
  term,
  type World,
} from "@walkers-wake/engine";
import type { Counters, Face } from "../face.ts";
import type { Size } from "../geometry.ts";
import { fitLabel, type Ruler } from "./ruler.ts";
import { heightOf, ICON_WIDTH, type StyledSpan, type TextBlock, wrap } from "./wrap.ts";

export const PADDING = 5;
const LEAST_HEADER = 17;
/** The least height of a strip, and the height that gives it one more line of the smallest rules. */
export const [STRIP_HEIGHT, STRIP_STEP] = [45, 15];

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
  /** The rules at a size of type, each hook on its own line or all run together. Null if they do not fit. */
  rules(fontSize: number, isApart: boolean): TextBlock | null;
}

/** The first line and the picture grow only as the rules gain a line, so a taller strip never holds less. */
export function stripParts({ width, height }: Size): Pick<StripPlan, "header" | "picture"> {
  const steps = Math.max(0, Math.floor((height - STRIP_HEIGHT) / STRIP_STEP));
  return {
    header: Math.min(LEAST_HEADER + steps * 1.5, 26),
    picture: Math.round(Math.max(42, Math.min(50 + steps * 12, width * 0.25))),
  };
}

function paragraphsOf(world: World, face: Face): StyledSpan[][] {
  if (typeof face === "number")
    return [[...line`Seen with ${term("light", `${face} Light`)}. It can be discarded blind.`]];
  return cardText(world, face).map(({ hook, sentences }) => {
    const label = hook === "onEndOfTurn" || hook === "onHatch" ? "urgent" : "plain";
    const lead: StyledSpan[] = hook ? [{ text: `${HOOK_LABELS[hook]}:`, label }, { text: " " }] : [];
    return [...lead, ...joinLines(sentences, " ")];
  });
}

function badgesOf(ruler: Ruler, { progress, timer, frost }: Counters, cost: number, size: number): Badge[] {
  const all = [
    { count: progress, icon: "progress", text: `${progress}/${cost}`, isLit: false },
    { count: frost, icon: "freeze", text: String(frost), isLit: true },
    { count: timer, icon: "timer", text: String(timer), isLit: timer === 1 },
  ] as const;
  return all
    .filter(({ count }) => count > 0)
    .map(({ icon, text, isLit }) => ({ icon, text, isLit, width: ruler(text, size, "bold") + ICON_WIDTH * size + 8 }));
}

export function planStrip(ruler: Ruler, world: World, face: Face, size: Size, counters: Counters): StripPlan {
  const plan = planWith(ruler, world, face, size, counters, stripParts(size).header);
  // A lower first line has smaller badges, which leave more of it to a long name.
  return plan.name.isCut ? planWith(ruler, world, face, size, counters, LEAST_HEADER) : plan;
}

function planWith(ruler: Ruler, world: World, face: Face, size: Size, counters: Counters, header: number): StripPlan {
  const { picture } = stripParts(size);
  const template = typeof face === "string" ? templateOf(world, face) : null;
  const badgeSize = header * 0.7;
  const badges = badgesOf(ruler, counters, template?.kind === "world" ? template.cost : 0, badgeSize);
  const x = picture + PADDING + (template ? header + 2 : 0);
  const end = size.width - 3 - badges.reduce((sum, { width }) => sum + width + 2, 0);
  const whole = template ? String(face).toUpperCase() : "CONCEALED";
  const name = fitLabel(ruler, whole, end - x - 2, header * 0.84);
  // A badge tells the timer of a card in hand.
  const listed = template ? cardTraits(world, String(face)) : [];
  const text = listed.filter((trait) => !(counters.timer && trait.startsWith(TIMER))).join(" · ");
  const traits = { text, size: Math.max(11, header * 0.56), x: x + ruler(name.text, name.size, "display") + 7 };
  const isBeside = text === "" || traits.x + ruler(text, traits.size, "bold") <= end;
  const lead: StyledSpan[][] = isBeside
    ? []
    : [[{ text: `${text}.`, label: template?.kind === "world" ? "urgent" : "plain" }]];
  const paragraphs = [...lead, ...paragraphsOf(world, face)];
  const width = size.width - picture - PADDING - 3;
  return {
    ...{
      header,
      picture,
      badges,
      badgeSize,
      name: { ...name, x, isCut: name.text !== whole },
      traits: isBeside ? traits : null,
    },
    rules(fontSize, isApart) {
      const block = wrap(ruler, isApart ? paragraphs : [joinLines(paragraphs, " ")], fontSize, width, 0, false);
      const isWithin = heightOf(block) <= size.height - header - 2 && block.rows.every((row) => row.width <= width);
      return isWithin ? block : null;
    },
  };
}

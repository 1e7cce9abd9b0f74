import { formatLine, HOOK_LABELS, type Hook, joinLines, type TextSection } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { clamp, type Rect } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import { MUTED, textFont, withAlpha } from "../style.ts";
import { intentBadge, isUrgent, soonest } from "../text/labels.ts";
import { WORDS } from "../text/words.ts";
import { heightOf, LINE_HEIGHT, type TextBlock, wrap } from "../text/wrap.ts";
import { type Brush, type Lettering, measure, write } from "./brush.ts";
import { paintText, rulerOf } from "./rich-text.ts";

interface Section {
  readonly hook: Hook | null;
  readonly label: string;
  /** Whether it is the next intent, which has a badge for a label, and a ground of its own. */
  readonly isNext: boolean;
  readonly block: TextBlock;
}

/** A card's rules, wrapped to fit. */
interface RulesPlan {
  readonly sections: readonly Section[];
  readonly fontSize: number;
  /** The width of the column of hook labels, or 0 when each label runs into its text. */
  readonly column: number;
  readonly height: number;
}

function labelStyle(fontSize: number): Pick<Lettering, "font" | "spacing"> {
  const size = Math.max(fontSize * 0.72, Math.min(fontSize * 0.86, 9.5), Math.min(fontSize, 9));
  return { font: textFont(size, true), spacing: size * 0.03 };
}

function labelWidth(brush: Brush, label: string, fontSize: number): number {
  return measure(brush, label, labelStyle(fontSize)) + fontSize * 0.42;
}

/** Neighbouring hooks that do the same, as one section under both labels. */
function merged(text: readonly TextSection[]): TextSection[] {
  const words = text.map(({ sentences }) => formatLine(sentences.flat()));
  const pairs = (index: number): boolean =>
    words[index] === words[index + 1] &&
    text[index]?.hook === "onPartialClear" &&
    text[index + 1]?.hook === "onDiscarded";
  return text.flatMap((section, index) => {
    if (pairs(index - 1)) return [];
    return pairs(index)
      ? { ...section, label: WORDS.eitherHook(section.label ?? "", HOOK_LABELS.onDiscarded) }
      : section;
  });
}

function plan(brush: Brush, text: readonly TextSection[], width: number, fontSize: number, roomy: boolean): RulesPlan {
  const widest = HOOK_LABELS.onEndOfTurn.toUpperCase();
  const column = roomy && text.some(({ label }) => label) ? labelWidth(brush, widest, fontSize) + fontSize * 0.2 : 0;
  const sections = (roomy ? text : merged(text)).map((section, place): Section => {
    const { hook, sentences } = section;
    const badge = intentBadge(section, place);
    const isNext = badge.length > 0;
    const label = isNext ? "" : (section.label ?? "").toUpperCase();
    const indent = label && !roomy ? labelWidth(brush, label, fontSize) : 0;
    const paragraphs = roomy && !isNext ? sentences : [[...badge, ...joinLines(sentences, " ")]];
    const block = wrap(rulerOf(brush), paragraphs, fontSize, width - (label ? column : 0), indent);
    return { hook, label, isNext, block };
  });
  const padding = fontSize * (roomy ? 0.6 : 0.34);
  return {
    sections,
    fontSize,
    column,
    height: sections.reduce((sum, { block }) => sum + heightOf(block) + padding, 0),
  };
}

/** The heights that the rules may take, as they leave less and less for the picture. */
export interface Room {
  readonly comfortable: number;
  readonly tight: number;
  readonly most: number;
}

/**
 * The most legible setting that fits: first a sentence to a line, then run together, and only then smaller type.
 * Later intents are left to Inspect before the type gets too small to read.
 */
export function planRules(
  brush: Brush,
  text: readonly TextSection[],
  width: number,
  room: Room,
  scale: number,
): RulesPlan {
  const ideal = scale * clamp(width * (text.some(({ hook }) => hook) ? 0.068 : 0.086), Math.min(12, width * 0.09), 40);
  const roomy = plan(brush, text, width, ideal, true);
  if (roomy.height <= room.comfortable && roomy.column < width * 0.42) return roomy;
  let dense = plan(brush, text, width, ideal, false);
  while (dense.height > (dense.fontSize > LEGIBLE ? room.tight : room.most) && dense.fontSize > 4) {
    if (dense.fontSize <= LEGIBLE && soonest(text).length < text.length)
      return planRules(brush, soonest(text), width, room, scale);
    dense = plan(brush, text, width, Math.ceil(dense.fontSize * 2 - 1) / 2, false);
  }
  return dense;
}

export function paintRules(brush: Brush, look: Look, { sections, fontSize, column }: RulesPlan, box: Rect): void {
  const spare = (box.height - sections.reduce((sum, { block }) => sum + heightOf(block), 0)) / sections.length;
  let { y } = box;
  for (const [index, { hook, label, isNext, block }] of sections.entries()) {
    const top = y + spare / 2;
    if (index > 0) {
      brush.fillStyle = withAlpha(MUTED, 0.22);
      brush.fillRect(box.x, Math.round(y), box.width, 1);
    }
    if (isNext) {
      brush.fillStyle = withAlpha(look.theme.colors.danger, 0.16);
      brush.fillRect(box.x - fontSize * 0.2, y, box.width + fontSize * 0.4, heightOf(block) + spare);
    }
    if (label) {
      const color = isUrgent(hook) ? look.theme.colors.danger : MUTED;
      write(brush, label, box.x, top + fontSize * LINE_HEIGHT * 0.52, {
        ...labelStyle(fontSize),
        color,
      });
    }
    paintText(
      brush,
      look,
      block,
      label ? box.x + column : box.x + (isNext ? 0 : box.width / 2),
      top,
      !label && !isNext,
    );
    y += heightOf(block) + spare;
  }
}

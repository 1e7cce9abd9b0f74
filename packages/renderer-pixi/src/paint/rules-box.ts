import { formatLine, HOOK_LABELS, type Hook, joinLines, type TextSection } from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { clamp, type Rect } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import { MUTED, textFont, withAlpha } from "../style.ts";
import { heightOf, LINE_HEIGHT, type TextBlock, wrap } from "../text/wrap.ts";
import { type Brush, type Lettering, measure, write } from "./brush.ts";
import { paintText, rulerOf } from "./rich-text.ts";

/** A card's rules, wrapped to fit. */
export interface RulesPlan {
  readonly sections: readonly { readonly hook: Hook | null; readonly label: string; readonly block: TextBlock }[];
  readonly fontSize: number;
  /** The width of the column of hook labels, or 0 when each label runs into its text. */
  readonly column: number;
  readonly height: number;
}

function labelStyle(fontSize: number): Pick<Lettering, "font" | "spacing"> {
  const size = Math.max(fontSize * 0.72, Math.min(fontSize * 0.86, 9.5));
  return { font: textFont(size, true), spacing: size * 0.03 };
}

function labelWidth(brush: Brush, label: string, fontSize: number): number {
  return measure(brush, label, labelStyle(fontSize)) + fontSize * 0.42;
}

function labelOf(hooks: readonly (Hook | null)[]): string {
  return hooks
    .map((hook) => (hook ? HOOK_LABELS[hook] : ""))
    .join(" or ")
    .toUpperCase();
}

/** Neighbouring hooks that do the same, as one section under both labels. */
function merged(text: readonly TextSection[]): (TextSection & { label: string })[] {
  const words = text.map(({ sentences }) => formatLine(sentences.flat()));
  const pairs = (index: number): boolean =>
    words[index] === words[index + 1] &&
    text[index]?.hook === "onPartialClear" &&
    text[index + 1]?.hook === "onDiscarded";
  return text.flatMap((section, index) => {
    if (pairs(index - 1)) return [];
    return { ...section, label: labelOf(pairs(index) ? ["onPartialClear", "onDiscarded"] : [section.hook]) };
  });
}

function plan(brush: Brush, text: readonly TextSection[], width: number, fontSize: number, roomy: boolean): RulesPlan {
  const column =
    roomy && text.some(({ hook }) => hook) ? labelWidth(brush, labelOf(["onEndOfTurn"]), fontSize) + fontSize * 0.2 : 0;
  const labelled = roomy ? text.map((section) => ({ ...section, label: labelOf([section.hook]) })) : merged(text);
  const sections = labelled.map(({ hook, label, sentences }) => {
    const indent = hook && !roomy ? labelWidth(brush, label, fontSize) : 0;
    const paragraphs = roomy ? sentences : [joinLines(sentences, " ")];
    return { hook, label, block: wrap(rulerOf(brush), paragraphs, fontSize, width - column, indent) };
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

/** The most legible setting that fits: first a sentence to a line, then run together, and only then smaller type. */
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
    dense = plan(brush, text, width, Math.ceil(dense.fontSize * 2 - 1) / 2, false);
  }
  return dense;
}

export function paintRules(brush: Brush, look: Look, { sections, fontSize, column }: RulesPlan, box: Rect): void {
  const spare = (box.height - sections.reduce((sum, { block }) => sum + heightOf(block), 0)) / sections.length;
  let { y } = box;
  for (const [index, { hook, label, block }] of sections.entries()) {
    const top = y + spare / 2;
    if (index > 0) {
      brush.fillStyle = withAlpha(MUTED, 0.22);
      brush.fillRect(box.x, Math.round(y), box.width, 1);
    }
    if (hook) {
      const color = hook === "onEndOfTurn" || hook === "onHatch" ? look.theme.colors.danger : MUTED;
      write(brush, label, box.x, top + fontSize * LINE_HEIGHT * 0.52, {
        ...labelStyle(fontSize),
        color,
      });
    }
    paintText(brush, look, block, hook ? box.x + column : box.x + box.width / 2, top, !hook);
    y += heightOf(block) + spare;
  }
}

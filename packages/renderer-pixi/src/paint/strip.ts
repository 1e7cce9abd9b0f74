import {
  cardText,
  cardTraits,
  HOOK_LABELS,
  joinLines,
  line,
  type Template,
  type TextSection,
  TIMER,
  templateOf,
  term,
  timerOf,
} from "@walkers-wake/engine";
import type { Look } from "../art.ts";
import { clamp, type Size } from "../geometry.ts";
import { BONE, displayFont, ICE, MUTED, textFont, withAlpha } from "../style.ts";
import { type Brush, cover, measure, shade, write } from "./brush.ts";
import type { Face } from "./card-face.ts";
import { edgeColor, paintCost, paintStock } from "./card-frame.ts";
import { paintIce } from "./ice.ts";
import { heightOf, paintText, type StyledSpan, type TextBlock, wrap } from "./rich-text.ts";
import { LEGIBLE } from "./rules-box.ts";

const PADDING = 6;
/** A picture narrower than this leaves the traits to the first line. */
const TRAITS_WIDTH = 40;
const TRAIT_HEIGHT = 13;

/** The width at the right of a strip's first line that is kept for a badge. */
export const STRIP_BADGE = 88;
/** The same for a timer, which lies to the right of that. */
export const STRIP_TIMER = 39;

export function stripHeader(height: number): number {
  return clamp(height * 0.27, 17, 26);
}

function paragraphsOf(look: Look, sections: readonly TextSection[]): StyledSpan[][] {
  return sections.map(({ hook, sentences }) => {
    const color = hook === "onEndOfTurn" || hook === "onHatch" ? look.theme.colors.danger : MUTED;
    return [...(hook ? [{ text: `${HOOK_LABELS[hook]}:`, color }, { text: " " }] : []), ...joinLines(sentences, " ")];
  });
}

/** The picture gives way first, then the size of the type, then the line for each hook. Null if nothing fits. */
function fit(
  brush: Brush,
  look: Look,
  sections: readonly TextSection[],
  { width, height }: Size,
): { block: TextBlock; picture: number } | null {
  const apart = paragraphsOf(look, sections);
  const pictures = [Math.min(height * 1.25, width * 0.3), Math.min(height * 0.8, width * 0.2), 0];
  const largest = Math.round(clamp(height * 0.2, 13, 17) * look.textScale);
  const settings = [
    ...pictures.slice(0, 2).map((picture, index) => ({
      picture,
      paragraphs: apart,
      smallest: index === 0 ? 12.5 * look.textScale : LEGIBLE,
    })),
    ...pictures.slice(1).map((picture) => ({ picture, paragraphs: [joinLines(apart, " ")], smallest: LEGIBLE })),
  ];
  for (const { picture, paragraphs, smallest } of settings) {
    for (let size = largest; size >= smallest; size -= 0.5) {
      const block = wrap(brush, paragraphs, size, width - picture - PADDING * 2, 0, false);
      if (heightOf(block) <= height - stripHeader(height) - 2) return { block, picture };
    }
  }
  return null;
}

/** Room is short, and the badge tells the timer. */
function traitsOf({ world }: Look, templateId: string): string[] {
  return cardTraits(world, templateId).filter((trait) => !trait.startsWith(TIMER));
}

function traitStyle({ theme }: Look, { kind }: Template, maxWidth: number): Parameters<typeof write>[4] {
  return { font: textFont(LEGIBLE, true), color: kind === "world" ? theme.colors.danger : MUTED, maxWidth };
}

/** They lie along the foot of the picture, where no badge can cover them. */
function paintTraits(brush: Brush, look: Look, templateId: string, picture: Size): void {
  const style = traitStyle(look, templateOf(look.world, templateId), picture.width - 5);
  for (const [row, trait] of traitsOf(look, templateId).reverse().entries()) {
    const top = picture.height - (row + 1) * TRAIT_HEIGHT - 1;
    brush.fillStyle = withAlpha(look.theme.colors.night, 0.92);
    brush.fillRect(0, top, Math.min(picture.width, measure(brush, trait, style) + 8), TRAIT_HEIGHT + 1);
    write(brush, trait, 4, top + TRAIT_HEIGHT / 2, style);
  }
}

function paintFirstLine(
  brush: Brush,
  look: Look,
  name: string,
  template: Template | null,
  left: number,
  { width, height }: Size,
  frozen: boolean,
): void {
  const header = stripHeader(height);
  const middle = header / 2 + 1.5;
  const radius = header * 0.37;
  const start = left + (template ? radius * 2.4 + 5 : 0);
  const room = width - start - (template && timerOf(template) ? STRIP_TIMER + 3 : PADDING);
  const lettering = { font: displayFont(header * 0.84), color: BONE, maxWidth: room };
  write(brush, name.toUpperCase(), start, middle, lettering);
  if (!template) return;
  const used = Math.min(room, measure(brush, name.toUpperCase(), lettering)) + 6;
  if (left < PADDING + TRAITS_WIDTH && room - used > 16)
    write(brush, traitsOf(look, name).join(" · "), start + used, middle + 0.5, traitStyle(look, template, room - used));
  shade(brush, "transparent", 0);
  paintCost(brush, look, template, { x: left + radius * 1.2, y: middle }, radius * 1.08, frozen);
}

/** A card laid on its side, for a phone. Returns the size of its rules text, or 0 if there is no room for that. */
export function paintStrip(brush: Brush, look: Look, face: Face, size: Size, frozen: boolean): number {
  const template = typeof face === "string" ? templateOf(look.world, face) : null;
  const concealed = [
    { hook: null, sentences: [line`Seen with ${term("light", `${face} Light`)}. It can be discarded blind.`] },
  ];
  const fitted = fit(brush, look, typeof face === "string" ? cardText(look.world, face) : concealed, size);
  const picture = {
    x: 0,
    y: 0,
    width: fitted?.picture ?? Math.min(size.height, size.width * 0.25),
    height: size.height,
  };
  paintStock(brush, look, size, frozen ? ICE : edgeColor(look, template?.kind ?? "world"), (rect) => {
    brush.fillStyle = withAlpha(look.theme.colors.night, 0.6);
    brush.fillRect(0, 0, rect.width, rect.height);
    const inset = template ? look.picture(template.insetKey) : look.icon("conceal");
    if (inset && picture.width > 0) cover(brush, inset, picture);
    if (frozen) paintIce(brush, look, rect, picture);
    if (typeof face === "string" && picture.width >= TRAITS_WIDTH) paintTraits(brush, look, face, picture);
    if (frozen) shade(brush, look.theme.colors.night, 4);
    const [left, header] = [picture.width + PADDING, stripHeader(size.height)];
    if (fitted)
      paintText(
        brush,
        look,
        fitted.block,
        left,
        header + (size.height - header - heightOf(fitted.block)) * 0.42,
        false,
      );
    paintFirstLine(brush, look, template ? String(face) : "Concealed", template, left, size, frozen);
  });
  return fitted?.block.fontSize ?? 0;
}

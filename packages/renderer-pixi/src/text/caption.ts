import { clamp, type Rect } from "../geometry.ts";
import { LEGIBLE } from "../layout/layout.ts";
import { estimate } from "./ruler.ts";
import { stripParts } from "./strip-plan.ts";

/** The part of a strip that has no words. Null for a whole card. */
export function stripPicture(card: Rect): Rect | null {
  return card.width > card.height ? { ...card, width: stripParts(card).picture } : null;
}

/** The size of type at which words fit on a picture, even with each on a line of its own. */
export function captionSize(text: string, { width, height }: Rect): number {
  const words = text.toUpperCase().split(" ");
  const widest = Math.max(...words.map((word) => estimate(word, 1, "display")));
  return clamp(Math.min(width / widest, height / words.length), LEGIBLE, 22);
}

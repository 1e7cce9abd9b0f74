// The Journey's own content. It has an export of its own, so that a page that plays no Journey does not load it.
import { deepFreeze } from "@walkers-wake/engine";
import cards from "../content/cards.json";
import keepsakes from "../content/keepsakes.json";
import omens from "../content/omens.json";
import parts from "../content/parts.json";
import rules from "../content/rules.json";
import scenes from "../content/scenes.json";
import { type Book, bookSchema } from "./atlas/book.ts";

export const BOOK: Book = deepFreeze(
  bookSchema.parse({ wares: { ...cards, ...keepsakes }, omens, ...parts, scenes, rules }),
);

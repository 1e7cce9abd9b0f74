// The Omens are also the rules of a single world's depths. They have an export of their own, so that those need no more of the book.
import { deepFreeze } from "@walkers-wake/engine";
import omens from "../content/omens.json";
import { type Book, bookSchema } from "./atlas/book.ts";

export const OMENS: Book["omens"] = deepFreeze(bookSchema.shape.omens.parse(omens));

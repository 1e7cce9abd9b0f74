// The few cards and marks that any world's Memories and Mask may name. Checking a world needs these, and no more of the book.
import { deepFreeze } from "@walkers-wake/engine";
import { extras, marks } from "../content/parts.json";
import { type Book, bookSchema } from "./atlas/book.ts";

export const COMMON_PARTS: Pick<Book, "extras" | "marks"> = deepFreeze(
  bookSchema.pick({ extras: true, marks: true }).parse({ extras, marks }),
);

import { OF_SHAPES } from "../check/messages.ts";
import { z } from "../zod.ts";
import { MAX_AMOUNT, MAX_NAME_LENGTH } from "./limits.ts";

export const countField = z.int().min(0).max(MAX_AMOUNT);
export const amountField = z.int().min(1).max(MAX_AMOUNT);
export const nameField = z.string().trim().min(1).max(MAX_NAME_LENGTH);
/** A picture's key, in any alphabet. It can hold no path or address. Not every editor's JSON Schema knows `\p{L}`. */
export const pictureField = z
  .string()
  .trim()
  .max(100)
  .regex(/^[\w\u00C0-\u1FFF\u3001-\uFDFF-]+$/, OF_SHAPES.badPicture);
export const proseField = z.string().trim().min(1).max(200);

/** `names` says what a string refers to, so that a reader can match it whatever its letter case. */
export const templateField = nameField.meta({ names: "card" });
export const poolField = nameField.meta({ names: "pool" });
export const counterField = nameField.meta({ names: "counter" });
export const markField = nameField.meta({ names: "mark" });
export const keywordField = nameField.meta({ names: "keyword" });

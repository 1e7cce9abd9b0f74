import { nameField } from "@walkers-wake/engine";
import * as z from "zod";
import { OF_FIELDS } from "../messages/fields.ts";

export const worldIdField = nameField.toLowerCase().regex(/^[a-z\d]+(-[a-z\d]+)*$/, OF_FIELDS.worldId);

export function copyField(maxLength: number): z.ZodString {
  return z.string().trim().min(1).max(maxLength);
}

import { nameField } from "@walkers-wake/engine";
import * as z from "zod";

export const worldIdField = nameField
  .toLowerCase()
  .regex(/^[a-z\d]+(-[a-z\d]+)*$/, 'A world id is words joined by dashes, such as "my-world"');

export function copyField(maxLength: number): z.ZodString {
  return z.string().trim().min(1).max(maxLength);
}

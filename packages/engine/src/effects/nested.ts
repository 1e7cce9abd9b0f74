import type { z } from "../zod.ts";
import type { Effect } from "./table.ts";

let schema: z.ZodType<Effect> | undefined;

/** The schema of any effect, for a getter in a schema that the table of effects is itself made of. */
export function anyEffect(): z.ZodType<Effect> {
  if (!schema) throw new Error("The table of effects has not been loaded");
  return schema;
}

export function setAnyEffect(whole: z.ZodType<Effect>): void {
  schema = whole;
}

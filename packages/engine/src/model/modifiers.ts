import { z } from "../zod.ts";
import { countField } from "./fields.ts";

export const runModifiersSchema = z.strictObject({
  extraStartHeat: countField.default(0),
  extraStartLight: countField.default(0),
  extraStartBrace: countField.default(0),
});

/** How one run differs from the world as it is written. */
export type RunModifiers = Readonly<z.output<typeof runModifiersSchema>>;

export const DEFAULT_RUN_MODIFIERS: RunModifiers = Object.freeze(runModifiersSchema.parse({}));

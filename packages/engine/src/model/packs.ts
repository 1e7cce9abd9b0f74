import { z } from "../zod.ts";
import { nameField } from "./fields.ts";

export const MOST_PACKS = 32;

/** The add-on packs that went into something, in the order that they were applied. No rule reads them. */
export const stampsSchema = z
  .array(z.strictObject({ id: nameField, name: nameField, version: nameField.optional() }))
  .max(MOST_PACKS)
  .readonly();

export type Stamp = z.output<typeof stampsSchema>[number];

import { HOOKS } from "../model/hooks.ts";
import type { World } from "../model/world.ts";
import { z } from "../zod.ts";
import { isFields } from "./migrate.ts";
import { worldSchema } from "./world.ts";

/** The fields of a card that the first release wrote out even at their defaults. */
const ALWAYS_WRITTEN = ["keywords", "energyCost", "exhaust", "canExile", "discardable", "effect", ...HOOKS];

function isDefault(schema: z.core.$ZodType | undefined, value: unknown): boolean {
  return schema instanceof z.ZodDefault && JSON.stringify(schema.parse(undefined)) === JSON.stringify(value);
}

function withoutDefaults(schema: z.core.$ZodType | undefined, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodReadonly)
    return withoutDefaults(schema.unwrap(), value);
  if (Array.isArray(value))
    return schema instanceof z.ZodArray ? value.map((item) => withoutDefaults(schema.element, item)) : value;
  if (!isFields(value)) return value;
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = schema.def.discriminator;
    const fits = (option: z.core.$ZodType): boolean => option._zod.propValues?.[tag]?.has(String(value[tag])) ?? false;
    return withoutDefaults(schema.options.find(fits), value);
  }
  const fields = Object.entries(value).flatMap(([name, field]) => {
    const inner =
      schema instanceof z.ZodObject ? schema.shape[name] : schema instanceof z.ZodRecord ? schema.valueType : undefined;
    return isDefault(inner, field) && !ALWAYS_WRITTEN.includes(name) ? [] : [[name, withoutDefaults(inner, field)]];
  });
  return Object.fromEntries(fields);
}

/**
 * A world as it is stored and hashed. A field that was added with a default is left out while it has that value,
 * so adding one gives no world another hash.
 */
export function worldToStore(world: World): unknown {
  return withoutDefaults(worldSchema, world);
}

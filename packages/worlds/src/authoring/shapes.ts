import type * as z from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export function fieldsOf(node: JsonSchema): [string, JsonSchema][] {
  return Object.entries(node.properties ?? {}) as [string, JsonSchema][];
}

/** What a `$ref` in the schema of an effect stands for. */
export function partOf({ $ref = "" }: JsonSchema): "effect" | "count" | "condition" | "filter" {
  return (["count", "condition", "filter"] as const).find((part) => $ref.endsWith(`/${part}`)) ?? "effect";
}

import { EFFECT_KINDS, rememberedFor } from "@walkers-wake/engine";
import { isRecord, type JsonSchema, noteOn } from "@walkers-wake/worlds/authoring";
import * as z from "zod";

export interface Slot {
  readonly shape: Shape;
  readonly isRequired: boolean;
  /** What the game reads where it is left out. */
  readonly usual: unknown;
  readonly note: string | undefined;
}

export interface Group {
  readonly type: "group";
  readonly fields: Map<string, Slot>;
  /** Which part of the card language it is, such as `filter`, or its kind. */
  readonly part: string | undefined;
}

export interface Kinds {
  readonly type: "kinds";
  readonly kinds: Map<string, Group>;
  readonly part: string | undefined;
}

/** A schema as a form needs it. References are followed, so shapes have cycles. */
export type Shape =
  | { readonly type: "number"; readonly min?: number; readonly max?: number; readonly isWhole: boolean }
  | { readonly type: "text"; readonly names?: string; readonly maxLength?: number; readonly isColor: boolean }
  | { readonly type: "flag" }
  | { readonly type: "word"; readonly words: readonly unknown[] }
  | { readonly type: "list"; item: Shape; readonly min: number; readonly max: number }
  | { readonly type: "table"; readonly key: Shape; item: Shape }
  | { readonly type: "either"; readonly options: Shape[]; readonly part: string | undefined }
  | { readonly type: "any" }
  | Group
  | Kinds;

export type ShapeOf<T extends Shape["type"]> = Extract<Shape, { type: T }>;

const ANY: Shape = { type: "any" };

function scalarOf(node: JsonSchema): Shape {
  const { type, minimum: min, maximum: max, maxLength, pattern, names } = node;
  if (node.enum || node.const !== undefined || type === "null")
    return { type: "word", words: node.enum ?? [node.const ?? null] };
  if (type === "integer" || type === "number") return { type: "number", min, max, isWhole: type === "integer" };
  if (type === "boolean") return { type: "flag" };
  if (type !== "string") return ANY;
  return { type: "text", names: names as string | undefined, maxLength, isColor: pattern?.startsWith("^#") ?? false };
}

export const shapeOf = rememberedFor((schema: z.ZodType): Shape => {
  const root = z.toJSONSchema(schema, { io: "input" });
  const made = new Map<JsonSchema, Shape>();
  const asNode = (node: unknown): JsonSchema => (isRecord(node) ? node : {});
  const kindOf = (node: JsonSchema): unknown => asNode(node.properties?.kind).const;

  function read(source: unknown, name?: string): Shape {
    const node = asNode(source);
    const id = node.$ref?.replace("#/$defs/", "");
    if (id !== undefined) return read(id === "#" ? root : root.$defs?.[id], id.startsWith("__") ? undefined : id);
    // Each is noted before its parts are read, since those may lead back to it.
    const start = <S extends Shape>(shape: S): S => made.set(node, shape).get(node) as S;
    const types = Array.isArray(node.type) ? node.type.map((type): JsonSchema => ({ ...node, type })) : undefined;
    const [done, options] = [made.get(node), node.oneOf ?? node.anyOf ?? types];
    if (done) return done;
    if (options?.every(kindOf)) {
      const isEffect = EFFECT_KINDS.every((kind) => options.some((each) => kindOf(each) === kind));
      const shape = start<Kinds>({ type: "kinds", kinds: new Map(), part: isEffect ? "effect" : name });
      for (const each of options) shape.kinds.set(String(kindOf(each)), read(each, String(kindOf(each))) as Group);
      return shape;
    }
    if (options) {
      const shape = start<ShapeOf<"either">>({ type: "either", options: [], part: name });
      shape.options.push(...options.map((each) => read(each, name && `${name}-part`)));
      return shape;
    }
    if (node.properties) {
      const shape = start<Group>({ type: "group", fields: new Map(), part: name });
      for (const [key, child] of Object.entries(node.properties)) {
        const [isRequired, note] = [node.required?.includes(key) ?? false, noteOn(key, node.properties)];
        shape.fields.set(key, { shape: read(child), isRequired, usual: asNode(child).default, note });
      }
      return shape;
    }
    if (node.type === "array") {
      const { minItems: min = 0, maxItems: max = Number.POSITIVE_INFINITY } = node;
      return Object.assign(start({ type: "list", item: ANY, min, max }), { item: read(node.items) });
    }
    if (node.type !== "object") return scalarOf(node);
    const table = start({ type: "table", key: read(node.propertyNames), item: ANY });
    return Object.assign(table, { item: read(node.additionalProperties) });
  }

  return read(root);
});

import { checkNesting, type Path, rememberedFor } from "@walkers-wake/engine";
import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

/** The known names of each kind that a field may refer to, such as `card`. */
export type Names = Readonly<Record<string, readonly string[]>>;

/** What is left of a word once letter case, stray spaces, full-width forms and the typing of accents are set aside. */
export function foldName(name: string): string {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").replace(/ ?: ?/, ":").toLowerCase();
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: Path): unknown {
  const childOf = (holder: unknown, step: string | number): unknown =>
    Object.hasOwn(Object(holder), step) ? Reflect.get(Object(holder), step) : undefined;
  return path.reduce(childOf, root);
}

/** Gives each word the known spelling that it matches. One that matches none, or several, is left as it is. */
export function speller(known: readonly unknown[]): (word: string) => string {
  const matches = Map.groupBy(new Set(known.filter((word) => typeof word === "string")), foldName);
  return (word) => {
    const found = matches.get(foldName(word));
    return found?.length === 1 ? (found[0] as string) : word;
  };
}

/** `value` with its keys respelled. Two that would become one stay apart, for validation to report. */
export function respellKeys(value: Record<string, unknown>, spell: (key: string) => string): Record<string, unknown> {
  const result = new Map<string, unknown>();
  for (const [key, child] of Object.entries(value)) {
    const spelled = spell(key);
    result.set(spelled !== key && (Object.hasOwn(value, spelled) || result.has(spelled)) ? key : spelled, child);
  }
  return Object.fromEntries(result);
}

function asSchema(node: unknown): Schema {
  return isRecord(node) ? node : {};
}

const jsonSchemaOf = rememberedFor((schema: z.ZodType): Schema => z.toJSONSchema(schema, { io: "input" }));

/** A word that matched nothing, and those that could stand in its place. */
export interface Stray {
  readonly path: Path;
  readonly word: string;
  readonly known: readonly string[];
  /** `field`, `word` for a fixed word, or a kind of name, such as `card`. */
  readonly kind: string;
}

function wordsOf(node: Schema): string[] {
  const words = node.properties ? Object.keys(node.properties) : (node.enum ?? [node.const]);
  return words.filter((word) => typeof word === "string");
}

interface Kinds {
  readonly byKind: ReadonlyMap<string, Schema>;
  readonly unknown: Schema;
}

function indexKinds(variants: readonly Schema[]): Kinds {
  const named = variants.flatMap((each) =>
    wordsOf(asSchema(each.properties?.kind)).map((kind) => [kind, each] as const),
  );
  return {
    byKind: new Map(named.map(([kind, each]) => [foldName(kind), each])),
    unknown: { properties: { kind: { enum: named.map(([kind]) => kind) } }, additionalProperties: {} },
  };
}

/**
 * Rewrites field names, fixed words and references as `schema` and `names` spell them,
 * so that a file typed in another letter case, or with stray spaces, reads like a clean one.
 */
export function respell(data: unknown, schema: z.ZodType, names: Names = {}, strays: Stray[] = []): unknown {
  const root = jsonSchemaOf(schema);
  const nameSpellers = new Map(Object.entries(names).map(([kind, known]) => [kind, speller(known)]));
  const spellers = new Map<Schema, (word: string) => string>();
  const kinds = new Map<readonly Schema[], Kinds>();

  function spellerFor(node: Schema): (word: string) => string {
    const spell = spellers.get(node) ?? speller(wordsOf(node));
    spellers.set(node, spell);
    return spell;
  }

  function resolved(node: Schema): Schema {
    return node.$ref ? resolved(asSchema(root.$defs?.[node.$ref.replace("#/$defs/", "")])) : node;
  }

  function hasKeyField(value: unknown, node: Schema): boolean {
    if (!isRecord(value)) return true;
    const fields = respellKeys(value, spellerFor(node));
    return (node.required ?? []).slice(0, 1).every((key) => Object.hasOwn(fields, key));
  }

  /** Of variants that have no `kind`, the one of the value's type or, among several, the one whose first field it has. */
  function untaggedFor(value: unknown, variants: readonly Schema[]): Schema {
    const type = Array.isArray(value) ? "array" : typeof value;
    const typed = variants.map(resolved).filter((each) => (each.oneOf ? "object" : each.type) === type);
    return (typed.length === 1 ? typed[0] : typed.find((each) => hasKeyField(value, each))) ?? {};
  }

  /** With none that fits, a stand-in that still checks the `kind`, so that a misspelt one is found as a stray. */
  function variantFor(value: unknown, variants: readonly Schema[]): Schema {
    const tagged = kinds.get(variants) ?? indexKinds(variants);
    kinds.set(variants, tagged);
    if (tagged.byKind.size < variants.length) return untaggedFor(value, variants);
    const { kind } = isRecord(value) ? respellKeys(value, spellerFor(tagged.unknown)) : {};
    return (typeof kind === "string" && tagged.byKind.get(foldName(kind))) || tagged.unknown;
  }

  function walkWord(typed: string, node: Schema, path: Path): string {
    const kind = String(node.names ?? "word");
    const word = (nameSpellers.get(kind) ?? spellerFor(node))(typed);
    const known = names[kind] ?? wordsOf(node);
    if ((kind in names || known.length > 0) && !known.includes(word)) strays.push({ path, word, known, kind });
    return word;
  }

  function walk(value: unknown, node: Schema, path: Path): unknown {
    if (typeof value !== "string" && (typeof value !== "object" || value === null)) return value;
    if (node.$ref) return walk(value, resolved(node), path);
    const variants = node.oneOf ?? node.anyOf;
    if (variants) return walk(value, variantFor(value, variants), path);
    if (typeof value === "string") return walkWord(value, node, path);
    if (Array.isArray(value)) return value.map((item, index) => walk(item, asSchema(node.items), [...path, index]));
    const keys = asSchema(node.propertyNames);
    const spellKey = nameSpellers.get(String(keys.names)) ?? spellerFor(node);
    const fields = respellKeys(value as Record<string, unknown>, spellKey);
    const walkField = ([key, child]: [string, unknown]): [string, unknown] => {
      if (keys.names) walkWord(key.trim(), keys, [...path, key.trim()]);
      const declared = node.properties && Object.hasOwn(node.properties, key) ? node.properties[key] : undefined;
      if (!declared && node.additionalProperties === false) {
        const known = wordsOf(node).filter((field) => !Object.hasOwn(fields, field));
        strays.push({ path: [...path, key], word: key, known, kind: "field" });
      }
      return [key, walk(child, asSchema(declared ?? node.additionalProperties), [...path, key])];
    };
    return Object.fromEntries(Object.entries(fields).map(walkField));
  }

  return checkNesting(data).length > 0 ? data : walk(data, root, []);
}

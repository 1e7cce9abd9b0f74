import { BUILT_IN, CONCEALED, TAGS } from "@walkers-wake/engine";
import { passageSchema } from "@walkers-wake/journey";
import * as z from "zod";
import { packCardsSchema, packSchema } from "../packs/schema.ts";
import { cardsSchema } from "../schema/cards.ts";
import { metaSchema } from "../schema/meta.ts";
import { themeSchema } from "../schema/theme.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { describeEffects } from "./effects.ts";
import { COUNT_NOTES, FIELD_NOTES } from "./field-notes.ts";
import { conditionsOf } from "./reference.ts";
import type { JsonSchema } from "./shapes.ts";

/** Editors offer `examples` as completions, and still accept the world's own names. */
const COMPLETIONS: Readonly<Record<string, readonly string[]>> = {
  card: Object.keys(SHARED_TEMPLATES),
  counter: [...BUILT_IN.keys()],
  keyword: [...TAGS, `${CONCEALED}:1`],
};

/** Each thing that shares a field's name with another, and a field that only it has. */
const OWNERS = {
  ...{ cards: "cardTemplates", journey: "memories", counter: "start", mark: "stays" },
  ...{ trigger: "on", change: "forbids", filter: "is", count: "plus" },
};

export function noteOn(field: string, siblings: object): string | undefined {
  const [owner] = Object.entries(OWNERS).find(([, telltale]) => telltale in siblings) ?? [];
  return FIELD_NOTES[`${owner}.${field}`] ?? FIELD_NOTES[field];
}

/** Draft 7 is the one that all editors read. */
function converter(): (schema: z.ZodObject) => JsonSchema {
  const kinds = new Map<unknown, string>([
    ...Object.entries(COUNT_NOTES),
    ...describeEffects().map(
      (facts) =>
        [facts.kind, [facts.text && `As in "${facts.text}"`, ...conditionsOf(facts)].join(" ").trim()] as const,
    ),
  ]);
  const annotate = ({ jsonSchema: node }: { jsonSchema: JsonSchema }): void => {
    if (String(node.names) in COMPLETIONS) node.examples = [...(COMPLETIONS[String(node.names)] ?? [])];
    if (kinds.has(node.const)) node.description = kinds.get(node.const);
    delete node.names;
    const { properties = {} } = node;
    // Fields of one type share one object, so each gets a copy.
    for (const [field, child] of Object.entries(properties)) {
      const description = noteOn(field, properties);
      if (description) properties[field] = { ...(child as JsonSchema), description };
    }
  };
  return (schema: z.ZodObject): JsonSchema =>
    z.toJSONSchema(schema.extend({ $schema: z.string().optional() }), {
      io: "input",
      target: "draft-7",
      override: annotate,
    });
}

/** JSON Schemas of an add-on pack's files, for editors. */
export function packEditorSchemas(): Record<"pack" | "cards", JsonSchema> {
  const convert = converter();
  return { pack: convert(packSchema), cards: convert(packCardsSchema) };
}

/** The same for a world's. */
export function editorSchemas(): Record<"cards" | "meta" | "theme" | "journey", JsonSchema> {
  const convert = converter();
  return {
    cards: convert(cardsSchema),
    meta: convert(metaSchema),
    theme: convert(themeSchema),
    journey: convert(passageSchema),
  };
}

import { CONCEALED, TAGS } from "@walkers-wake/engine";
import * as z from "zod";
import { cardsSchema } from "../schema/cards.ts";
import { metaSchema } from "../schema/meta.ts";
import { themeSchema } from "../schema/theme.ts";
import { SHARED_TEMPLATES } from "../shared/index.ts";
import { describeEffects, type JsonSchema } from "./effects.ts";
import { conditionsOf } from "./reference.ts";

const FIELD_NOTES: Readonly<Record<string, string>> = {
  worldId: "The same in every file: words joined by dashes.",
  threat: "The hazard that The Walker and the Door put on top of the world deck.",
  owns: "The mechanics that this world introduces.",
  borrows: "The mechanics of other worlds that this one uses.",
  cardTemplates: "The world's cards, by name.",
  starterDeck: "In place of the usual ten cards.",
  boonPools: "Lists of player cards, by name, for OfferBoon.",
  acts: "Three. The last ends with one The Walker.",
  keywords: "Tags that other cards read. A world lists its own at the top of the file.",
  insetKey: "The name of its picture in assets/, without the extension.",
  exhaust: "It leaves the run once played.",
  cost: "The Progress that clears it, within one turn.",
  canExile: "False makes it Fixed: it cannot be returned or exiled.",
  onCleared: "When it is cleared.",
  onPartialClear: "On each hit that does not clear it.",
  onDiscarded: "When the player discards it.",
  onEndOfTurn: "When a turn ends with it in hand.",
};

/** Editors offer `examples` as completions, and still accept the world's own names. */
const COMPLETIONS: Readonly<Record<string, readonly string[]>> = {
  card: Object.keys(SHARED_TEMPLATES),
  keyword: [...TAGS, `${CONCEALED}:1`],
};

/** JSON Schemas of a package's files, for editors. Draft 7 is the one that all of them read. */
export function editorSchemas(): Record<"cards" | "meta" | "theme", JsonSchema> {
  const effects = new Map<unknown, string>(
    describeEffects().map((facts) => [
      facts.kind,
      [facts.text && `As in "${facts.text}"`, ...conditionsOf(facts)].join(" ").trim(),
    ]),
  );
  const annotate = ({ jsonSchema: node }: { jsonSchema: JsonSchema }): void => {
    if (String(node.names) in COMPLETIONS) node.examples = [...(COMPLETIONS[String(node.names)] ?? [])];
    if (effects.has(node.const)) node.description = effects.get(node.const);
    delete node.names;
    const { properties = {} } = node;
    // Fields of one type share one object, so each gets a copy.
    for (const [field, child] of Object.entries(properties))
      if (field in FIELD_NOTES) properties[field] = { ...(child as JsonSchema), description: FIELD_NOTES[field] };
  };
  const convert = (schema: z.ZodObject): JsonSchema =>
    z.toJSONSchema(schema.extend({ $schema: z.string().optional() }), {
      io: "input",
      target: "draft-7",
      override: annotate,
    });
  return { cards: convert(cardsSchema), meta: convert(metaSchema), theme: convert(themeSchema) };
}

import {
  DOOR,
  EFFECT_KINDS,
  type Effect,
  type EffectKind,
  effectSchema,
  effectText,
  formatLine,
  joinLines,
  type Mechanic,
  type Reference,
  ruleFor,
  usesOf,
} from "@walkers-wake/engine";
import * as z from "zod";
import { EXAMPLE_WORLD, EXAMPLES, exampleOf } from "./examples.ts";
import { EFFECT_NOTES } from "./notes.ts";
import { fieldsOf, type JsonSchema, partOf } from "./shapes.ts";

/** What the engine's table says of one effect. */
export interface EffectFacts {
  readonly kind: EffectKind;
  readonly fields: readonly { readonly name: string; readonly type: string; readonly isOptional: boolean }[];
  readonly example: Effect;
  /** How the example reads on a card. */
  readonly text: string;
  readonly note: string | undefined;
  readonly mechanic: Mechanic | undefined;
  readonly asks: boolean;
  /** Whether it may stand in the hook of a concealed hazard, though it asks. */
  readonly keepsSecrets: boolean;
}

const CARDS: Partial<Record<Reference["to"], string>> = {
  player: "a player card",
  world: "a hazard",
  keepsake: "a keepsake",
  card: "a card, hazard or keepsake",
};

const PARTS = {
  effect: "an effect",
  count: "a [count](language.md#amounts)",
  condition: "a [condition](language.md#conditions)",
  filter: "a [filter](language.md#filters)",
} as const;

function typeOf(node: JsonSchema, card: string): string {
  if (node.$ref) return PARTS[partOf(node)];
  const options = node.oneOf ?? node.anyOf;
  if (options) return options.map((each) => typeOf(each, card)).join(node.anyOf ? ", or " : " or ");
  if (node.type === "object")
    return `{${fieldsOf(node)
      .map(([key, each]) => `${key}: ${typeOf(each, card)}`)
      .join("; ")}}`;
  if (node.type === "array") return `a list, each ${typeOf(node.items as JsonSchema, card)}`;
  if (node.type === "integer") return `${node.minimum} to ${node.maximum}`;
  if (node.type === "boolean") return "true or false";
  if (node.names) return node.names === "card" ? card : `a ${node.names}`;
  if (node.maxLength) return `text of at most ${node.maxLength} characters`;
  return (node.enum ?? [node.const]).map((word) => JSON.stringify(word)).join(" or ");
}

/** The JSON Schema of each effect, by its kind. A `$ref` in one stands for any effect, or for a part of the language. */
function effectSchemas(): Map<EffectKind, JsonSchema> {
  const { oneOf, $defs = {} } = z.toJSONSchema(effectSchema, { io: "input" });
  // zod also makes a definition of an amount that lies on a cycle, under a name of its own making.
  const inline = (_: string, node: JsonSchema | null): unknown =>
    (node?.$ref && partOf(node) === "effect" && $defs[node.$ref.replace("#/$defs/", "")]) || node;
  const variants: JsonSchema[] = JSON.parse(JSON.stringify(oneOf, inline));
  return new Map(EFFECT_KINDS.map((kind, index) => [kind, variants[index] as JsonSchema]));
}

export function describeEffects(): EffectFacts[] {
  return Array.from(effectSchemas(), ([kind, node]) => {
    const draft = EXAMPLES[kind] ?? (exampleOf(node, DOOR) as Effect);
    const rule = ruleFor(draft);
    const { to = "card" } = rule.references?.(draft).find((each) => each.to in CARDS) ?? {};
    const [card = DOOR] = to === "world" ? [] : EXAMPLE_WORLD.starterDeck;
    const example = effectSchema.parse(EXAMPLES[kind] ?? exampleOf(node, card));
    const read = (hook: "onCleared" | null): string =>
      formatLine(joinLines(effectText(EXAMPLE_WORLD, example, hook), " "));
    const fields = fieldsOf(node).filter(([name]) => name !== "kind");
    return {
      kind,
      fields: fields.map(([name, each]) => ({
        name,
        type: typeOf(each, CARDS[to] ?? ""),
        isOptional: !node.required?.includes(name),
      })),
      example,
      text: read(null) || read("onCleared"),
      note: EFFECT_NOTES[kind],
      mechanic: usesOf({ triggers: [{ on: "play", effect: example }] })[0]?.mechanic,
      asks: rule.choice !== undefined,
      keepsSecrets: rule.choice?.keepsSecrets ?? false,
    };
  });
}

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
  ruleFor,
  SUMMON_DOOR,
  TAGS,
  type World,
} from "@walkers-wake/engine";
import * as z from "zod";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { EFFECT_NOTES } from "./notes.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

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
  readonly isAllowedInHooks: boolean;
}

const EXAMPLES = { pool: "tools", keyword: TAGS[1], player: STARTER_DECK[0] ?? SUMMON_DOOR, world: DOOR } as const;

const EXAMPLE_WORLD: World = {
  id: "example",
  threat: "the threat",
  startHeat: 0,
  startLight: 0,
  templates: { ...SHARED_TEMPLATES, "the threat": SHARED_TEMPLATES[DOOR] as World["templates"][string] },
  boonPools: { [EXAMPLES.pool]: STARTER_DECK },
  starterDeck: STARTER_DECK,
  acts: [],
};

const NESTED: readonly Effect[] = [
  { kind: "Heal", amount: 1 },
  { kind: "GainEnergy", amount: 1 },
];

function fieldsOf(node: JsonSchema): [string, JsonSchema][] {
  return Object.entries(node.properties ?? {}) as [string, JsonSchema][];
}

function exampleOf(node: JsonSchema, card: string): unknown {
  if (node.$ref) return NESTED[0];
  if (node.oneOf) return exampleOf(node.oneOf[0] as JsonSchema, card);
  if (node.type === "object")
    return Object.fromEntries(fieldsOf(node).map(([key, each]) => [key, exampleOf(each, card)]));
  if (node.type === "array")
    return (node.items as JsonSchema).$ref ? NESTED : [exampleOf(node.items as JsonSchema, card)];
  if (node.type === "integer") return Math.max(1, Math.min((node.minimum ?? 0) + 1, node.maximum ?? 1));
  if (node.type === "boolean") return true;
  return node.const ?? node.enum?.[0] ?? (node.names === "card" ? card : EXAMPLES[node.names as "pool" | "keyword"]);
}

function typeOf(node: JsonSchema, card: string): string {
  if (node.$ref) return "an effect";
  if (node.oneOf) return node.oneOf.map((each) => typeOf(each, card)).join(" or ");
  if (node.type === "object")
    return `{${fieldsOf(node)
      .map(([key, each]) => `${key}: ${typeOf(each, card)}`)
      .join(", ")}}`;
  if (node.type === "array") return `a list, each ${typeOf(node.items as JsonSchema, card)}`;
  if (node.type === "integer") return `${node.minimum} to ${node.maximum}`;
  if (node.type === "boolean") return "true or false";
  if (node.names) return node.names === "card" ? card : `a ${node.names}`;
  return (node.enum ?? [node.const]).map((word) => JSON.stringify(word)).join(" or ");
}

/** The JSON Schema of each effect, by its kind. A `$ref` in one stands for any effect. */
export function effectSchemas(): Map<EffectKind, JsonSchema> {
  const variants = z.toJSONSchema(effectSchema, { io: "input" }).oneOf as JsonSchema[];
  return new Map(EFFECT_KINDS.map((kind, index) => [kind, variants[index] as JsonSchema]));
}

export function describeEffects(): EffectFacts[] {
  return Array.from(effectSchemas(), ([kind, node]) => {
    const draft = exampleOf(node, EXAMPLES.player) as Effect;
    const rule = ruleFor(draft);
    const takesHazard = rule.references?.(draft).some(({ to }) => to === "world");
    const example = effectSchema.parse(takesHazard ? exampleOf(node, EXAMPLES.world) : draft);
    const read = (hook: "onCleared" | null): string =>
      formatLine(joinLines(effectText(EXAMPLE_WORLD, example, hook), " "));
    const fields = fieldsOf(node).filter(([name]) => name !== "kind");
    return {
      kind,
      fields: fields.map(([name, each]) => ({
        name,
        type: typeOf(each, takesHazard ? "a hazard" : "a player card"),
        isOptional: !node.required?.includes(name),
      })),
      example,
      text: read(null) || read("onCleared"),
      note: EFFECT_NOTES[kind],
      mechanic: rule.mechanic,
      asks: rule.choice !== undefined,
      isAllowedInHooks: true,
    };
  });
}

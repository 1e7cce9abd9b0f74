import { DOOR, type Effect, type EffectKind, TAGS, type Template, type World } from "@walkers-wake/engine";
import { SHARED_TEMPLATES, STARTER_DECK } from "../shared/index.ts";
import { fieldsOf, type JsonSchema, partOf } from "./shapes.ts";

const NAMES = { pool: "tools", keyword: TAGS[1], counter: "Air", mark: "Rust" } as const;
const KEEPSAKE = "Lucky Coin";

/** It has all that the examples name. */
export const EXAMPLE_WORLD: World = {
  id: "example",
  threat: "the threat",
  startHeat: 0,
  startLight: 0,
  templates: {
    ...SHARED_TEMPLATES,
    "the threat": SHARED_TEMPLATES[DOOR] as Template,
    [KEEPSAKE]: { kind: "keepsake", keywords: [] },
  },
  boonPools: { [NAMES.pool]: STARTER_DECK },
  counters: { [NAMES.counter]: { help: "" } },
  marks: { [NAMES.mark]: { help: "" } },
  starterDeck: STARTER_DECK,
  acts: [],
};

const NESTED: readonly Effect[] = [
  { kind: "Heal", amount: 1 },
  { kind: "GainEnergy", amount: 1 },
];

const HP = { kind: "Counter", name: "hp" } as const;
const PARTS = { effect: NESTED[0], count: HP, condition: { amount: HP, atMost: 5 }, filter: { is: "hazard" } } as const;

const onChosen = (effect: Effect, is: "player" | "hazard"): Effect => ({
  kind: "With",
  pick: "choose",
  where: { is },
  do: effect,
});

/** For the effects whose fields do not all go together, or that need a particular card. */
export const EXAMPLES: Partial<Record<EffectKind, Effect>> = {
  Modal: { kind: "Modal", branches: NESTED },
  With: onChosen({ kind: "Move", to: "top" }, "hazard"),
  Move: { kind: "Move", to: "destroyed" },
  Create: { kind: "Create", pool: NAMES.pool, to: "hand" },
  Copy: onChosen({ kind: "Copy", to: "hand" }, "player"),
  BecomeCopy: onChosen({ kind: "BecomeCopy", of: "twin" }, "hazard"),
  Reseat: onChosen({ kind: "Reseat", to: "end" }, "hazard"),
  GainKeepsake: { kind: "GainKeepsake", template: KEEPSAKE },
};

/** A value that fits a schema, with every field that it may have. */
export function exampleOf(node: JsonSchema, card: string): unknown {
  if (node.$ref) return PARTS[partOf(node)];
  const [option] = node.oneOf ?? node.anyOf ?? [];
  if (option) return exampleOf(option, card);
  if (node.type === "object") {
    // Without `card`, an effect acts on `it`, as most do.
    const fields = fieldsOf(node).filter(([key]) => key !== "card");
    return Object.fromEntries(fields.map(([key, each]) => [key, key === "else" ? NESTED[1] : exampleOf(each, card)]));
  }
  if (node.type === "array")
    return (node.items as JsonSchema).$ref ? NESTED : [exampleOf(node.items as JsonSchema, card)];
  if (node.type === "integer") return Math.max(1, Math.min((node.minimum ?? 0) + 1, node.maximum ?? 1));
  if (node.type === "boolean") return true;
  return node.const ?? node.enum?.[0] ?? (node.names === "card" ? card : NAMES[node.names as keyof typeof NAMES]);
}

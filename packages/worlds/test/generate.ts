import { HOOKS, MECHANICS, Random, ruleFor, seedStream, TAGS, templateSchema } from "@walkers-wake/engine";
import * as z from "zod";
import { effectSchemas } from "../src/authoring/index.ts";
import { SHARED_TEMPLATES } from "../src/index.ts";

const SCHEMAS = [...effectSchemas().values()];
const HAZARD = z.toJSONSchema(templateSchema).oneOf.find(({ properties }) => properties.kind.const === "world");
const HAZARD_EXTRAS = Object.entries(HAZARD.properties).filter(
  ([name]) => !HAZARD.required.includes(name) && name !== "insetKey",
);
const OWN_TAGS = ["Wet", "Très Sec"];
const NAMES = {
  player: ["constructor", "Café 🧊", "<b>a.b</b>", "7", "A Name Of Exactly Forty Characters, Yes."],
  world: ["toString", "Gap", "witness.Gap", "0", "Hydra"],
  pool: ["valueOf", "tools"],
};
const shared = (kind) =>
  Object.keys(SHARED_TEMPLATES).filter((id) => SHARED_TEMPLATES[id].kind === kind && id !== "The Walker");
const KNOWN = {
  player: [...NAMES.player, ...NAMES.player, ...shared("player")],
  world: [...NAMES.world, ...shared("world")],
  pool: NAMES.pool,
  keyword: [...TAGS, ...OWN_TAGS, "Concealed"],
};

/**
 * The `cards.json` of a valid world. Its effects are made from the engine's own schemas, so a new one joins in unasked.
 * One number in `wildness` is anything up to its limit, and the rest are small.
 */
export function generateCards(seed, wildness = 25) {
  const random = new Random(seedStream(String(seed), "world"));
  const chance = (odds) => random.below(odds) === 0;
  const number = (min, max) => {
    const [low, high] = chance(wildness) ? [min, max] : [Math.max(min, -3), Math.min(max, Math.max(min, 0) + 3)];
    return low + random.below(1 + high - low);
  };
  const several = (min, max, each) => Array.from({ length: min + random.below(max - min + 1) }, each);

  function make(node, isHook, depth) {
    if (node.$ref) return effect(isHook, depth + 1);
    if (node.oneOf) return make(random.pick(node.oneOf), isHook, depth);
    if (node.type === "array") return several(node.minItems ?? 0, 3, () => make(node.items, isHook, depth));
    if (node.type === "integer") return number(node.minimum, node.maximum);
    if (node.type === "boolean") return chance(2);
    if (node.type !== "object") return node.const ?? random.pick(node.enum ?? [""]);
    const fields = Object.entries(node.properties).filter(([name]) => node.required.includes(name) || chance(2));
    return Object.fromEntries(fields.map(([name, child]) => [name, make(child, isHook, depth)]));
  }

  function effect(isHook, depth = 0) {
    const nests = (node) => JSON.stringify(node).includes("$ref");
    const isNested = depth < 2 && chance(3);
    const node = random.pick(SCHEMAS.filter((each) => nests(each) === isNested));
    const made = make(node, isHook, depth);
    const rule = ruleFor(made);
    for (const { path, to } of rule.references?.(made) ?? [])
      path.slice(0, -1).reduce((holder, step) => holder[step], made)[path.at(-1)] = random.pick(KNOWN[to]);
    const isAllowed = !isHook || !rule.choice || rule.choice.allowedInHooks;
    // Most ways to win at once are drawn again, so that runs last.
    const isKept = isAllowed && rule.schema.safeParse(made).success && (made.kind !== "SurviveWorld" || chance(6));
    return isKept ? made : effect(isHook, depth);
  }

  const tags = () => random.take([...TAGS, ...OWN_TAGS], random.below(3));
  const tool = () => ({
    kind: "player",
    energyCost: random.below(2),
    exhaust: chance(4),
    keywords: tags(),
    effect: effect(false),
  });
  function hazard() {
    const concealed = chance(5) ? [`Concealed:${number(1, 99)}`] : [];
    return {
      // Optional fields may need each other, so they come all together or not at all.
      ...(chance(2) && Object.fromEntries(HAZARD_EXTRAS.map(([name, node]) => [name, make(node, true, -1)]))),
      kind: "world",
      cost: number(1, 99),
      keywords: [...tags(), ...concealed],
      discardable: concealed.length > 0 || !chance(5),
      canExile: !chance(5),
      ...Object.fromEntries(HOOKS.map((hook) => [hook, chance(3) ? { kind: "None" } : effect(true)])),
    };
  }
  const copies = (names, most) =>
    several(1, most, () => ({ templateId: random.pick(names), count: 1 + random.below(3) }));
  const act = (name, ...closer) => ({ name, cards: [...copies(NAMES.world, 3), ...closer] });
  return {
    worldId: "my-world",
    threat: random.pick(NAMES.world),
    startHeat: number(0, 99),
    startLight: number(0, 99),
    borrows: [...MECHANICS],
    keywords: OWN_TAGS,
    cardTemplates: Object.fromEntries([
      ...NAMES.player.map((id) => [id, tool()]),
      ...NAMES.world.map((id) => [id, hazard()]),
    ]),
    starterDeck: [...copies(NAMES.player, 6), ...(chance(8) ? [] : copies(["Explore", "Shove"], 2))],
    boonPools: Object.fromEntries(NAMES.pool.map((id) => [id, several(1, 4, () => random.pick(KNOWN.player))])),
    deckComposition: { acts: [act("One"), act("Two"), act("Three", { templateId: "The Walker", count: 1 })] },
  };
}

import { buildWorld, SHARED_TEMPLATES, worldDataRegistry } from "@walkers-wake/worlds";
import { checkWorld, deepFreeze, hasErrors, worldSchema } from "../src/index.ts";

export const whiteout = buildWorld("whiteout-parking-garage");

const NONE = { kind: "None" };

export const seq = (...steps) => ({ kind: "Sequence", steps });
export const tool = (effect, fields = {}) => ({ kind: "player", effect, ...fields });
export const hazard = (cost, fields = {}) => ({
  kind: "world",
  cost,
  discardable: true,
  onCleared: NONE,
  onPartialClear: NONE,
  onDiscarded: NONE,
  onEndOfTurn: NONE,
  ...fields,
});

/** Whiteout with other parts, checked as any world is. */
export function worldWith({ templates = {}, ...parts }) {
  const world = worldSchema.parse({ ...whiteout, ...parts, templates: { ...whiteout.templates, ...templates } });
  const problems = checkWorld(world);
  if (hasErrors(problems)) throw new Error(JSON.stringify(problems));
  return deepFreeze(world);
}

const boon = (chooseCount) => ({ kind: "OfferBoon", setId: "tools", offeredCount: 3, chooseCount });
const perSpore = { per: { kind: "KeywordInHand", keyword: "Spore" }, amount: 1 };

const TOOLS = {
  Lamp: tool({ kind: "GainLight", amount: 2 }),
  Broom: tool({ kind: "DealProgressAll", base: 1, bonus: { tag: "Creature", amount: 1 } }),
  Sickle: tool({ kind: "DealProgressScaled", base: 0, ...perSpore }),
  Puffball: tool(NONE, { keywords: ["Spore"] }),
  Shears: tool({ kind: "DestroyCardInHand", min: 0, max: 2 }),
  Strut: tool(seq({ kind: "Brace", amount: 1 }, { kind: "ExileTopWorldCards", amount: 1 })),
  Fork: tool({
    kind: "Modal",
    branches: [{ kind: "DealProgress", base: 3 }, boon(2), { kind: "AddPlayerCardToTop", template: "Lamp" }],
  }),
  Rope: tool(seq({ kind: "ReturnWorldCards", min: 0, max: 2 }, { kind: "Heal", amount: 3 })),
  Stove: tool(
    seq({ kind: "BurnForHeat", min: 0, max: 1, amountPerCard: 2 }, { kind: "ThawCards", amount: 2, heatCost: 1 }),
  ),
  Nest: tool(seq({ kind: "AddWorldCardToHand", template: "Egg" }, { kind: "ShiftTimer", by: -1, optional: true })),
  Swatter: tool({ kind: "DealProgress", base: 0, bonus: { tag: "Creature", amount: 2 } }),
  Icebox: tool({ kind: "ShiftAllTimers", by: 1 }),
  Flare: tool({ kind: "SurviveWorld" }, { energyCost: 7 }),
};

const HAZARDS = {
  Lurker: hazard(2, {
    keywords: ["Concealed:1", "Creature"],
    onCleared: seq(boon(1), { kind: "GainLight", amount: 1 }),
    onEndOfTurn: { kind: "ForceDestroy", amount: 1 },
  }),
  Skulker: hazard(3, {
    keywords: ["Concealed:1", "Spore"],
    onPartialClear: { kind: "GainCard", template: "Puffball" },
    onDiscarded: seq(boon(1), { kind: "DamageScaled", base: 0, ...perSpore }),
  }),
  Abyss: hazard(2, {
    keywords: ["Concealed:3"],
    onEndOfTurn: seq({ kind: "AddWorldCardToDeck", template: "Skulker", bTop: true }, { kind: "DestroySelf" }),
  }),
  Egg: hazard(3, { timer: 2, onHatch: seq(boon(1), { kind: "AddWorldCardToHand", template: "Lurker" }) }),
  Cocoon: hazard(2, {
    keywords: ["Concealed:3"],
    timer: 2,
    onHatch: seq(boon(1), { kind: "ShiftAllTimers", by: -1 }),
  }),
  Crate: hazard(1, {
    onCleared: boon(1),
    onEndOfTurn: seq(boon(1), { kind: "AddWorldCardToDeck", template: "Lurker" }, { kind: "DestroySelf" }),
  }),
};

const act = (name, ...closer) => ({ name, cards: [...Object.keys(HAZARDS), "Frozen Puddle", ...closer] });

/** Holds every effect and keyword that no shipped world needs to. */
export const everything = worldWith({
  id: "everything",
  startLight: 1,
  templates: { ...SHARED_TEMPLATES, ...TOOLS, ...HAZARDS },
  boonPools: { tools: Object.keys(TOOLS) },
  starterDeck: [...whiteout.starterDeck.slice(2), ...Object.keys(TOOLS)],
  acts: [act("One"), act("Two"), act("Three", "The Walker")],
});

export const ALL_WORLDS = [...[...worldDataRegistry.values()].map(({ world }) => world), everything];

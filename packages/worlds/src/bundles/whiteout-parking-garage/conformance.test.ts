import { expect, test } from "bun:test";
import {
  arrange,
  availableActions,
  cardText,
  createWorld,
  DEFAULT_RUN_MODIFIERS,
  EFFECT_KINDS,
  gaugesOf,
  hashState,
  parseReplay,
  playBack,
  reduce,
  toReplay,
} from "@walkers-wake/engine";
import {
  accumulate,
  activeWeight,
  buildRunModifiers,
  buy,
  evaluateFeat,
  finishRun,
  NEW_PROFILE,
  resolveStat,
  runRecordSchema,
  UNLOCK_CATALOG,
} from "@walkers-wake/progression";
import { act, discard, END_TURN, idOf, names, pick, play, randomPlay } from "../../../../engine/test/play.ts";
import { hazard, tool, worldWith } from "../../../../engine/test/worlds.ts";
import { contextOf, endedRun } from "../../../../progression/test/runs.ts";
import {
  assetExists,
  copyOf,
  GUIDE,
  guideRow,
  kindsOf,
  mechanicsOf,
  ownTemplates,
  readText,
  sharedCopy,
  stepsOf,
  tableRows,
} from "../../../test/bundles.ts";
import { CENTRE, distance, EDGES, meansOf, metadataOf, thumbnailOf } from "../../../test/pictures.ts";
import {
  assetBindings,
  buildWorld,
  checkArt,
  compileBundle,
  FEAT_CATALOG,
  HELP_BUDGET,
  SHARED_TEMPLATES,
  selectTheme,
  worldDataRegistry,
  worldThreatTemplateByWorldId,
} from "../../index.ts";
import cards from "./cards.json";
import { whiteoutParkingGarage } from "./index.ts";
import { meta as writtenMeta } from "./meta.ts";

// What only a browser can show is in packages/web/e2e: the ice of requirement 15, and the carousel of 40.

const ID = "whiteout-parking-garage";
const entry = worldDataRegistry.get(ID);
const { world, meta, theme } = entry;
const T = world.templates;
const [BACKDROP, OVERLAY, CARDFRONT] = [theme.backdropKey, theme.overlayKey, theme.cardfrontKey].map(
  (key) => assetBindings[key],
);
const KIT = ["Hand Warmers", "Ice Scraper", "Burn The Manual", "Space Heater", "Jumper Cables"];
const THREAT = "The Garage Freezes Shut";

const frozen = (card, turns = 2) => ({ card, frozen: turns });
/** The tuned numbers are read from the cards, so that retuning changes no test. */
const first = (id) => stepsOf(T[id])[0];
const [WARMTH, THAW_COST, BURN] = [
  first("Hand Warmers").amount,
  first("Jumper Cables").heatCost,
  first("Burn The Manual").amountPerCard,
];
const freezes = (source) => stepsOf(source).filter(({ kind }) => kind === "FreezeCards");
const actsOf = (id) => world.acts.flatMap(({ cards: dealt }, index) => (dealt.includes(id) ? [index + 1] : []));
const rig = worldWith({
  templates: {
    Chill: tool({ kind: "FreezeCards", amount: 1, duration: 2 }),
    Icicle: hazard(3, { onEndOfTurn: { kind: "FreezeCards", amount: 1, duration: 2 } }),
  },
});
const from = (position, ...actions) =>
  act(rig, arrange(rig, { playerDraw: Array(8).fill("Dash"), worldDraw: ["The Walker"], ...position }), ...actions);

test("REQ-WHITEOUT-1: the id is the same everywhere", () => {
  expect([whiteoutParkingGarage.id, cards.worldId, meta.worldId, theme.worldId, world.id, entry.id]).toEqual(
    Array(6).fill(ID),
  );
  expect([theme.backdropKey, theme.overlayKey, theme.cardfrontKey]).toEqual([
    `${ID}-bg`,
    `${ID}-overlay`,
    `${ID}-cardfront`,
  ]);
  for (const path of Object.values(entry.assets)) expect(path).toStartWith(`themes/${ID}/`);
});

test("REQ-WHITEOUT-2: the base pictures have their names and sizes", async () => {
  expect([BACKDROP, OVERLAY, CARDFRONT]).toEqual(
    [`${ID}-reality`, "intrusion-overlay", `${ID}-cardfront`].map((name) => `themes/${ID}/${name}.webp`),
  );
  const [backdrop, overlay, cardfront] = await Promise.all([BACKDROP, OVERLAY, CARDFRONT].map(metadataOf));
  expect([backdrop.width / backdrop.height, overlay.width / overlay.height, cardfront.width, cardfront.height]).toEqual(
    [1.5, 1.5, 459, 600],
  );
});

test("REQ-WHITEOUT-3: each of the 14 cards has a bound inset of its own", () => {
  const keys = Object.values(ownTemplates(world)).map(({ insetKey }) => insetKey);
  expect(new Set(keys).size).toBe(14);
  for (const key of keys) expect(assetBindings[key]).toMatch(new RegExp(`^themes/${ID}/insets/whiteout-inset-`));
  expect(checkArt(entry, assetExists)).toEqual([]);
});

test("REQ-WHITEOUT-4: it comes from the common registry", () => {
  expect(worldDataRegistry.get(whiteoutParkingGarage.id)).toEqual(compileBundle(whiteoutParkingGarage).value);
  expect(buildWorld(ID)).toBe(world);
  expect(selectTheme(ID)).toBe(theme);
  expect(worldThreatTemplateByWorldId[ID]).toBe(THREAT);
});

test("REQ-WHITEOUT-5: a run goes from mild cold to a deep freeze, and then past The Walker to the Door", () => {
  const longest = world.acts.map(({ cards: dealt }) =>
    Math.max(...dealt.flatMap((id) => freezes(T[id])).map(({ duration }) => duration)),
  );
  expect(longest[0]).toBeLessThan(longest[2]);
  expect(actsOf(THREAT)).toEqual([3]);
  const passed = act(
    world,
    arrange(world, { hand: ["The Walker"], playerDraw: Array(8).fill("Explore") }),
    discard("The Walker"),
    END_TURN,
  );
  expect(names(passed.state.hand).slice(0, 2)).toEqual([THREAT, "Door"]);
  const escaped = act(world, passed.state, play("Explore"), pick("Door"), play("Explore"), pick("Door"));
  expect(escaped.state.status).toBe("won");
});

test("REQ-WHITEOUT-6: the exit cards are the shared ones", () => {
  for (const id of ["The Walker", "Summon Door", "Door"]) {
    expect(Object.keys(cards.cardTemplates)).not.toContain(id);
    expect(T[id]).toBe(SHARED_TEMPLATES[id]);
  }
});

test("REQ-WHITEOUT-7: Whiteout owns freeze, and no other shipped world freezes cards or changes heat", () => {
  expect([meta.verb, entry.owns]).toEqual(["freeze", ["freeze"]]);
  const users = [...worldDataRegistry.values()].filter((each) => mechanicsOf(each.world).includes("freeze"));
  expect(users).toEqual([entry]);
});

test("REQ-WHITEOUT-8: more hazards freeze when ignored than hurt, and every act can freeze", () => {
  const ignored = Object.values(ownTemplates(world, "world")).map(({ onEndOfTurn }) => kindsOf(onEndOfTurn).join());
  expect(ignored.filter((kinds) => kinds.includes("Freeze")).length).toBeGreaterThan(
    ignored.filter((kinds) => kinds.includes("Damage")).length,
  );
  for (const { cards: dealt } of world.acts) expect(dealt.flatMap((id) => freezes(T[id]))).not.toBeEmpty();
});

test("REQ-WHITEOUT-9: frozen is a counter on the card, which stays in hand", () => {
  const { state } = from({ hand: [frozen("Shove", 3), "Panic"] }, END_TURN);
  expect(state.hand[0]).toEqual({ id: 1, templateId: "Shove", frozen: 2 });
  expect(names(state.playerDiscard)).toEqual(["Panic"]);
});

test("REQ-WHITEOUT-10: freezing one copy leaves the others, and later ones, alone", () => {
  const { state } = from({ energy: 1, hand: ["Chill", "Dash", "Dash"] }, play("Chill"), (now) => ({
    type: "PlayCard",
    cardId: availableActions(rig, now).playable[0],
  }));
  expect(state.hand.map((card) => card.frozen ?? 0)).toEqual([2, 0, 0, 0]);
});

test("REQ-WHITEOUT-11: a frozen card is not playable, though it is affordable and has a target", () => {
  const { state } = from({ energy: 5, hand: [frozen("Shove"), "Shove", "Powder Drift"] });
  expect(availableActions(rig, state).playable).toEqual([state.hand[1].id]);
  expect(reduce(rig, state, play("Shove")(state)).refusal.code).toBe("frozen");
});

test("REQ-WHITEOUT-12: a frozen hazard ticks, fires and can be discarded; no shipped effect freezes one", () => {
  const { state } = from({ hand: [frozen("Snowblind Headlights", 3)] }, END_TURN);
  expect([state.hand[0].frozen, state.hp]).toEqual([2, 10 - T["Snowblind Headlights"].onEndOfTurn.amount]);
  expect(availableActions(rig, state).discardable).toContain(idOf(state, "Snowblind Headlights"));
  expect(from({ hand: ["Chill", "Powder Drift"] }, play("Chill")).eventsOf("CardsFrozen")).toEqual([]);
});

test("REQ-WHITEOUT-13: hooks freeze, the rest is discarded, Light falls, frost ticks, then energy and the refill", () => {
  const { events, state } = from({ light: 1, hand: ["Icicle", "Shove", "Shove", frozen("Panic", 1)] }, END_TURN);
  const order = [
    "TurnEnded",
    "CardsFrozen",
    "CardsDiscarded",
    "LightChanged",
    "CardsThawed",
    "EnergyChanged",
    "HazardsDrawn",
    "CardsDrawn",
  ];
  expect(events.map(({ type }) => type).filter((type) => order.includes(type))).toEqual(order);
  expect(state.hand.slice(1, 3).map((card) => [card.templateId, card.frozen])).toEqual([
    ["Shove", 1],
    ["Panic", undefined],
  ]);
});

test("REQ-WHITEOUT-14: the freeze and thaw events carry card ids and template ids", () => {
  const { eventsOf } = from({ hand: ["Chill", "Shove"] }, play("Chill"), END_TURN, END_TURN);
  expect(eventsOf("CardsFrozen")).toMatchObject([{ cards: [{ id: 2, templateId: "Shove" }], duration: 2 }]);
  expect(eventsOf("CardsThawed")).toMatchObject([{ cards: [{ id: 2, templateId: "Shove" }], by: "time" }]);
});

test("REQ-WHITEOUT-15: the ice is clear in the middle, so that the card shows through it", async () => {
  expect((await meansOf(assetBindings["card-ice"], CENTRE)).alpha).toBeLessThan(40);
  for (const edge of EDGES) expect((await meansOf(assetBindings["card-ice"], edge)).alpha).toBeGreaterThan(80);
});

test("REQ-WHITEOUT-16: heat starts at startHeat, which defaults to 0", () => {
  const without = compileBundle({ ...whiteoutParkingGarage, cards: { ...cards, startHeat: undefined } }).value.world;
  expect([world, without].map((each) => createWorld(each, "").state.heat)).toEqual([cards.startHeat, 0]);
});

test("REQ-WHITEOUT-17: heat does not decay", () => {
  expect(from({ heat: 3 }, END_TURN, END_TURN).state.heat).toBe(3);
});

test("REQ-WHITEOUT-18: GainHeat needs no target, reports its change and has a line with the heat icon", () => {
  const { state, eventsOf } = from({ heat: 1, hand: ["Hand Warmers"] }, play("Hand Warmers"));
  expect([state.heat, state.choice]).toEqual([1 + WARMTH, null]);
  expect(eventsOf("HeatChanged")).toMatchObject([{ heat: 1 + WARMTH, delta: WARMTH }]);
  expect(cardText(world, "Hand Warmers")[0].sentences[0]).toContainEqual(
    expect.objectContaining({ icon: "heat", text: `${WARMTH} Heat` }),
  );
});

test("REQ-WHITEOUT-19: FreezeCards picks unfrozen player cards at random, or fizzles", () => {
  const hand = ["Chill", "Shove", "Panic", frozen("Explore", 4), "Powder Drift"];
  const victims = Array.from(
    { length: 20 },
    (_, seed) => act(rig, arrange(rig, { hand }, String(seed)), play("Chill")).eventsOf("CardsFrozen")[0].cards,
  );
  expect(new Set(victims.map((cards) => names(cards).join()))).toEqual(new Set(["Shove", "Panic"]));
  expect(from({ hand: ["Chill"] }, play("Chill"), END_TURN).eventsOf("CardsFrozen")).toEqual([]);
});

test("REQ-WHITEOUT-20: ThawCards spends heat for each card", () => {
  const { eventsOf } = from(
    { heat: 2 * THAW_COST + 1, hand: ["Jumper Cables", frozen("Shove"), frozen("Panic")] },
    play("Jumper Cables"),
    pick("Shove", "Panic"),
  );
  expect(eventsOf("HeatChanged")).toMatchObject([{ heat: 1, delta: -2 * THAW_COST }]);
  expect(eventsOf("CardsThawed")).toMatchObject([
    {
      by: "heat",
      cards: [
        { id: 2, templateId: "Shove" },
        { id: 3, templateId: "Panic" },
      ],
    },
  ]);
});

test("REQ-WHITEOUT-21: BurnForHeat destroys even a frozen card, and marks it as burned", () => {
  const { eventsOf } = from({ hand: ["Burn The Manual", frozen("Shove")] }, play("Burn The Manual"), pick("Shove"));
  expect(eventsOf("CardsDestroyed")).toMatchObject([{ by: "burn", cards: [{ templateId: "Shove" }] }]);
  expect(eventsOf("HeatChanged")).toMatchObject([{ heat: BURN, delta: BURN }]);
});

test("REQ-WHITEOUT-22: the heat gauge follows from the world, and has an icon of its own", async () => {
  expect(gaugesOf({ ...world, startHeat: 0 })).toEqual({ heat: true, light: false, brace: false });
  expect(gaugesOf({ ...world, startHeat: 0, templates: SHARED_TEMPLATES }).heat).toBe(false);
  const [heat, light] = await Promise.all(
    ["heat", "light"].map((icon) => thumbnailOf(assetBindings[`effect-icon-${icon}`])),
  );
  expect(distance(heat, light)).toBeGreaterThan(40);
});

test("REQ-WHITEOUT-23: a run that freezes, thaws and changes heat replays exactly, and counts the same", () => {
  const runs = Array.from({ length: 60 }, (_, seed) => ({ seed: String(seed), steps: [...randomPlay(world, seed)] }));
  const has = ({ steps }, type) => steps.some(({ events }) => events.some((event) => event.type === type));
  const { seed, steps } = runs.find((run) =>
    ["HeatChanged", "CardsFrozen", "CardsThawed"].every((type) => has(run, type)),
  );
  const file = JSON.stringify(
    toReplay({ world, seed, modifiers: {}, actions: steps.map(({ action }) => action) }, hashState(steps.at(-1).after)),
  );
  const replay = parseReplay(JSON.parse(file)).value;
  const { state, events } = playBack(replay);
  expect(hashState(state)).toBe(replay.finalHash);
  expect(events).toEqual([...createWorld(world, seed).events, ...steps.flatMap((step) => step.events)]);
  const { cardsFrozen, heatGained, heatSpent } = accumulate(events).counters;
  expect([cardsFrozen > 0, heatGained - heatSpent]).toEqual([true, state.heat - world.startHeat]);
});

test("REQ-WHITEOUT-24: the kit has its five roles", () => {
  const role = (id) => [
    kindsOf(T[id])
      .filter((kind) => kind !== "Draw")
      .join(),
    T[id].exhaust,
  ];
  expect(KIT.map(role)).toEqual([
    ["GainHeat", false],
    ["ThawCards,DealProgress", false],
    ["BurnForHeat", false],
    ["GainHeat", true],
    ["ThawCards", true],
  ]);
  expect(first("Space Heater").amount).toBeGreaterThan(WARMTH);
  expect(first("Ice Scraper").amount).toBe(1);
  expect(first("Jumper Cables").amount).toBeGreaterThan(1);
  expect(Math.min(first("Ice Scraper").heatCost, THAW_COST)).toBeGreaterThan(0);
});

test("REQ-WHITEOUT-25: Maintenance Closet is costly, harmless, and grants the kit", () => {
  const closet = T["Maintenance Closet"];
  expect(closet.onCleared).toEqual({
    kind: "Sequence",
    steps: KIT.map((template) => ({ kind: "GainCard", template })),
  });
  expect([closet.keywords, kindsOf(closet.onEndOfTurn)]).toEqual([["Obstructed"], []]);
  expect(closet.cost).toBe(Math.max(...world.acts[0].cards.map((id) => T[id].cost)));
});

test("REQ-WHITEOUT-26: the eight hazards have their roles", () => {
  const roster = [
    "Powder Drift",
    "Frozen Puddle",
    "Dead Battery",
    "Black Ice Ramp",
    "Snowblind Headlights",
    "Ice-Locked Door",
    "Plow Buried In Snow",
    THREAT,
  ];
  const [drift, puddle, battery, ramp, headlights, door, plow, threat] = roster.map((id) => T[id]);
  expect(roster.map((id) => actsOf(id)[0])).toEqual([1, 1, 1, 2, 2, 2, 3, 3]);
  expect([drift.cost, freezes(drift)]).toEqual([Math.min(...roster.map((id) => T[id].cost)), []]);
  for (const hook of [puddle.onEndOfTurn, puddle.onPartialClear]) {
    expect(freezes(hook)).toMatchObject([{ amount: 1 }]);
    expect(freezes(hook)[0].duration).toBeLessThan(freezes(ramp.onEndOfTurn)[0].duration);
  }
  expect(
    stepsOf(battery.onCleared)
      .map(({ kind, template }) => template ?? kind)
      .join(),
  ).toMatch(/Hand Warmers|GainHeat/);
  expect(kindsOf(battery.onEndOfTurn)).toEqual(["LoseEnergy"]);
  expect(freezes(ramp.onEndOfTurn)[0].amount).toBeGreaterThan(1);
  expect([headlights.keywords, new Set(kindsOf(headlights))]).toEqual([[], new Set(["DiscardThenDraw", "Damage"])]);
  expect([door.cost > puddle.cost, freezes(door.onPartialClear).length]).toEqual([true, 1]);
  expect(kindsOf(plow.onCleared)).toEqual(["GainHeat", "GainEnergy"]);
  expect(kindsOf(threat.onEndOfTurn)).toEqual(expect.arrayContaining(["FreezeCards", "DamageScaled"]));
  for (const slow of [ramp, plow]) expect(slow.keywords).toContain("Slow");
});

test("REQ-WHITEOUT-27: no hazard adds a junk card", () => {
  const added = Object.values(ownTemplates(world))
    .flatMap(stepsOf)
    .flatMap(({ template }) => template ?? []);
  expect(new Set(added)).toEqual(new Set(KIT));
  expect(Object.keys(ownTemplates(world, "player"))).toEqual(KIT);
});

test("REQ-WHITEOUT-28: an early freeze hazard can be fled, at a modest price", () => {
  const { state, eventsOf } = from({ hand: ["Frozen Puddle"] }, discard("Frozen Puddle"));
  expect([state.hp, eventsOf("CardsFrozen").flatMap((event) => event.cards).length]).toEqual([10, 1]);
});

test("REQ-WHITEOUT-29: the threat hurts more for each frozen card carried", () => {
  const hpAfter = (count) => from({ hand: [THREAT, ...Array(count).fill(frozen("Shove"))] }, END_TURN).state.hp;
  expect(hpAfter(1)).toBeLessThan(hpAfter(0));
  expect(hpAfter(2)).toBeLessThan(hpAfter(1));
});

test("REQ-WHITEOUT-30: the rewards borrow no other world's answer", () => {
  expect(new Set(KIT.flatMap((id) => kindsOf(T[id])))).toEqual(
    new Set(["GainHeat", "ThawCards", "BurnForHeat", "Draw", "DealProgress"]),
  );
});

test("REQ-WHITEOUT-31: three acts, from brief freezes and two closets to the peak", () => {
  const [one, two, three] = world.acts.map(({ cards: dealt }) => dealt.flatMap((id) => freezes(T[id])));
  expect(world.acts).toHaveLength(3);
  expect(world.acts[0].cards.filter((id) => id === "Maintenance Closet").length).toBeGreaterThanOrEqual(2);
  const longest = Math.max(...two.map(({ duration }) => duration));
  expect(one.filter(({ amount, duration }) => amount > 1 || duration >= longest)).toEqual([]);
  expect(two.some(({ amount }) => amount > 1)).toBe(true);
  const pressure = (steps) => steps.reduce((sum, { amount, duration }) => sum + amount * duration, 0);
  expect(pressure(three)).toBeGreaterThan(pressure(two));
  expect(actsOf("The Walker")).toEqual([3]);
});

test("REQ-WHITEOUT-32: act 3 ends with one Walker", () => {
  expect(cards.deckComposition.acts[2].cards.at(-1)).toEqual({ templateId: "The Walker", count: 1 });
});

test("REQ-WHITEOUT-33: each act has about 10 cards", () => {
  for (const { cards: dealt } of world.acts) expect(dealt.length).toBeWithin(8, 13);
});

test("REQ-WHITEOUT-34: blue-white cold against amber", () => {
  expect([theme.intrusionHue, theme.doorGlowTint]).toEqual(["#bfe9ff", "#bfe9ff"]);
  const warmth = (color) => Bun.color(color, "{rgb}").r - Bun.color(color, "{rgb}").b;
  expect(Math.min(warmth(theme.colors.danger), warmth(theme.colors.destruction))).toBeGreaterThan(150);
  expect(warmth(theme.colors.retreat)).toBeLessThan(-40);
});

test("REQ-WHITEOUT-35: the backdrop is an evening, and the white belongs to the overlay", async () => {
  expect((await meansOf(BACKDROP)).green).toBeLessThan(80);
  expect((await meansOf(OVERLAY, EDGES[3])).green).toBeGreaterThan((await meansOf(BACKDROP, EDGES[3])).green * 2);
});

test("REQ-WHITEOUT-36: the overlay closes in from every edge and leaves the centre clear", async () => {
  expect((await meansOf(OVERLAY, CENTRE)).alpha).toBeLessThan(10);
  for (const edge of EDGES) expect((await meansOf(OVERLAY, edge)).alpha).toBeGreaterThan(180);
});

test("REQ-WHITEOUT-37: the cardfront is dark behind the text", async () => {
  const { red, green, blue } = await meansOf(CARDFRONT, [0.1, 0.45, 0.9, 0.9]);
  expect(Math.max(red, green, blue)).toBeLessThan(60);
});

// Whether the words make the contrast, only a reader can tell.
test("REQ-WHITEOUT-38: the display copy comes from meta.ts, and no other world shares a line of it", () => {
  expect(copyOf(meta)).toEqual(copyOf(writtenMeta));
  expect(sharedCopy(entry, worldDataRegistry)).toEqual([]);
});

test("REQ-WHITEOUT-39: the help fits its budget, and names a card that thaws, its source, and the one that counts ice", () => {
  expect(meta.help.length).toBeLessThanOrEqual(HELP_BUDGET.entries);
  for (const text of meta.help) expect(text.length).toBeLessThanOrEqual(HELP_BUDGET.characters);
  const named = Object.keys(T).filter((id) => meta.help.some((text) => text.includes(id)));
  const thawing = named.filter((id) => kindsOf(T[id]).includes("ThawCards"));
  const steps = named.flatMap((id) => stepsOf(T[id]));
  expect(steps.filter(({ template }) => thawing.includes(template))).not.toBeEmpty();
  expect(steps.filter(({ kind, per }) => kind === "DamageScaled" && per.kind.startsWith("Frozen"))).not.toBeEmpty();
});

const featById = (id) => FEAT_CATALOG.find((feat) => feat.id === id);
const pays = (amount) => ({ items: [{ type: "memoryFragments", amount }] });
const WON_HERE = [
  { statId: "outcome", operator: "is", value: "won" },
  { statId: "worldId", operator: "is", value: ID },
];
const TELEMETRY = { cardsFrozen: 1, cardsThawed: 2, heatGained: BURN, heatSpent: 2 * THAW_COST, cardsBurnedForHeat: 1 };

test("REQ-WHITEOUT-41: a record counts freezes, thaws by heat, heat and burns, and loads without them", () => {
  const position = {
    heat: 2 * THAW_COST,
    hand: ["Chill", "Jumper Cables", frozen("Shove"), frozen("Panic"), frozen("Explore", 1), "Burn The Manual"],
    playerDraw: ["Dash"],
  };
  const actions = [
    play("Jumper Cables"),
    pick("Shove", "Panic"),
    play("Burn The Manual"),
    pick("Shove"),
    play("Chill"),
    END_TURN,
  ];
  const { record } = finishRun(NEW_PROFILE, endedRun({ world: rig, position, actions }), []);
  expect(record).toMatchObject({ ...TELEMETRY, finalResources: { heat: BURN } });
  const older = Object.fromEntries(
    Object.entries(record).filter(([field]) => !(field in TELEMETRY) && field !== "finalResources"),
  );
  expect(runRecordSchema.parse(older)).toEqual(older);
});

test("REQ-WHITEOUT-42: the evaluator resolves heat and the telemetry, and nothing that is absent", () => {
  const stats = ["heat", ...Object.keys(TELEMETRY)];
  expect(stats.map((id) => resolveStat(id, contextOf({ ...TELEMETRY, finalResources: { heat: 7 } })))).toEqual([
    7,
    ...Object.values(TELEMETRY),
  ]);
  expect([...stats, "warmth"].map((id) => resolveStat(id, contextOf({})))).toEqual(Array(7).fill(undefined));
});

test.each([
  [43, `first-${ID}`, "First Thaw", "Win your first run of the Whiteout Parking Garage.", WON_HERE, 5],
  [
    44,
    "heat-keeper",
    "Heat Keeper",
    "Win the Whiteout Parking Garage with 10 or more heat.",
    [...WON_HERE, { statId: "heat", operator: "gte", value: 10 }],
    20,
  ],
  [
    45,
    "master-thaw",
    "Master Thaw",
    "Win the Whiteout Parking Garage after thawing 10 or more frozen cards.",
    [...WON_HERE, { statId: "cardsThawed", operator: "gte", value: 10 }],
    25,
  ],
  [
    46,
    "freeze-slayer",
    "Garage Breaker",
    `Defeat 25 ${THREAT} hazards across all runs.`,
    [{ statId: `witness.${THREAT}.resolvedCount`, operator: "gte", value: 25 }],
    20,
  ],
])("REQ-WHITEOUT-%d: the catalog has %s", (_, id, name, description, conditions, amount) => {
  expect(featById(id)).toEqual({ id, name, description, conditions, reward: pays(amount) });
});

test("REQ-WHITEOUT-47: feat ids are unique, and each Whiteout feat needs all of its conditions", () => {
  expect(new Set(FEAT_CATALOG.map(({ id }) => id)).size).toBe(FEAT_CATALOG.length);
  const earns = (id, ...records) => records.map((record) => evaluateFeat(featById(id), contextOf(record)));
  expect(earns(`first-${ID}`, {}, { outcome: "lost" }, { worldId: "elsewhere" })).toEqual([true, false, false]);
  expect(earns("heat-keeper", { finalResources: { heat: 10 } }, { finalResources: { heat: 9 } }, {})).toEqual([
    true,
    false,
    false,
  ]);
  expect(earns("master-thaw", { cardsThawed: 10 }, { cardsThawed: 9 }, { cardsThawed: 10, outcome: "lost" })).toEqual([
    true,
    false,
    false,
  ]);
  const slain = (resolvedCount) =>
    contextOf({ outcome: "lost" }, { ...NEW_PROFILE, worlds: { [ID]: { witness: { [THREAT]: { resolvedCount } } } } });
  expect([25, 24].map((count) => evaluateFeat(featById("freeze-slayer"), slain(count)))).toEqual([true, false]);
});

test("REQ-WHITEOUT-48: extraStartHeat adds to any world's heat, and shows no gauge where heat has no use", () => {
  const heatless = buildWorld("city-of-sleeping-giants");
  const modifiers = { ...DEFAULT_RUN_MODIFIERS, extraStartHeat: 2 };
  expect(DEFAULT_RUN_MODIFIERS.extraStartHeat).toBe(0);
  expect([world, heatless].map((each) => createWorld(each, "", modifiers).state.heat)).toEqual([
    world.startHeat + 2,
    2,
  ]);
  expect(gaugesOf(heatless).heat).toBe(false);
});

const thermalCache = UNLOCK_CATALOG.find(({ id }) => id === "extra-heat");

test("REQ-WHITEOUT-49: the catalog has Thermal Cache", () => {
  expect(thermalCache).toEqual({
    id: "extra-heat",
    name: "Thermal Cache",
    description: "A pocket of warmth saved for the worlds that can freeze your hands.",
    cost: 20,
    destinyWeight: 1,
    effect: { type: "startingStat", stat: "heat", amount: 2 },
  });
});

test("REQ-WHITEOUT-50: unlock ids are unique, and extra-heat is an ordinary Blessing that reaches createWorld", () => {
  expect(new Set(UNLOCK_CATALOG.map(({ id }) => id)).size).toBe(UNLOCK_CATALOG.length);
  const modifiers = buildRunModifiers(["extra-heat"], UNLOCK_CATALOG);
  expect(modifiers).toEqual({ ...DEFAULT_RUN_MODIFIERS, extraStartHeat: 2 });
  expect(createWorld(world, "", modifiers).state.heat).toBe(world.startHeat + 2);
  expect(activeWeight(buy({ ...NEW_PROFILE, fragments: 20 }, thermalCache, UNLOCK_CATALOG), UNLOCK_CATALOG)).toBe(1);
});

test("REQ-WHITEOUT-51: the authoring guide's row agrees with the data, and it lists every effect", async () => {
  expect(await guideRow(ID)).toEqual({ verb: meta.verb, response: meta.response, threat: world.threat });
  const guide = await readText(GUIDE);
  expect(EFFECT_KINDS.filter((kind) => !guide.includes(`\`${kind}\``))).toEqual([]);
});

test("REQ-WHITEOUT-52: CATACLYSM.md has the world's id, verb, response and hue, and each card with its picture", async () => {
  const path = `assets/themes/${ID}/CATACLYSM.md`;
  const rows = await tableRows(path);
  const stated = (label) => rows.find(([first]) => first === label)[1].replace(/^\*\*(.*)\*\*.*/, "$1");
  expect(["World id", "Threat verb", "Response"].map(stated)).toEqual([ID, meta.verb, meta.response]);
  expect(await readText(path)).toContain(theme.intrusionHue);
  const insets = rows.slice(rows.findIndex(([first]) => first === "Card") + 1);
  expect(new Map(insets.map(([id, slug]) => [id, `whiteout-inset-${slug}`]))).toEqual(
    new Map(Object.entries(ownTemplates(world)).map(([id, { insetKey }]) => [id, insetKey])),
  );
});

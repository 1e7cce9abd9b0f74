import { expect, setDefaultTimeout, test } from "bun:test";
import { BOTS, playRun } from "@walkers-wake/bots";
import { arrange, createWorld, HOOKS, hostsOf, partsOf, playBack, TAGS, usesOf } from "@walkers-wake/engine";
import { act, answer, discard, END_TURN, names, pick, play } from "../../../../engine/test/play.ts";
import {
  assetExists,
  guideRow,
  kindsOf,
  ownTemplates,
  ROOT,
  readText,
  sharedCopy,
  stepsOf,
} from "../../../test/bundles.ts";
import { CENTRE, distance, EDGES, meansOf, metadataOf, sharesOf, thumbnailOf } from "../../../test/pictures.ts";
import {
  assetBindings,
  buildWorld,
  checkArt,
  compileBundle,
  HELP_BUDGET,
  parseJson,
  SHARED_ASSETS,
  SHARED_TEMPLATES,
  selectTheme,
  worldDataRegistry,
  worldThreatTemplateByWorldId,
} from "../../index.ts";
import cards from "./cards.json";
import { cityOfSleepingGiants } from "./index.ts";

setDefaultTimeout(60_000);

// The browser's share of requirements 42 and 48 is in packages/web/e2e/giants.e2e.ts.

const ID = "city-of-sleeping-giants";
const entry = worldDataRegistry.get(ID);
const { world, meta, theme } = entry;
const T = world.templates;
const BASE_KEYS = [theme.backdropKey, theme.overlayKey, theme.cardfrontKey];
const [BACKDROP, OVERLAY, CARDFRONT] = BASE_KEYS.map((key) => assetBindings[key]);
const TOOLS = ["Quiet Survey", "Brace The Ward", "Follow The Vein", "Bone Pin", "Contour Map"];
const HAZARDS = [
  "Minor Tremor",
  "Relocation Order",
  "Fingerquake Ward",
  "Surveyors Mark A Pulse",
  "Vein-Road Surge",
  "Bone Anchor Failure",
  "District Recall",
  "The Giant Turns In Sleep",
];
const [TREMOR, ORDER, WARD, SURVEYORS, SURGE, ANCHOR, RECALL, GIANT] = HAZARDS;

/** What a step does and to which card, without its numbers, which are tuning. */
const roleOf = ({ kind, template, setId, bonus }) => [kind, template ?? setId ?? bonus?.tag ?? []].flat().join(" ");
const rolesOf = (source) => stepsOf(source).map(roleOf);
const top = (template) => `AddWorldCardToDeck ${template}`;
const gain = (template) => `GainCard ${template}`;
const anchor = (template) => `AddPlayerCardToTop ${template}`;
const [CYCLE, VANISH, THREAT, SNATCH] = ["DiscardThenDraw", "DestroySelf", "AddThreatToWorldDeck", "ForceDestroy"];

const position = (fields, seed) =>
  arrange(world, { playerDraw: Array(8).fill("Dash"), worldDraw: ["The Walker"], ...fields }, seed);
const from = (fields, ...actions) => act(world, position(fields), ...actions);
const stirred = ({ eventsOf }) =>
  eventsOf("HazardAdded")
    .filter(({ to }) => to === "top")
    .map(({ card }) => card.templateId);
const hazardShape = (id) => [
  T[id].keywords,
  T[id].discardable,
  ...["onCleared", "onDiscarded", "onPartialClear", "onEndOfTurn"].map((hook) => rolesOf(T[id][hook])),
];

test("REQ-GIANTS-1: the id is the same everywhere", () => {
  expect(new Set([cityOfSleepingGiants.id, cards.worldId, meta.worldId, theme.worldId, world.id])).toEqual(
    new Set([ID]),
  );
  expect(Object.values(entry.assets).filter((path) => !path.startsWith(`themes/${ID}/`))).toEqual([]);
});

test("REQ-GIANTS-2: the base pictures have their names and sizes", async () => {
  expect([BACKDROP, OVERLAY, CARDFRONT].map((path) => path.split("/").at(-1))).toEqual([
    `${ID}-reality.webp`,
    "intrusion-overlay.webp",
    `${ID}-cardfront.webp`,
  ]);
  const sizes = (await Promise.all([BACKDROP, OVERLAY, CARDFRONT].map(metadataOf))).map(({ width, height }) => [
    width,
    height,
  ]);
  expect(sizes).toEqual([
    [1536, 1024],
    [1536, 1024],
    [459, 600],
  ]);
});

test("REQ-GIANTS-3: each of the 13 cards has a bound inset of its own", () => {
  const paths = Object.values(ownTemplates(world)).map(({ insetKey }) => assetBindings[insetKey]);
  expect(new Set(paths.filter((path) => path.includes("/insets/giants-inset-"))).size).toBe(13);
});

test("REQ-GIANTS-4: it comes from the common registry, and no rule or renderer code names it", async () => {
  expect(worldDataRegistry.get(cityOfSleepingGiants.id)).toEqual(compileBundle(cityOfSleepingGiants).value);
  const files = [...new Bun.Glob("packages/{engine,renderer-pixi,web,bots}/src/**/*.{ts,tsx}").scanSync(ROOT)].filter(
    (path) => !/\.(test|slow)\./.test(path),
  );
  const code = (await Promise.all(files.map(readText))).join();
  expect(files.length).toBeGreaterThan(100);
  expect([ID, ...TOOLS, ...HAZARDS].filter((name) => code.includes(name))).toEqual([]);
});

test("REQ-GIANTS-5: no giant turns in the first act, The Walker wakes one, and the Door then leads out", () => {
  expect(world.acts[0].cards).not.toContain(GIANT);
  const passed = from({ hand: ["The Walker"], playerDraw: Array(8).fill("Explore") }, discard("The Walker"), END_TURN);
  expect(names(passed.state.hand)).toEqual(expect.arrayContaining([GIANT, "Door"]));
  const knock = [play("Explore"), pick("Door")];
  expect(act(world, passed.state, ...knock, ...knock).state.status).toBe("won");
});

test("REQ-GIANTS-6: the exit cards are the shared ones", () => {
  for (const id of ["The Walker", "Summon Door", "Door"])
    expect([id in cards.cardTemplates, T[id]]).toEqual([false, SHARED_TEMPLATES[id]]);
});

test("REQ-GIANTS-7: the verb is stir, which no other world has", () => {
  expect([...worldDataRegistry.values()].filter((each) => each.meta.verb === "stir")).toEqual([entry]);
});

test("REQ-GIANTS-8: more hazards stir when ignored than hurt", () => {
  const ignored = HAZARDS.map((id) => from({ hand: [id] }, END_TURN));
  expect(ignored.filter((outcome) => stirred(outcome).length > 0).length).toBe(6);
  expect(ignored.filter(({ state }) => state.hp < 10).length).toBe(2);
});

test("REQ-GIANTS-9: only the common effects are used", () => {
  const allowed =
    "AddWorldCardToDeck AddThreatToWorldDeck AddPlayerCardToTop DiscardThenDraw Draw GainCard OfferBoon GainEnergy DealProgress DealProgressAll Damage DamageScaled ForceDestroy Brace DestroySelf Modal ExileTopWorldCards".split(
      " ",
    );
  expect(allowed).toEqual(expect.arrayContaining(Object.values(ownTemplates(world)).flatMap(kindsOf)));
  const parts = hostsOf(world).flatMap(({ host }) => [...partsOf(host)]);
  expect(parts.filter(({ type }) => type !== "effect")).toEqual([]);
  expect([world.counters, world.marks, ownTemplates(world, "keepsake")]).toEqual([undefined, undefined, {}]);
});

test("REQ-GIANTS-10: every added hazard is top-decked with bTop", () => {
  const added = Object.values(ownTemplates(world))
    .flatMap(stepsOf)
    .filter(({ kind }) => kind.startsWith("AddWorld"));
  expect(new Set(added.map(({ kind, bTop }) => `${kind} ${bTop}`))).toEqual(new Set(["AddWorldCardToDeck true"]));
});

test("REQ-GIANTS-11: Minor Tremor is cheap, recurs, and is safe to clear or discard", () => {
  for (const actions of [[discard(TREMOR)], [play("Explore"), pick(TREMOR)]]) {
    expect(from({ hand: [TREMOR, "Explore"] }, ...actions).state).toMatchObject({
      hp: 10,
      pendingSnatches: 0,
      worldTop: [],
    });
  }
  expect(stirred(from({ hand: [SURVEYORS] }, discard(SURVEYORS)))).toEqual([TREMOR]);
});

test("REQ-GIANTS-12: two hazards turn into their consequence", () => {
  for (const [cause, consequence] of [
    [TREMOR, WARD],
    [SURGE, ANCHOR],
  ]) {
    const hand = names(from({ hand: [cause] }, END_TURN).state.hand);
    expect([hand[0], hand.includes(cause)]).toEqual([consequence, false]);
  }
});

test("REQ-GIANTS-13: the threat is The Giant Turns In Sleep", () => {
  expect(worldThreatTemplateByWorldId[ID]).toBe(GIANT);
  expect(stirred(from({ hand: ["The Walker"] }, END_TURN))).toEqual([GIANT]);
});

test("REQ-GIANTS-14: on any seed, one ignored hazard becomes a costlier one, and the pressure repeats", () => {
  for (const id of [TREMOR, SURGE]) {
    const [consequence] = stirred(from({ hand: [id] }, END_TURN));
    expect(T[consequence].cost).toBeGreaterThan(T[id].cost);
  }
  for (let seed = 0; seed < 20; seed++) {
    const start = position({ hand: [TREMOR], worldDraw: [ORDER, ORDER, ORDER, "The Walker"] }, String(seed));
    const added = stirred(act(world, start, END_TURN, END_TURN, END_TURN));
    expect(added.slice(0, 2)).toEqual([WARD, TREMOR]);
    expect(added.filter((id) => id === WARD).length).toBeGreaterThan(1);
  }
});

test.each([
  [15, "Quiet Survey", ["ExileTopWorldCards", "Draw"]],
  [16, "Brace The Ward", ["DealProgress Slow", "Brace"]],
  [17, "Follow The Vein", ["Draw", "GainEnergy", top(SURGE)]],
  [18, "Bone Pin", ["Modal", anchor("Quiet Survey"), anchor("Brace The Ward")]],
  [19, "Contour Map", ["DealProgressAll Obstructed"]],
])("REQ-GIANTS-%d: %s has its role", (_, id, roles) => {
  expect(rolesOf(T[id])).toEqual(roles);
});

test("REQ-GIANTS-20: no card uses another world's mechanic", () => {
  expect(
    Object.values(T)
      .flatMap(usesOf)
      .filter(({ mechanic }) => mechanic),
  ).toEqual([]);
});

test.each([
  [21, TREMOR, [], [], [], [], [top(WARD), VANISH]],
  [22, ORDER, ["Obstructed"], [gain("Quiet Survey")], [anchor("Panic")], [], [anchor("Panic")]],
  [23, WARD, ["Slow"], [gain("Brace The Ward")], [SNATCH], [top(TREMOR)], [SNATCH, top(TREMOR)]],
  [24, SURVEYORS, ["Obstructed"], ["OfferBoon pool-survey-results"], [top(TREMOR)], [], [top(SURGE)]],
  [25, SURGE, ["Obstructed"], ["GainEnergy"], [CYCLE], [CYCLE], [CYCLE, top(ANCHOR), VANISH]],
  [26, ANCHOR, ["Slow"], [gain("Bone Pin")], ["Damage"], [top(WARD)], ["Damage"]],
  [27, RECALL, ["Obstructed", "Slow"], [gain("Contour Map")], [top(SURGE)], [top(SURGE)], [top(SURGE), top(ANCHOR)]],
  [28, GIANT, ["Slow"], [], [SNATCH], [THREAT], ["Damage", top(ANCHOR), THREAT]],
])("REQ-GIANTS-%d: %s has its role", (_, id, keywords, ...hooks) => {
  expect(hazardShape(id)).toEqual([keywords, true, ...hooks]);
});

test("REQ-GIANTS-28: no hazard costs more than the Giant, and fleeing it loses more cards than fleeing a Ward", () => {
  const snatches = (id) => from({ hand: [id] }, discard(id)).state.pendingSnatches;
  expect(T[GIANT].cost).toBe(Math.max(...HAZARDS.map((id) => T[id].cost)));
  expect(snatches(GIANT)).toBeGreaterThan(snatches(WARD));
});

test("REQ-GIANTS-24: the boon offers three of all five tools, and one is kept", () => {
  const offers = Array.from(
    { length: 30 },
    (_, seed) =>
      act(
        world,
        position({ hand: [{ card: SURVEYORS, progress: T[SURVEYORS].cost - 1 }, "Explore"] }, String(seed)),
        play("Explore"),
        pick(SURVEYORS),
      ).state,
  );
  expect(new Set(offers.map(({ choice }) => new Set(choice.offer).size))).toEqual(new Set([3]));
  expect(new Set(offers.flatMap(({ choice }) => choice.offer))).toEqual(new Set(TOOLS));
  expect(names(act(world, offers[0], answer(1)).state.playerDiscard)).toEqual([offers[0].choice.offer[1]]);
});

test("REQ-GIANTS-25: each of Vein-Road Surge's three hooks really discards and draws", () => {
  for (const actions of [[discard(SURGE)], [play("Explore"), pick(SURGE)], [END_TURN]]) {
    const { events } = from({ hand: [SURGE, "Explore", "Shove"] }, ...actions);
    const cycled = events.filter(({ cause, cards: moved }) => cause.kind === "hook" && moved);
    expect(cycled.map(({ type, cards: moved }) => [type, moved.length])).toEqual([
      ["CardsDiscarded", 1],
      ["CardsDrawn", 1],
    ]);
  }
});

test("REQ-GIANTS-29: every hazard writes out its four hooks", () => {
  for (const id of HAZARDS) expect(Object.keys(cards.cardTemplates[id])).toEqual(expect.arrayContaining([...HOOKS]));
});

test("REQ-GIANTS-30: early discards cost no HP, later ones are a real choice, and top-decking does not bury the Surveyors", () => {
  for (const id of new Set(world.acts[0].cards)) expect(from({ hand: [id] }, discard(id)).state.hp).toBe(10);
  expect([kindsOf(T[ANCHOR].onCleared), kindsOf(T[ANCHOR].onDiscarded)]).toEqual([["GainCard"], ["Damage"]]);
  for (const { events } of botRuns()) {
    const drawn = events.findIndex(
      ({ type, cards: dealt }) => type === "HazardsDrawn" && names(dealt).includes(SURVEYORS),
    );
    expect(drawn).toBeWithin(
      0,
      events.findIndex(({ type }) => type === "ActStarted"),
    );
  }
});

test("REQ-GIANTS-31: there are three acts, each costlier than the last", () => {
  const worst = world.acts.map(({ cards: dealt }) => dealt.reduce((sum, id) => sum + T[id].cost, 0));
  expect(worst).toHaveLength(3);
  expect([worst[1] > worst[0], worst[2] > worst[1]]).toEqual([true, true]);
});

test("REQ-GIANTS-32: the acts have their names and their hazards", () => {
  expect(world.acts.map(({ name, cards: dealt }) => [name, new Set(dealt)])).toEqual([
    ["Civic Tremors", new Set([TREMOR, ORDER, WARD, SURVEYORS])],
    ["Reflex Districts", new Set([WARD, SURGE, ANCHOR, RECALL, SURVEYORS])],
    ["The Body Remembers", new Set([ANCHOR, RECALL, SURGE, GIANT, "The Walker"])],
  ]);
});

test("REQ-GIANTS-33: act 3 ends with one Walker", () => {
  expect(cards.deckComposition.acts.at(-1).cards.at(-1)).toEqual({ templateId: "The Walker", count: 1 });
});

test("REQ-GIANTS-34: on any seed, the Surveyors are among the first eight hazards", () => {
  for (let seed = 0; seed < 100; seed++)
    expect(createWorld(world, String(seed)).undealt.worldDraw.slice(0, 8)).toContain(SURVEYORS);
});

test("REQ-GIANTS-35: violet, with emerald progress, pink danger, cyan retreat and a bone-white target", () => {
  expect([theme.intrusionHue, theme.doorGlowTint]).toEqual(["#9d6cff", "#9d6cff"]);
  const { progress, danger, retreat, target } = theme.colors;
  const brightestFirst = (color) =>
    Object.entries(Bun.color(color, "{rgb}"))
      .sort((a, b) => b[1] - a[1])
      .map(([channel]) => channel)
      .join("");
  expect([progress, danger, retreat, target].map(brightestFirst)).toEqual(["gbr", "rbg", "bgr", "rgb"]);
});

// That no giant in it is awake, and what each inset shows, only a look can tell.
test("REQ-GIANTS-36: the backdrop is mostly violet and cyan", async () => {
  const [violet, cyan] = await sharesOf(BACKDROP, [
    ({ red, green, blue }) => blue > red && red > green && blue - green > 20,
    ({ red, green, blue }) => blue >= green && green - red > 20,
  ]);
  expect(violet + cyan).toBeGreaterThan(0.5);
  expect(Math.min(violet, cyan)).toBeGreaterThan(0.05);
});

test("REQ-GIANTS-37: the overlay keeps to the perimeter", async () => {
  const [centre, ...edges] = await Promise.all(
    [CENTRE, ...EDGES].map(async (region) => (await meansOf(OVERLAY, region)).alpha),
  );
  expect(centre).toBeLessThan(10);
  expect(Math.min(...edges)).toBeGreaterThan(100);
});

test("REQ-GIANTS-38: the cardfront is dark behind the text", async () => {
  const { alpha: _, ...channels } = await meansOf(CARDFRONT, [0.1, 0.45, 0.9, 0.9]);
  expect(Math.max(...Object.values(channels))).toBeLessThan(60);
});

test("REQ-GIANTS-39: at the size of a thumbnail, every inset has contrast and is unlike every other", async () => {
  const insets = await Promise.all([...TOOLS, ...HAZARDS].map((id) => thumbnailOf(assetBindings[T[id].insetKey])));
  for (const [place, inset] of insets.entries()) {
    expect(Math.max(...inset) - Math.min(...inset)).toBeGreaterThan(128);
    for (const other of insets.slice(place + 1)) expect(distance(inset, other)).toBeGreaterThan(15);
  }
});

// Whether the words make the contrast, only a reader can tell.
test("REQ-GIANTS-40: no other world shares a line of its display copy", () => {
  expect(sharedCopy(entry, worldDataRegistry)).toEqual([]);
});

test("REQ-GIANTS-41: the help fits its budget, and names the cards that quiet, borrow and return", () => {
  expect(meta.help.filter((text) => text.length <= HELP_BUDGET.characters)).toHaveLength(HELP_BUDGET.entries);
  const notes = meta.help.map((text) => Object.keys(T).filter((id) => text.includes(id)));
  const hasNote = (isRight) => notes.some((named) => named.some((id) => isRight(id, rolesOf(T[id]), named)));
  expect([
    hasNote((_, roles) => roles.includes("ExileTopWorldCards")),
    hasNote((id, roles, named) => TOOLS.includes(id) && named.some((price) => roles.includes(top(price)))),
    hasNote((id, roles) => id === world.threat && (roles.includes(THREAT) || roles.includes(top(id)))),
  ]).toEqual([true, true, true]);
});

test("REQ-GIANTS-42: buildWorld and selectTheme know it", () => {
  expect([buildWorld(ID).id, selectTheme(ID).worldId]).toEqual([ID, ID]);
});

test("REQ-GIANTS-43: the authoring guide's row agrees with the data", async () => {
  expect(await guideRow(ID)).toEqual({ verb: meta.verb, response: meta.response, threat: world.threat });
});

test("REQ-GIANTS-45: the data has no duplicate id, unknown keyword or other problem", async () => {
  expect(parseJson(await Bun.file(`${import.meta.dir}/cards.json`).bytes()).problems).toEqual([]);
  expect(compileBundle(cityOfSleepingGiants).problems).toEqual([]);
  expect(TAGS).toEqual(expect.arrayContaining(Object.values(T).flatMap(({ keywords }) => keywords)));
});

test.each([
  ["an ignored", TREMOR, [END_TURN], [WARD]],
  ["an ignored", SURVEYORS, [END_TURN], [SURGE]],
  ["an ignored", SURGE, [END_TURN], [ANCHOR]],
  ["a discarded", RECALL, [discard(RECALL)], [SURGE]],
  ["a short-hit", RECALL, [play("Explore"), pick(RECALL)], [SURGE]],
  ["an ignored", RECALL, [END_TURN], [SURGE, ANCHOR]],
  ["a short-hit", GIANT, [play("Explore"), pick(GIANT)], [GIANT]],
  ["an ignored", GIANT, [END_TURN], [ANCHOR, GIANT]],
])("REQ-GIANTS-46: %s %s stirs", (_, id, actions, added) => {
  expect(stirred(from({ hand: [id, "Explore"] }, ...actions))).toEqual(added);
});

test("REQ-GIANTS-46: Fingerquake Ward snatches a card and no HP, unless Brace absorbs it", () => {
  const [bare, braced] = [0, 1].map((braceCharges) => from({ braceCharges, hand: [WARD] }, END_TURN));
  expect(bare.eventsOf("SnatchesLanded")).toMatchObject([{ taken: 1, absorbed: 0 }]);
  expect(braced.eventsOf("SnatchesLanded")).toMatchObject([{ taken: 0, absorbed: 1 }]);
  expect([bare, braced].map(({ state }) => [state.hp, state.hand.length, state.braceCharges])).toEqual([
    [10, 5, 0],
    [10, 6, 0],
  ]);
});

test("REQ-GIANTS-47: every key is bound to a picture of its own that decodes", async () => {
  expect(BASE_KEYS).toEqual([`${ID}-bg`, `${ID}-overlay`, `${ID}-cardfront`]);
  expect(checkArt(entry, assetExists)).toEqual([]);
  expect(Object.keys(entry.assets).filter((key) => key in SHARED_ASSETS)).toEqual([]);
  const formats = (await Promise.all(Object.keys(entry.assets).map((key) => metadataOf(assetBindings[key])))).map(
    ({ format }) => format,
  );
  expect(formats).toEqual(Array(16).fill("webp"));
});

test("REQ-GIANTS-48: selectTheme gives the Giants palette and pictures", () => {
  expect(selectTheme(ID)).toMatchObject({
    intrusionHue: "#9d6cff",
    backdropKey: `${ID}-bg`,
    overlayKey: `${ID}-overlay`,
    cardfrontKey: `${ID}-cardfront`,
  });
});

let runs = null;
function botRuns() {
  runs ??= Array.from({ length: 6 }, (_, index) => {
    const seed = `three acts ${index}`;
    return playBack({ world, seed, actions: playRun(world, BOTS.planner, seed).actions });
  });
  return runs;
}

test("REQ-GIANTS-49: act 1 is manageable, act 2 recurs, and act 3 chains the Giant until the Door", () => {
  const acts = botRuns().map(({ events }) => {
    const starts = events.flatMap(({ type }, index) => (type === "ActStarted" ? [index] : []));
    return [events.slice(0, starts[0]), events.slice(starts[0], starts[1]), events.slice(starts[1] ?? events.length)];
  });
  const inAct = (index, type) => acts.flatMap((run) => run[index]).filter((event) => event.type === type);
  expect([inAct(0, "RunLost"), inAct(0, "HazardAdded").filter(({ card }) => card.templateId === GIANT)]).toEqual([
    [],
    [],
  ]);
  expect(inAct(0, "HazardCleared").length).toBeGreaterThan(inAct(0, "HazardAdded").length);
  const reflexes = inAct(1, "HazardAdded").map(({ card }) => card.templateId);
  expect(reflexes.length).toBeGreaterThan(acts.length);
  expect(new Set(reflexes).size).toBeGreaterThanOrEqual(2);
  expect(inAct(2, "RunWon")).not.toBeEmpty();

  const chain = from({ hand: [GIANT] }, END_TURN, END_TURN);
  expect(stirred(chain).filter((id) => id === GIANT)).toHaveLength(3);
  const quieted = from(
    { energy: 1, hand: [GIANT, "Explore", "Quiet Survey"] },
    play("Explore"),
    pick(GIANT),
    play("Quiet Survey"),
  );
  expect([stirred(quieted), quieted.state.worldTop]).toEqual([[GIANT], []]);
});

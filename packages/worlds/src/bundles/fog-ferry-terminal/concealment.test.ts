import { expect, test } from "bun:test";
import {
  availableActions,
  DEFAULT_RUN_MODIFIERS,
  depthOf,
  formatLine,
  narrate,
  playerEvents,
  playerView,
  possibleCards,
  preview,
  previewText,
} from "@walkers-wake/engine";
import { randomPlay } from "../../../../engine/test/play.ts";
import { assetExists, ownTemplates, readText } from "../../../test/bundles.ts";
import { checkArt, worldDataRegistry } from "../../index.ts";

const entry = worldDataRegistry.get("fog-ferry-terminal");
const { world, meta, theme } = entry;
const T = world.templates;
const FACES = Object.keys(T).filter((id) => depthOf(T[id]) > 0);
const DEPTHS = [...new Set(FACES.map((id) => depthOf(T[id])))];
const facesAt = (depth) => FACES.filter((id) => depthOf(T[id]) === depth);
const hiddenAt = (light) => FACES.filter((id) => depthOf(T[id]) > light);
const leaks = (light, shown) => hiddenAt(light).filter((id) => JSON.stringify(shown).includes(id));

// Random play seldom earns a card or lives to act 3, so it is given the HP, and by turns the lights or the sweeps.
const KITS = [
  ["Foghorn", "Boat Hook", "Boat Hook", "Signal Flare"],
  ["Pocket Torch", "Storm Lantern", "Foghorn", "Signal Flare"],
];
const STEPS = Array.from({ length: 10 }, (_, seed) => {
  const equipped = { ...world, starterDeck: [...world.starterDeck, ...KITS[seed % 2]] };
  return [...randomPlay(equipped, seed, { ...DEFAULT_RUN_MODIFIERS, extraMaxHp: 30 })];
}).flat();

const unseenIn = ({ hand, light }) => hand.filter(({ templateId }) => hiddenAt(light).includes(templateId));

test("the random play hides every face, and discards, clears and reveals hidden ones", () => {
  const held = STEPS.flatMap(({ after }) => unseenIn(after).map(({ templateId }) => templateId));
  expect(new Set(held)).toEqual(new Set(FACES));
  const seen = STEPS.flatMap(({ before, events }) => playerEvents(world, before, events));
  const blind = seen.filter(({ card }) => card?.templateId === null).map(({ type }) => type);
  expect(blind).toEqual(expect.arrayContaining(["HazardDiscarded", "HazardCleared", "HazardAdded"]));
  expect(seen.map(({ type }) => type)).toContain("HazardsRevealed");
});

test("no view names a concealed hazard", () => {
  expect(STEPS.flatMap(({ after }) => leaks(after.light, playerView(world, after)))).toEqual([]);
});

test("no masked event or line of the log names a hazard that is concealed at that moment", () => {
  const found = STEPS.flatMap(({ before, events }) => {
    let { light } = before;
    return playerEvents(world, before, events).flatMap((event) => {
      if (event.type === "LightChanged") light = event.light;
      return leaks(light, [event, narrate(world, event)]);
    });
  });
  expect(found).toEqual([]);
});

test("no preview names a hazard that its action leaves concealed", () => {
  const blind = STEPS.filter(({ before }) => unseenIn(before).length > 0).filter((_, index) => index % 6 === 0);
  const previews = blind.flatMap(({ before, action }) => {
    const foreseen = preview(world, playerView(world, before), [action]);
    const gained = foreseen?.outlooks.find(({ kind }) => kind === "light")?.max ?? 0;
    return foreseen ? { foreseen, light: before.light + gained } : [];
  });
  expect(previews.some(({ foreseen }) => foreseen.isPartial)).toBe(true);
  const found = previews.flatMap(({ foreseen, light }) => leaks(light, [foreseen, formatLine(previewText(foreseen))]));
  expect(found).toEqual([]);
});

test("swapping every concealed face for its partner changes neither the view nor the legal actions", () => {
  const known = (state) => JSON.stringify([playerView(world, state), availableActions(world, state)]);
  const told = STEPS.filter(({ after }) => {
    const partner = (id) =>
      hiddenAt(after.light).includes(id) ? facesAt(depthOf(T[id])).find((other) => other !== id) : id;
    const swap = (card) => ({ ...card, templateId: partner(card.templateId) });
    const { hand, worldTop, worldDraw } = after;
    const twin = { ...after, hand: hand.map(swap), worldTop: worldTop.map(swap), worldDraw: worldDraw.map(partner) };
    return known(twin) !== known(after);
  });
  expect(told).toEqual([]);
});

test.each(DEPTHS)("depth %d is a gamble: two faces, unlike when discarded, and never dealt alone", (depth) => {
  const faces = facesAt(depth);
  expect(faces).toHaveLength(2);
  expect(T[faces[0]].onDiscarded).not.toEqual(T[faces[1]].onDiscarded);
  for (const cards of world.acts.map(possibleCards)) expect(cards.includes(faces[0])).toBe(cards.includes(faces[1]));
  const advice = meta.help.find((text) => text.startsWith(`Depth ${depth} `));
  for (const face of faces) expect(advice).toContain(face);
});

test("the fog deepens with each act, and the tools are never in it", () => {
  expect(world.acts.map(possibleCards).map((cards) => Math.max(...cards.map((id) => depthOf(T[id]))))).toEqual(DEPTHS);
  expect(["Lost Property", "Guttering Lamp"].map((id) => depthOf(T[id]))).toEqual([0, 0]);
});

test("every card has its picture, and CATACLYSM.md agrees with the data", async () => {
  expect(checkArt(entry, assetExists)).toEqual([]);
  const notes = await readText(`assets/themes/${entry.id}/CATACLYSM.md`);
  const facts = [entry.id, meta.verb, meta.response, theme.intrusionHue, ...Object.keys(ownTemplates(world))];
  expect(facts.filter((fact) => !notes.includes(fact))).toEqual([]);
});

import { expect, test } from "bun:test";
import { arrange, hasKeyword, possibleCards } from "@walkers-wake/engine";
import { act, END_TURN, names, pick, play } from "../../../../engine/test/play.ts";
import { assetExists, kindsOf, ownTemplates, readText, stepsOf } from "../../../test/bundles.ts";
import { CENTRE, EDGES, meansOf } from "../../../test/pictures.ts";
import { checkArt, compileBundle } from "../../index.ts";
import { magpieMotel } from "./index.ts";

const { value: entry, problems } = compileBundle(magpieMotel);
const { world, meta, theme, assets } = entry;
const hazards = Object.values(ownTemplates(world, "world"));

test("the bundle compiles without a warning, and has every picture", () => {
  expect([problems, checkArt(entry, assetExists)]).toEqual([[], []]);
});

test("every Creature snatches, and no other hazard does", () => {
  const thieves = hazards.filter((hazard) => kindsOf(hazard).includes("ForceDestroy"));
  expect(thieves).toContain(world.templates[world.threat]);
  expect(thieves).toEqual(hazards.filter((hazard) => hasKeyword(hazard, "Creature")));
});

test("nothing recurs: no card of the motel adds a hazard", () => {
  const kinds = Object.values(ownTemplates(world)).flatMap(kindsOf);
  expect(kinds.filter((kind) => kind.endsWith("WorldDeck") || kind === "AddWorldCardToDeck")).toEqual([]);
});

test("each reward is dropped by a hazard, so none depends on a lucky offer", () => {
  const dropped = hazards.flatMap(({ onCleared }) => stepsOf(onCleared)).flatMap(({ template }) => template ?? []);
  expect(new Set(dropped)).toEqual(
    new Set(Object.keys({ ...ownTemplates(world, "player"), ...ownTemplates(world, "keepsake") })),
  );
});

test("the first act is safe to learn in: no hazard hurts for being kept", () => {
  expect(possibleCards(world.acts[0]).flatMap((id) => kindsOf(world.templates[id].onEndOfTurn))).not.toContain(
    "Damage",
  );
});

test("bait draws its share of snatches", () => {
  const playerDraw = ["Bottle Cap", "Bottle Cap", "Broom", "Broom", "Broom"];
  const taken = Array.from({ length: 200 }, (_, seed) => {
    const start = arrange(world, { hand: ["One For Sorrow"], playerDraw, worldDraw: ["The Walker"] }, String(seed));
    return names(act(world, start, END_TURN).eventsOf("CardsDestroyed")[0].cards);
  }).flat();
  expect(taken).toHaveLength(200);
  expect(taken.filter((id) => id === "Bottle Cap").length).toBeWithin(60, 100);
});

test("The Pawnbroker gives back a card that was lost", () => {
  const hand = ["Gold Watch", { card: "The Pawnbroker", progress: 2 }];
  const start = arrange(world, { hand, destroyed: ["Broom", "Dash"], worldDraw: ["The Walker"] });
  const asked = act(world, start, play("Gold Watch"), pick("The Pawnbroker")).state;
  const { state } = act(world, asked, { type: "Choose", picks: [start.destroyed[0].id] });
  expect([names(state.hand), names(state.destroyed)]).toEqual([["Broom"], ["Dash"]]);
});

test("the overlay leaves the centre clear, and the cardfront is dark behind the text", async () => {
  expect((await meansOf(assets[theme.overlayKey], CENTRE)).alpha).toBeLessThan(10);
  expect((await meansOf(assets[theme.overlayKey], EDGES[2])).alpha).toBeGreaterThan(180);
  const { red, green, blue } = await meansOf(assets[theme.cardfrontKey], [0.1, 0.45, 0.9, 0.9]);
  expect(Math.max(red, green, blue)).toBeLessThan(60);
});

test("CATACLYSM.md agrees with the data", async () => {
  const notes = await readText(`assets/themes/${world.id}/CATACLYSM.md`);
  const facts = [world.id, meta.verb, meta.response, theme.intrusionHue, ...Object.keys(ownTemplates(world))];
  expect(facts.filter((fact) => !notes.includes(fact))).toEqual([]);
});

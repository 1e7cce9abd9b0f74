import { expect, test } from "bun:test";
import { arrange, possibleCards } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { ratingsOf } from "../../../../bots/src/judge/ratings.ts";
import { act, discard, names, pick, play } from "../../../../engine/test/play.ts";
import { assetExists, kindsOf, ownTemplates, readText, stepsOf } from "../../../test/bundles.ts";
import { CENTRE, EDGES, meansOf } from "../../../test/pictures.ts";
import { checkArt, compileBundle } from "../../index.ts";
import { laundromatInBloom } from "./index.ts";

const { value: entry, problems } = compileBundle(laundromatInBloom);
const { world, meta, theme, assets } = entry;
const T = world.templates;
const spores = (count) => Array(count).fill("Spore");

test("the bundle is valid, owns the spore mechanic and has all its pictures", () => {
  expect([problems, entry.owns, checkArt(entry, assetExists)]).toEqual([[], ["spore"], []]);
});

test("every reward either prunes or feeds on Spores, and the Left-Behind Box can offer them all", () => {
  const { pruners, growers, strays } = world.boonPools;
  const rewards = Object.keys(ownTemplates(world)).filter((id) => T[id].kind !== "world" && !id.startsWith("Spore"));
  const using = (...kinds) => rewards.filter((id) => kindsOf(T[id]).some((kind) => kinds.includes(kind)));
  expect([using("DestroyCardInHand", "Move"), using("DealProgressScaled", "Upgrade")]).toEqual([pruners, growers]);
  expect([strays, strays.toSorted()]).toEqual([[...pruners, ...growers], rewards.toSorted()]);
});

test("every act adds Spores, and only the later two hurt for them", () => {
  const acts = world.acts.map((each) => possibleCards(each).flatMap((id) => stepsOf(T[id])));
  expect(acts.map((steps) => steps.some(({ template }) => template === "Spore"))).toEqual([true, true, true]);
  expect(acts.map((steps) => steps.some(({ kind }) => kind === "DamageScaled"))).toEqual([false, true, true]);
});

test("the Spores in hand set both Glowcap's hit and Black Mold's harm, and the others set neither", () => {
  fc.assert(
    fc.property(fc.nat(3), fc.nat(9), (held, elsewhere) => {
      const hand = ["The Walker", "Black Mold", "Glowcap", ...spores(held)];
      const start = arrange(world, { energy: 1, hand, playerDraw: spores(elsewhere) });
      const { state } = act(world, start, play("Glowcap"), pick("The Walker"), discard("Black Mold"));
      // Black Mold is counted while it is in hand, and not once it has been discarded.
      expect([state.hand[0].progress, state.hp]).toEqual([1 + 2 * (held + 1), 10 - (1 + held)]);
    }),
    { seed: 3, numRuns: 20 },
  );
});

test("a Plant Mister ripens each Spore in hand, and Damp Sheets leave a card to seed more", () => {
  const start = arrange(world, { hand: ["Plant Mister", "Damp Sheets", ...spores(2)], worldDraw: ["The Walker"] });
  const { state } = act(world, start, play("Plant Mister"), pick("Damp Sheets"));
  expect(names(state.hand)).toEqual(["Damp Sheets", "Spore+", "Spore+"]);
  expect(state.played).toMatchObject([{ templateId: "Plant Mister", marks: { Mildew: 1 } }]);
  const again = arrange(world, { hand: [{ card: "Plant Mister", marks: { Mildew: 1 } }, "The Walker"] });
  expect(names(act(world, again, play("Plant Mister"), pick("The Walker")).state.playerDiscard)).toEqual(["Spore"]);
});

test("a bot takes a Spore to fill a place in hand, and tries it after the hits that count it", () => {
  const { cards } = ratingsOf(world);
  const spore = cards.get("Spore");
  expect(spore.bulk).toBe(1);
  for (const id of world.boonPools.growers) expect(cards.get(id).rank).toBeLessThan(spore.rank);
  const uncounted = { ...world, templates: { ...T, Spore: { ...T.Spore, keywords: ["Slow"] } } };
  expect(ratingsOf(uncounted).cards.get("Spore").bulk).toBeLessThan(1);
});

test("the overlay leaves the centre clear, and the cardfront is dark behind the text", async () => {
  expect((await meansOf(assets[theme.overlayKey], CENTRE)).alpha).toBeLessThan(10);
  for (const edge of EDGES) expect((await meansOf(assets[theme.overlayKey], edge)).alpha).toBeGreaterThan(180);
  const { red, green, blue } = await meansOf(assets[theme.cardfrontKey], [0.1, 0.45, 0.9, 0.9]);
  expect(Math.max(red, green, blue)).toBeLessThan(60);
});

test("the help and CATACLYSM.md agree with the data", async () => {
  expect(meta.help[0]).toContain(`${T.Spore.energyCost} Energy`);
  const notes = await readText(`assets/themes/${world.id}/CATACLYSM.md`);
  const facts = [world.id, meta.verb, meta.response, theme.intrusionHue, ...Object.keys(ownTemplates(world))];
  expect(facts.filter((fact) => !notes.includes(fact))).toEqual([]);
});

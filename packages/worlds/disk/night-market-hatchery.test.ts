import { expect, test } from "bun:test";
import { arrange, playerEvents } from "@walkers-wake/engine";
import { act, END_TURN, pick, play } from "../../engine/test/play.ts";
import { accumulate } from "../../progression/src/runs/stats.ts";
import { findWorld } from "../src/index.ts";
import { kindsOf, ownTemplates, readText, stepsOf } from "../test/bundles.ts";

const { world, meta } = findWorld("night-market-hatchery");

test("no card adds to the world deck: every consequence waits in the hand", () => {
  const added = Object.values(ownTemplates(world)).flatMap(kindsOf);
  expect(new Set(added.filter((kind) => kind.startsWith("Add")))).toEqual(new Set(["AddWorldCardToHand"]));
});

test("each reward card borrows, moves a timer or counts one", () => {
  const roles = Object.values(ownTemplates(world, "player")).map((card) =>
    JSON.stringify(card).match(/"(AddWorldCardToHand|ShiftTimer|timer)"/g),
  );
  expect(roles.map((kinds) => kinds.length)).toEqual(Array(7).fill(1));
});

test("a creature is cheaper to clear than the egg that it hatches from, and bites as the turn ends", () => {
  const clutch = Object.values(ownTemplates(world, "world")).flatMap(({ cost, onHatch }) =>
    (onHatch ? stepsOf(onHatch) : []).flatMap(({ template }) => (template ? [[cost, world.templates[template]]] : [])),
  );
  expect(clutch).not.toBeEmpty();
  expect(clutch.filter(([shell, young]) => young.cost >= shell || young.onEndOfTurn.kind !== "Damage")).toEqual([]);
});

test("only a hatch that a card brings on counts as early", () => {
  const hand = ["Candling Lamp", "Jade Egg", { card: "Debt Egg", timer: 1 }];
  const start = arrange(world, { energy: 1, hand, worldDraw: ["The Walker"] });
  const { events } = act(world, start, play("Candling Lamp"), pick("Jade Egg"), pick("Jade Serpent"), END_TURN);
  const { counters } = accumulate(playerEvents(world, start, events));
  expect(counters).toMatchObject({ hazardsHatched: 2, hazardsHatchedEarly: 1 });
});

test("CATACLYSM.md names the verb, the response and every card", async () => {
  const notes = await readText(`worlds/${world.id}/CATACLYSM.md`);
  const facts = [meta.verb, meta.response, ...Object.keys(ownTemplates(world))];
  expect(facts.filter((fact) => !notes.includes(fact))).toEqual([]);
});

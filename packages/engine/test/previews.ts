import { expect, test } from "bun:test";
import { playerEvents, playerView, preview } from "../src/index.ts";
import { tally } from "../src/view/figures.ts";
import { WORLD_COUNT } from "./generated.ts";
import { naming, randomPlay } from "./play.ts";

export function* stepsIn(world) {
  for (let seed = 0; seed < 14; seed++) for (const step of randomPlay(world, seed)) yield { world, seed, ...step };
}

export function expectWithin(outlooks, happened) {
  const foreseen = new Map(outlooks.map((outlook) => [`${outlook.kind} ${outlook.detail ?? ""}`, outlook]));
  const surprises = [...happened.keys(), ...foreseen.keys()].filter((key) => {
    const [{ min = 0, max = 0 } = {}, amount] = [foreseen.get(key), happened.get(key)?.[1] ?? 0];
    return amount < min || amount > max;
  });
  expect(surprises).toEqual([]);
  return foreseen;
}

function checkPreview({ world, before, action, after, events }) {
  const { outlooks, loses, asks, hits, isPartial } = preview(world, playerView(world, before), [action]);
  if (isPartial) return false;
  expect(loses).not.toBe(after.status === "lost" ? "never" : "surely");
  if (asks) expect({ ...playerView(world, after).choice, offer: undefined }).toEqual(asks);
  for (const { card, short, least } of hits) {
    const { progress, cost = world.templates[card.templateId].cost } = events.findLast(
      (event) => event.type === "ProgressDealt" && event.card.id === card.id,
    );
    expect(cost - progress).toBeWithin(least, short + 1);
  }
  const foreseen = expectWithin(outlooks, tally(world, playerEvents(world, before, events), before.betweenTurns));
  const hp = foreseen.get("counter hp") ?? { min: 0, max: 0 };
  expect(after.hp - before.hp).toBeWithin(hp.min, hp.max + 1);
  return true;
}

/** Declares a test that previews every step of some random play. */
export function testPreviews(name, steps) {
  test(
    `in ${name}, a preview that is not partial contains what then happens`,
    () => {
      const checked = [];
      for (const step of steps()) naming(step.seed, () => checkPreview(step) && checked.push(step.action.type));
      expect(checked.length).toBeGreaterThan(300);
      expect(checked.filter((type) => type === "EndTurn").length).toBeGreaterThan(20);
    },
    WORLD_COUNT * 1000,
  );
}

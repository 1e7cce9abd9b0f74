import { expect, test } from "bun:test";
import { idOf, randomPlay } from "../../test/play.ts";
import { ALL_WORLDS, whiteout } from "../../test/worlds.ts";
import { advance, aimsOf, arrange, playerEvents, playerView, revealsAnything, sampleState } from "../index.ts";

test.each(ALL_WORLDS.map((world) => [world.id, world]))(
  "in %s, an action that reveals nothing looks the same whatever is hidden",
  (_, world) => {
    let quiet = 0;
    for (let seed = 0; seed < 60; seed++) {
      for (const { before, action, after, events } of randomPlay(world, seed)) {
        if (revealsAnything(world, before, { state: after, events })) continue;
        quiet++;
        const sample = { ...sampleState(world, playerView(world, before), seed), nextId: before.nextId };
        expect(playerEvents(world, sample, advance(world, sample, action).events)).toEqual(
          playerEvents(world, before, events),
        );
      }
    }
    expect(quiet).toBeGreaterThan(300);
  },
);

test("a card can be aimed at whatever any of its steps would ask for", () => {
  const state = arrange(whiteout, {
    heat: 1,
    energy: 1,
    hand: ["Ice Scraper", "Dash", { card: "Shove", frozen: 2 }, "Powder Drift"],
  });
  const aims = (card) => aimsOf(whiteout, playerView(whiteout, state), idOf(state, card));
  expect(aims("Ice Scraper")).toEqual([idOf(state, "Shove"), idOf(state, "Powder Drift")]);
  expect(aims("Dash")).toEqual([]);
});

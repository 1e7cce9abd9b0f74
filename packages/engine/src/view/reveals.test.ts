import { expect, test } from "bun:test";
import { randomPlay } from "../../test/play.ts";
import { ALL_WORLDS } from "../../test/worlds.ts";
import { advance, playerEvents, playerView, revealsAnything, sampleState } from "../index.ts";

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

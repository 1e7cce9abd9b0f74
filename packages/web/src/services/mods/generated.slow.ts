import { expect, setDefaultTimeout, test } from "bun:test";
import { BOT_NAMES } from "@walkers-wake/bots";
import { EFFECT_KINDS } from "@walkers-wake/engine";
import * as fc from "fast-check";
import { kindsOf } from "../../../../worlds/test/bundles.ts";
import { generateWorld, playBot, playChecked } from "../../../test/generated.ts";

setDefaultTimeout(1_200_000);

/** WORLDS=1000 makes a longer search. */
const WORLDS = Number(process.env.WORLDS ?? 24);

const forWorlds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.nat())), (seed) => check(generateWorld(seed), seed)),
    { seed: 1, numRuns },
  );

test("in any valid world, previews, undo, saves and replays agree with the rules", () => {
  const kinds = new Set(["None", "Sequence"]);
  const endings = new Set();
  forWorlds(WORLDS, (world, seed) => {
    for (const kind of Object.values(world.templates).flatMap(kindsOf)) kinds.add(kind);
    endings.add(playChecked(world, seed, 60).position.view.status);
  });
  expect(kinds).toEqual(new Set(EFFECT_KINDS));
  expect([...endings]).toEqual(expect.arrayContaining(["won", "lost", "playing"]));
});

test.each(BOT_NAMES)("in any valid world, the %s bot always has a legal move", (name) => {
  forWorlds(Math.ceil(WORLDS / 4), (world, seed) =>
    expect(playBot(world, name, seed, name === "expert" ? 6 : 25)).toBeGreaterThan(0),
  );
});

import { describe } from "bun:test";
import { EVERY_MODIFIER } from "../test/generated.ts";
import { stepsIn, testPreviews } from "../test/previews.ts";
import { inWorld, testProperties } from "../test/properties.ts";
import { ALL_WORLDS, everything } from "../test/worlds.ts";

for (const world of ALL_WORLDS.filter((each) => each !== everything)) {
  describe(`random play in ${world.id}`, () => testProperties(inWorld(world)));
  testPreviews(world.id, () => stepsIn(world));
}

describe("random play in everything, with every modifier", () => testProperties(inWorld(everything, EVERY_MODIFIER)));

import { describe } from "bun:test";
import { inWorld, testProperties } from "../test/properties.ts";
import { ALL_WORLDS, everything } from "../test/worlds.ts";

for (const world of ALL_WORLDS.filter((each) => each !== everything))
  describe(`random play in ${world.id}`, () => testProperties(inWorld(world)));

import { describe, setDefaultTimeout } from "bun:test";
import { generatedRun, WORLD_COUNT } from "../test/generated.ts";
import { inWorld, testProperties } from "../test/properties.ts";
import { everything } from "../test/worlds.ts";

setDefaultTimeout(WORLD_COUNT * 1000);

describe("random play in everything", () => testProperties(inWorld(everything)));
describe("random play in generated worlds", () => testProperties(generatedRun, WORLD_COUNT));

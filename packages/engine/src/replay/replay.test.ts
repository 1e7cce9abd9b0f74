import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { hasHash, parseReplay, playBack } from "../index.ts";

const GOLDEN = `${import.meta.dir}/../../golden`;
const golden = (name) => Bun.file(`${GOLDEN}/${name}.json`).json();

// Each holds its own world, so only a change to the rules can break it. Then that change is wrong.
test.each(
  readdirSync(GOLDEN)
    .filter((file) => file.endsWith(".json"))
    .map((file) => parse(file).name),
)("the golden replay %s ends at its hash", async (name) => {
  const replay = parseReplay(await golden(name)).value;
  const { state, refused } = playBack(replay);
  expect([refused, hasHash(state, replay.finalHash)]).toEqual([null, true]);
});

test.each([
  [{ format: "other" }, "not a Walker's Wake replay"],
  [{ formatVersion: 99, extra: 1 }, "format version 99"],
  [{ formatVersion: "1" }, "expected number"],
  [{ rulesVersion: 99 }, "rules version 99"],
  [{ actions: [{ type: "PlayCard" }] }, 'Missing field "cardId"'],
])("a replay with %j is refused", async (change, message) => {
  const { value, problems } = parseReplay({ ...(await golden("whiteout-won")), ...change });
  expect([value, problems[0].message]).toEqual([null, expect.stringContaining(message)]);
});

test("a replay's world is checked before it is played", async () => {
  const replay = await golden("whiteout-won");
  replay.world.starterDeck[0] = "Yeti";
  expect(parseReplay(replay)).toMatchObject({
    value: null,
    problems: [{ path: ["world", "starterDeck", 0], message: 'Unknown card "Yeti"' }],
  });
});

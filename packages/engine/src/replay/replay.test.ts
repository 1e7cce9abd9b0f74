import { expect, test } from "bun:test";
import { hashState, parseReplay, playBack } from "../index.ts";

const golden = (name) => Bun.file(`${import.meta.dir}/../../golden/${name}.json`).json();

// Each holds its own world, so only a change to the rules or the state can break it. Then RULES_VERSION must rise.
test.each(["whiteout-won", "every-effect"])("the golden replay %s ends at its hash", async (name) => {
  const replay = parseReplay(await golden(name)).value;
  const { state, refused } = playBack(replay);
  expect([refused, hashState(state)]).toEqual([null, replay.finalHash]);
});

test("the hash ignores the order of keys, and nothing else", () => {
  expect(hashState({ hp: 1, heat: 2 })).toBe(hashState({ heat: 2, hp: 1 }));
  expect(hashState({ hp: 1, heat: 2 })).not.toBe(hashState({ hp: 2, heat: 1 }));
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

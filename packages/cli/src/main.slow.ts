import { expect, setDefaultTimeout, test } from "bun:test";
import { join } from "node:path";
import { MAIN, scratchFolder, wake } from "../test/wake.ts";

setDefaultTimeout(300_000);

const folder = scratchFolder();
const GOLDEN = join(import.meta.dir, "../../engine/golden/whiteout-won.json");
const SCENARIO = {
  name: "heat",
  world: "whiteout-parking-garage",
  start: { hand: ["Space Heater"] },
  steps: [{ play: 0 }],
};

async function file(name, content) {
  await Bun.write(join(folder, name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
  return join(folder, name);
}

test("help exits with 0, and wrong usage with 2", async () => {
  const results = await Promise.all(
    [["replay", "--help"], ["scenario"], ["fly"], ["play", "--port", "x"]].map((args) => wake(...args)),
  );
  expect(results.map(({ code }) => code)).toEqual([0, 2, 2, 2]);
});

test("worlds --json lists ids and names", async () => {
  expect(JSON.parse((await wake("worlds", "--json")).out)).toContainEqual({
    id: "whiteout-parking-garage",
    name: "Whiteout Parking Garage",
  });
});

test("scenario --json prints a line for each, and fails if one does", async () => {
  const { out, code } = await wake(
    "scenario",
    "--json",
    await file("two.json", [SCENARIO, { ...SCENARIO, steps: [{ discard: 0 }] }]),
  );
  const [first, second] = out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(first).toMatchObject({
    name: "heat",
    passed: true,
    refused: null,
    state: { heat: 3, status: "playing", lostTo: null, choosing: false },
  });
  expect(first.events.map(({ type }) => type)).toEqual(["CardPlayed", "HeatChanged"]);
  expect([second.passed, second.refused, code]).toEqual([
    false,
    { step: 0, message: "Only a hazard can be discarded." },
    1,
  ]);
});

test("scenario names the file, the place and the cause of bad input, and still runs the rest", async () => {
  const files = [
    await file("typo.json", { ...SCENARIO, world: "nowhere" }),
    await file("cut.json", '{"name": '),
    join(folder, "absent.json"),
    folder,
  ];
  const { out, err, code } = await wake(
    "scenario",
    ...files,
    await file("good.json", { ...SCENARIO, name: "\u001b[2Jheat" }),
  );
  expect(err.trim().split("\n")).toEqual([
    expect.stringContaining(`${files[0]}:3:12: error: Unknown world "nowhere"`),
    `${files[1]}:1:10: error: This is not valid JSON: value expected`,
    `${files[2]}: error: There is no such file`,
    `${folder}: error: This is not a world package: it has no cards.json`,
  ]);
  expect([out, code]).toEqual(["pass  \\u001b[2Jheat\n1 passed, 0 failed\n", 1]);
});

test("replay prints the log and checks the hash", async () => {
  const { out, code } = await wake("replay", GOLDEN);
  expect(out).toMatch(
    /^whiteout-parking-garage, seed "golden \d+"\nTurn 1\.\n.*Cleared Door\..*Won on turn \d+\.\nThe final hash matches/s,
  );
  expect(code).toBe(0);
});

test("replay fails on a log that was cut short or changed", async () => {
  const replay = await Bun.file(GOLDEN).json();
  const [short, changed] = await Promise.all([
    wake("replay", "--json", await file("short.json", { ...replay, actions: replay.actions.slice(0, 5) })),
    wake("replay", await file("changed.json", { ...replay, actions: [{ type: "PlayCard", cardId: 999 }] })),
  ]);
  expect([short.code, JSON.parse(short.out).verified, short.err]).toEqual([
    1,
    false,
    expect.stringContaining("final hash does not match"),
  ]);
  expect([changed.code, changed.err]).toEqual([1, expect.stringContaining("not in your hand. (at actions[0])")]);
});

test("play serves the game on PORT, and says so when a port is taken", async () => {
  await using server = Bun.spawn([process.execPath, MAIN, "play", "--json"], { env: { ...process.env, PORT: "0" } });
  const { url } = JSON.parse(new TextDecoder().decode((await server.stdout.getReader().read()).value));
  const page = await (await fetch(`${url}?world=x`)).text();
  const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], url));
  expect([script.status, script.headers.get("Content-Type")]).toEqual([200, expect.stringContaining("javascript")]);
  expect((await fetch(`${url}package.json`)).status).toBe(404);
  expect(await wake("play", "--port", new URL(url).port)).toMatchObject({
    code: 1,
    err: expect.stringContaining("Choose another with --port"),
  });
});

import { expect, test } from "bun:test";
import { join } from "node:path";
import { BOTS, cardsOfBuild, playJourney, playJourneys } from "@walkers-wake/bots";
import { DEFAULT_SETUP, hashJourney, toJourneyReplay } from "@walkers-wake/journey";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { scratchFolder, wake } from "../../../test/wake.ts";

const folder = scratchFolder();
const sim = (...options) => wake("sim", "journey", "--bot", "random", "--runs", "12", ...options);

test("--json --each lists every Journey in order, the same on any number of threads, and --html writes a page", async () => {
  const page = join(folder, "journeys.html");
  const { out, code } = await sim("--json", "--each", "--jobs", "2", "--without", " Runner", "--html", page);
  const { journeys, ...report } = JSON.parse(out);
  const without = cardsOfBuild(atlas, "runner");
  const batch = { bot: "random", draft: "random", seed: "sim", depth: 0, locked: without, added: [] };
  expect([code, report]).toMatchObject([0, { world: "journey", draft: "random", runs: 12, without }]);
  expect(journeys).toEqual(playJourneys(atlas, batch, 0, 12).map(({ row }) => row));
  expect(Object.keys(journeys[0]).join(" ")).toBe(
    "seed won route lostAt turns wakeTurns actions walkersCleared pack keepsakes picks",
  );
  for (const { offered, taken } of journeys.flatMap(({ picks }) => picks)) {
    expect([...offered, null]).toContain(taken);
    expect(offered.filter((id) => without.includes(id))).toEqual([]);
  }
  expect(await Bun.file(page).text()).toContain("Points added to wins");
});

test("the text has pick rates, and with --with the difference", async () => {
  const { out } = await sim("--jobs", "1", "--with", Object.keys(atlas.wares)[0].toUpperCase());
  expect(out).toMatch(/Difference: .*Of the losses.*Offered.*Taken/s);
});

test.each([
  [["sim", "journey", "--draft", "best"], "It can be: measured, random, none"],
  [["sim", "journey", "--without", "Nothing"], '--without cannot be "Nothing"'],
  [["sim", "journey", "--each"], "--each needs --json"],
  [["sim", "magpie-motel", "--draft", "none"], "wake sim journey"],
])("%j is refused before anything is played", async (args, message) => {
  expect(await wake(...args)).toMatchObject({ code: 1, out: "", err: expect.stringContaining(message) });
});

test("wake replay plays a Journey's file, and notices a wrong hash", async () => {
  const { state, actions } = playJourney(atlas, BOTS.random, "file");
  const replay = toJourneyReplay({ atlas, setup: DEFAULT_SETUP, seed: "file", actions }, hashJourney(state));
  const [good, bad] = ["good", "bad"].map((name) => join(folder, `${name}.json`));
  await Bun.write(good, `\uFEFF${JSON.stringify(replay, null, 1).replaceAll("\n", "\r\n")}`);
  await Bun.write(bad, JSON.stringify({ ...replay, finalHash: "1:0" }));
  const { log, ...outcome } = JSON.parse((await wake("replay", good, "--json")).out);
  expect(outcome).toMatchObject({ verified: true, status: state.status, pack: state.pack });
  expect(log.join("\n")).toMatch(/Set out as .*Entered .*Turn 1.*The Journey is over/s);
  expect(await wake("replay", bad)).toMatchObject({ code: 1, err: expect.stringContaining("does not match") });
});

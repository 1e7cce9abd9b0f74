import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { playBatch, summarize } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import { atDepth } from "@walkers-wake/progression";
import { findWorld } from "@walkers-wake/worlds";
import { hazard, whiteout, worldWith } from "../../../engine/test/worlds.ts";
import { formatHtml } from "./html.ts";
import { simulate } from "./pool.ts";

const folder = mkdtempSync(join(tmpdir(), "wake-sim-"));
afterAll(() => rmSync(folder, { recursive: true }));

function sim(...args) {
  const { exitCode, stdout, stderr } = Bun.spawnSync([
    process.execPath,
    join(import.meta.dir, "../main.ts"),
    "sim",
    ...args,
  ]);
  return { exitCode, stdout: stdout.toString(), stderr: stderr.toString() };
}

test("the figures are the same on any number of threads", async () => {
  const batch = { world: whiteout, bot: "random", seed: "jobs" };
  const expected = summarize(whiteout, playBatch(batch, 0, 25));
  for (const jobs of [1, 3]) {
    const { seconds: _, ...figures } = await simulate(batch, 25, { jobs });
    expect(figures).toEqual({ ...expected, stops: [] });
  }
});

test("with --json, standard output is the figures alone, and --html still writes its page", async () => {
  const page = join(folder, "report.html");
  const options = ["--bot", "random", "--runs", "20", "--jobs", "1", "--without-rewards", "--json", "--html", page];
  const { exitCode, stdout } = sim(whiteout.id, ...options);
  const report = JSON.parse(stdout);
  expect(exitCode).toBe(0);
  expect(report).toMatchObject({ world: whiteout.id, runs: 20, stalled: 0, withoutRewards: true });
  expect(report.cards.filter(({ gained }) => gained > 0)).toEqual([]);
  expect((await Bun.file(page).text()).match(/<svg/g)).toHaveLength(4);
});

test.each([
  [["nowhere"], 1, 'Unknown world "nowhere"'],
  [[whiteout.id, "--without", "Door"], 1, 'has no player card or keepsake "Door"'],
  [[whiteout.id, "--with", "door"], 1, "that is a hazard"],
  [[whiteout.id, "--with", "Dash", "--with", "Dosh"], 1, 'has no player card or keepsake "Dosh". It has: '],
  [[whiteout.id, "--runs", "0"], 2, "whole number"],
  [[whiteout.id, "--html", join(folder, "missing", "report.html")], 1, "Its folder does not exist"],
])("bad input gets a message and no figures: %#", (args, code, message) => {
  expect(sim(...args)).toEqual({ exitCode: code, stdout: "", stderr: expect.stringContaining(message) });
});

test("names stay text in the page, in its tables and its charts", () => {
  const name = "<script>alert(1)</script>";
  const world = worldWith({ templates: { [name]: hazard(1) } });
  const summary = summarize(world, playBatch({ world, bot: "flee", seed: "" }, 0, 2));
  const page = formatHtml({
    ...summary,
    seconds: 0,
    stops: [{ why: `An endless loop of ${name}.`, count: 1, seed: "a-2" }],
    world: "x",
    name,
    bot: "flee",
    seed: name,
    with: [],
    without: [],
    withoutRewards: false,
  });
  expect(page).not.toContain("<script");
  expect(page).toMatch(/endless loop of &lt;script.*First on the seed .*a-2/);
  expect(page).toContain('<th scope="row">&lt;script&gt;alert(1)');
  expect(page).toMatch(/<text[^>]*>&lt;script&gt;alert\(1\)/);
});

test("the tables give each card's offers, and the share of them taken", () => {
  const options = ["city-of-sleeping-giants", "--runs", "2", "--jobs", "1"];
  const page = join(folder, "offers.html");
  const { stdout } = sim(...options);
  const { cards } = JSON.parse(sim(...options, "--json", "--html", page).stdout);
  const { id, offered, taken } = cards.find((card) => card.taken > 0);
  const row = [id, offered, taken, `${((100 * taken) / offered).toFixed(1)}%`];
  expect(stdout).toMatch(new RegExp(row.join("[ │]+")));
  expect(readFileSync(page, "utf8")).toMatch(new RegExp(row.join("</t[hd]><td>")));
});

test("--depth plays with that depth's rules", () => {
  const modifiers = atDepth(DEFAULT_RUN_MODIFIERS, 5, findWorld(whiteout.id).meta);
  const [plain, deep] = [undefined, modifiers].map((each) =>
    summarize(whiteout, playBatch({ world: whiteout, bot: "flee", seed: "sim", modifiers: each }, 0, 20)),
  );
  const { stdout } = sim(whiteout.id, "--bot", "flee", "--runs", "20", "--jobs", "1", "--depth", "5", "--json");
  expect(JSON.parse(stdout)).toMatchObject({ ...deep, depth: 5 });
  expect(deep).not.toEqual(plain);
});

test("--with starts with each card that it is given, and reports the difference on the same seeds", () => {
  const options = ["--runs", "4", "--jobs", "1", "--with", "one good SWING", "--with", "Clear A Path"];
  const report = JSON.parse(sim(whiteout.id, ...options, "--json").stdout);
  const plain = summarize(whiteout, playBatch({ world: whiteout, bot: "planner", seed: "sim" }, 0, 4));
  expect(report.with).toEqual(["One Good Swing", "Clear A Path"]);
  for (const id of report.with) expect(report.cards.find((card) => card.id === id).played).toBeGreaterThan(0);
  expect(report.difference).toMatchObject({ winRateWithout: plain.winRate, change: report.winRate - plain.winRate });
  expect(formatHtml(report)).toMatch(/with One Good Swing and Clear A Path.*Difference.*points.*95% interval/s);
});

test("--without takes one reward out, and leaves the rest", () => {
  const { stdout } = sim(whiteout.id, "--runs", "1", "--jobs", "1", "--json", "--without", " hand warmers");
  const { without, cards } = JSON.parse(stdout);
  const gained = cards.filter((card) => card.gained > 0).map(({ id }) => id);
  expect([without, gained.includes("Hand Warmers"), gained.includes("Ice Scraper")]).toEqual([
    ["Hand Warmers"],
    false,
    true,
  ]);
});

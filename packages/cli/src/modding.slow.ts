import { beforeAll, expect, setDefaultTimeout, test } from "bun:test";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { MAIN, scratchFolder, wake } from "../test/wake.ts";

setDefaultTimeout(300_000);

const scratch = scratchFolder();
const folder = join(scratch, "Café Noir");
const packed = join(scratch, "out.wakeworld");
const json = async (...args) => JSON.parse((await wake(...args, "--json")).out);

beforeAll(async () => {
  expect(await json("new", folder)).toMatchObject({ id: "cafe-noir" });
  expect((await json("pack", folder, "--out", packed)).files).not.toContain("README.md");
});

test("a new world is valid, passes its scenario and can be won, as a folder or packed", async () => {
  const loose = join(scratch, "loose.json");
  await Bun.write(loose, JSON.stringify({ name: "a", world: "Café Noir", start: { hand: ["Bucket"] } }));
  const [checked, scenarios, sim] = await Promise.all([
    json("validate", packed),
    wake("scenario", folder, packed, join(folder, "scenarios/tools.json"), loose),
    json("sim", packed, "--runs", "20", "--jobs", "1"),
  ]);
  expect(checked).toMatchObject({ valid: true, id: "cafe-noir", errors: 0, warnings: 1 });
  expect([scenarios.code, scenarios.out]).toEqual([0, expect.stringContaining("4 passed, 0 failed")]);
  expect([sim.name, sim.winRate > 0.5]).toEqual(["Café Noir", true]);
});

test("validate takes the current folder, and --version prints the game's", async () => {
  const here = Bun.spawn([process.execPath, MAIN, "validate"], { cwd: join(folder, "scenarios") });
  expect(await here.stdout.text()).toContain("cafe-noir is valid");
  const { version } = await Bun.file(join(import.meta.dir, "../../../package.json")).json();
  expect(await wake("--version")).toMatchObject({ code: 0, out: `${version}\n` });
});

test("a name in any alphabet, with any punctuation, makes a valid world", async () => {
  const deep = join(scratch, process.platform === "win32" ? "深海" : '"深海"');
  await wake("new", deep);
  expect(await json("validate", deep)).toMatchObject({ valid: true, id: "shenhai" });
});

test("cards prints the rules text of a world's own cards, and not of the shared ones", async () => {
  const { out } = await wake("cards", folder);
  expect(out).toContain("Bucket, 0 energy. Deal 2 Progress. +2 against Wet.\n");
  expect(out).toContain("Steady Drip, Memory. Every third hazard cleared, gain 1 Energy.\n");
  expect(out).toContain("Mask Of Rain, Mask. At the end of every second turn, put Footprint in hand.\n");
  expect(out).not.toContain("Explore");
  expect(await json("cards", packed)).toEqual(out.trimEnd().split("\n"));
});

test("a scenario that fails after an overrun says so", async () => {
  const file = join(scratch, "overrun.json");
  const trial = { name: "a", world: "Café Noir", start: { hand: ["Puddle"] }, steps: ["endTurn"], expect: { hp: 1 } };
  await Bun.write(file, JSON.stringify(trial));
  expect((await wake("scenario", file)).out).toContain("lost to an overrun");
});

test("an invalid world fails validate and pack, with the file, the place and the fix", async () => {
  const broken = join(scratch, "broken");
  cpSync(folder, broken, { recursive: true });
  const cards = Bun.file(join(broken, "cards.json"));
  await cards.write((await cards.text()).replace('"threat": "The Flood"', '"threat": "The Flod"'));
  const [checked, pack] = await Promise.all([wake("validate", broken), wake("pack", broken, "--out", `${packed}2`)]);
  const line = `${broken}/cards.json:4:13: error: Unknown card "The Flod". Did you mean "The Flood"? (at threat)\n`;
  expect([checked.code, checked.out]).toEqual([1, expect.stringContaining(line)]);
  expect([pack.code, pack.err, existsSync(`${packed}2`)]).toEqual([1, line, false]);
});

test("new writes over nothing, and takes no shipped id", async () => {
  const results = await Promise.all([wake("new", folder), wake("new", join(scratch, "Whiteout Parking Garage"))]);
  expect(results).toMatchObject([
    { code: 1, err: expect.stringContaining("not an empty folder") },
    { code: 1, err: expect.stringContaining("a shipped world has the id") },
  ]);
});

test("a mod that claims a shipped world's id or mechanic is warned", async () => {
  const copy = join(scratch, "claims");
  cpSync(folder, copy, { recursive: true });
  for (const part of ["cards", "meta", "theme"]) {
    const file = Bun.file(join(copy, `${part}.json`));
    const owns = part === "cards" ? { owns: ["freeze"] } : {};
    await file.write(JSON.stringify({ ...(await file.json()), worldId: "city-of-sleeping-giants", ...owns }));
  }
  expect((await wake("validate", copy)).out).toMatch(
    /players cannot install this one.*owns "freeze". A mod may use it freely/s,
  );
});

test("a stale JSON Schema is written again", async () => {
  const schema = join(folder, "cards.schema.json");
  await Bun.write(schema, "{}");
  expect((await json("schemas", folder)).files).toContain("cards.schema.json");
  expect(await Bun.file(schema).text()).toContain("ShiftTimer");
});

test("new --from writes a remix of a shipped world, with its pictures, that validates cleanly", async () => {
  const folder = join(scratch, "my-motel");
  expect((await wake("new", folder, "--from", "Magpie-Motel")).code).toBe(0);
  expect((await wake("validate", folder)).out).toContain("is valid: 0 errors, 0 warnings");
  expect(await Bun.file(join(folder, "meta.json")).json()).toMatchObject({ worldId: "my-motel", name: "My Motel" });
});

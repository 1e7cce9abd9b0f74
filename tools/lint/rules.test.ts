import { expect, test } from "bun:test";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { scratchFolder } from "../../packages/cli/test/wake.ts";

const ROOT = join(import.meta.dir, "../..");
const folder = scratchFolder();
const importing = (name) => `export * from "${name}";`;

const BANNED = [
  ["engine", "export const now = Date.now();"],
  ["engine", "export const now = performance.now();"],
  ["engine", "export const roll = Math.random();"],
  ["engine", "export const { random } = Math;"],
  ["engine", importing("@walkers-wake/worlds")],
  ["engine", importing("../../worlds/src/index.ts")],
  ["engine", importing("node:fs")],
  ["worlds", importing("@walkers-wake/renderer-pixi")],
  ["bots", importing("@walkers-wake/worlds")],
  ["renderer-pixi", importing("@walkers-wake/web")],
  ["web", importing("../../engine/src/rules/draft.ts")],
];
const ALLOWED = [
  ["engine", "export const floor = Math.floor(1.5);"],
  ["worlds", importing("@walkers-wake/engine")],
];

test("lint enforces the package boundaries, and keeps the clock and Math.random out of the engine", async () => {
  for (const path of ["biome.json", ".gitignore", "tools/lint/no-random.grit"])
    await cp(join(ROOT, path), join(folder, path));
  const samples = [...BANNED, ...ALLOWED].map(([name, code], index) => ({
    code,
    path: `packages/${name}/src/sample${index}.ts`,
  }));
  for (const { path, code } of samples) await Bun.write(join(folder, path), code);
  const report =
    await Bun.$`${process.execPath} ${join(ROOT, "node_modules/.bin/biome")} lint --reporter=github --max-diagnostics=none`
      .cwd(folder)
      .nothrow()
      .text();
  const flagged = samples.filter(({ path }) =>
    report.split("\n").some((line) => /Restricted|plugin/.test(line) && line.includes(path)),
  );
  expect(flagged.map(({ code }) => code)).toEqual(BANNED.map(([, code]) => code));
}, 60_000);

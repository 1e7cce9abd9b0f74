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
  ["engine", importing("@walkers-wake/journey")],
  ["journey", importing("@walkers-wake/progression")],
  ["journey", "export const roll = Math.random();"],
  ["renderer-pixi", importing("@walkers-wake/web")],
  ["workshop", importing("@walkers-wake/web")],
  ["worlds", importing("@walkers-wake/workshop")],
  ["web", importing("../../engine/src/rules/draft.ts")],
  ["web", importing("../../ui/dialog.tsx"), "services/saves"],
  ["web", 'import type { Panel } from "../table/dialogs/panels.tsx"; export type P = Panel;', "services"],
  ["web", "export const page = <main />;", "services"],
  ["web", importing("../table/play-table.tsx"), "ui"],
  ["web", 'export const title = import("../screens/title/title.tsx");', "ui"],
  ["web", importing("../../screens/run/summary.tsx"), "table/dialogs"],
  ["web", 'import "../../app/app.tsx";', "screens/title"],
  ["web", importing("../feats/feats.tsx"), "screens/title"],
  ["web", importing("../../screens/feats/feats.tsx"), "screens/title"],
  ["web", importing("../../feats/feats.tsx"), "screens/title/parts"],
];
const ALLOWED = [
  ["engine", "export const floor = Math.floor(1.5);"],
  ["worlds", importing("@walkers-wake/engine")],
  ["web", importing("../screens/title/title.tsx"), "app"],
  ["web", importing("../../table/play-table.tsx"), "screens/title"],
  ["web", importing("../title.tsx"), "screens/title/parts"],
  ["web", importing("../../ui/dialog.tsx"), "table/dialogs"],
  ["web", importing("../services/game.ts"), "ui"],
  ["web", importing("../run/run.ts"), "services/saves"],
];

test("lint enforces the package boundaries and the site's layers, and keeps the clock and Math.random out of the engine", async () => {
  for (const path of ["biome.json", ".gitignore", ...new Bun.Glob("tools/lint/*.grit").scanSync(ROOT)])
    await cp(join(ROOT, path), join(folder, path));
  const samples = [...BANNED, ...ALLOWED].map(([name, code, layer], index) => ({
    code,
    path: `packages/${name}/src/${layer ? `${layer}/sample${index}.tsx` : `sample${index}.ts`}`,
  }));
  for (const { path, code } of samples) await Bun.write(join(folder, path), code);
  const report =
    await Bun.$`${process.execPath} ${join(ROOT, "node_modules/@biomejs/biome/bin/biome")} lint --reporter=github --max-diagnostics=none`
      .cwd(folder)
      .nothrow()
      .text();
  const flagged = samples.filter(({ path }) =>
    report.split("\n").some((line) => /Restricted|plugin/.test(line) && line.includes(path)),
  );
  expect(flagged.map(({ code }) => code)).toEqual(BANNED.map(([, code]) => code));
}, 60_000);

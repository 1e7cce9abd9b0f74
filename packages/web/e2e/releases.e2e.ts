import { join } from "node:path";
import { RELEASES, restoreDatabase } from "../test/fixtures.ts";
import { exportSave, leaveGame } from "./storage.ts";
import { test as base, expect } from "./table.ts";

const fromHere = (path) => join(import.meta.dirname, path);

/** The site as `next-release.ts` patches it. */
const test = base.extend({
  nextSite: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const wake = [
        process.execPath,
        "--preload",
        fromHere("../test/next-release.ts"),
        fromHere("../../cli/src/main.ts"),
      ];
      const server = Bun.spawn([...wake, "play", "--port", "0", "--json"], { stderr: "inherit" });
      await use(JSON.parse(new TextDecoder().decode((await server.stdout.getReader().read()).value)).url);
      server.kill();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ nextSite }, use) => use(nextSite),
});

async function expectWhole(page, table, save) {
  const { current, records, mods } = await Bun.file(save).json();
  await expect(page.getByRole("alert")).toContainText("has changed. Your run goes on");
  await table.button(/^Continue( run)?$/).click();
  await table.settled();
  expect(await table.handIds()).toEqual(current.main.progress.state.hand.map(({ id }) => id).sort());
  await page.goto("?replay=1");
  await table.settled();
  await page.goto("?mods");
  await expect(page.locator("[data-mod] img")).toHaveJSProperty("naturalWidth", 96);
  await page.goto("?saves");
  const exported = await exportSave(page);
  expect([exported.records, exported.mods, exported.kept]).toEqual([records, mods, {}]);
}

for (const { name, runs, mod, save, dump } of RELEASES) {
  test(`a later release opens the links and the packed mod of ${name}`, async ({ page, table }) => {
    const pictures = new Set();
    page.on("request", (request) => pictures.add(/art\/(.+)-reality-/.exec(request.url())?.[1]));
    await page.goto(runs.find(({ replay }) => replay.world.id === "my-world").link);
    await expect(page.getByRole("alert")).toContainText("the mod “My World”, which is not installed");
    await page.goto("?mods");
    await page.getByLabel("Choose a file").setInputFiles(mod);
    await expect(table.prompt).toContainText("Installed");
    // The headless tests open the other links of each world.
    for (const { link, replay } of new Map(runs.map((run) => [run.replay.world.id, run])).values()) {
      await leaveGame(page);
      await page.goto(`./${link}).`);
      await table.settled();
      await expect(table.prompt).toHaveText(`Replay of seed ${replay.seed}.`);
      if (replay.world.id !== "magpie-motel") continue;
      await expect(page.getByRole("main")).toHaveAccessibleName("Replay of Jackdaw Inn");
      expect(pictures).toContain("magpie-motel");
    }
  });

  test(`a later release opens the database of ${name}`, async ({ page, table }) => {
    await leaveGame(page);
    await page.evaluate(restoreDatabase, dump);
    await page.goto("");
    await expectWhole(page, table, save);
  });

  test(`a later release imports the save of ${name}`, async ({ page, table }) => {
    await page.goto("?saves");
    await page.getByLabel("Import save").setInputFiles(save);
    await table.button("Replace").click();
    await expect(page.getByRole("alert")).toContainText("Your save was imported");
    await expectWhole(page, table, save);
  });
}

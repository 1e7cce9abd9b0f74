import { playBack } from "@walkers-wake/engine";
import { expectLegible } from "./legible.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { exportSave, FIXTURE, readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

test.use({ storageState: { cookies: [], origins: [] }, viewport: { width: 360, height: 640 }, hasTouch: true });

/** What the browser answers when it is asked to keep the save. */
const answering = (page, isKept) =>
  page.addInitScript(
    (answer) => Object.assign(navigator.storage, { persist: async () => answer, persisted: async () => answer }),
    isKept,
  );

test("a browser that may clear the save is named once, when there is progress to lose, with Install and Export", async ({
  page,
  table,
}) => {
  await answering(page, false);
  const notice = page.getByRole("note");
  await table.open(WHITEOUT);
  await expect(notice).toHaveCount(0);
  await page.goto("");
  await table.button("Continue").waitFor();
  await expect(notice).toHaveCount(0);
  await table.button("Continue").click();
  await table.settled();
  await table.endTurn();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 2");
  await page.goBack();
  await expect(notice).toContainText("This browser may clear your save");
  await expect(table.button("Install")).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { wasPrompted: true });
    window.dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await table.button("Install").waitFor();
  // The title fills this screen, so the notice lies over its last buttons until the page is scrolled.
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await expectLegible(page, "risk notice");
  await table.button("Install").click();
  expect(await page.evaluate(() => window.wasPrompted)).toBe(true);
  expect((await exportSave(page)).current.main.progress.state.turn).toBe(2);

  await page.reload();
  await table.button("Continue").waitFor();
  await expect(notice).toHaveCount(0);
  await table.button("Save data").click();
  await expect(page.getByText("has not promised to keep your save")).toBeVisible();
});

test("a player who stays at the table is told as the second act opens, and not before", async ({ page, table }) => {
  await answering(page, false);
  const { world, seed, actions } = findRun(WHITEOUT, "flee", ({ state }) => state.act > 0 && state.turn > 5);
  const last = actions.findIndex((_, at) => playBack({ world, seed, actions: actions.slice(0, at + 1) }).state.act > 0);
  await page.setViewportSize({ width: 1280, height: 720 });
  await table.open(WHITEOUT, seed);
  await table.follow(world, seed, actions.slice(0, last + 1), () => expect(page.getByRole("note")).toHaveCount(0));
  await expect(page.getByRole("note")).toContainText("This browser may clear your save");
  await table.settled();
  await expectLegible(page, "risk notice at the table");
});

test("on iOS, Install gives the steps, which take the save along", async ({ page, table }) => {
  await answering(page, false);
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await startWith(page, await readFixture());
  await table.button("Dismiss").click();
  await table.button("Install").click();
  const steps = page.getByRole("dialog", { name: "Add to Home Screen" });
  await expect(steps).toContainText("import the file");
  await expectLegible(page, "install steps");
  await Promise.all([page.waitForEvent("download"), steps.getByRole("button", { name: "Export save" }).click()]);
  await table.button("Close").click();
  await table.button("Not now").click();
  await expect(page.getByRole("note")).toHaveCount(0);
});

test("a browser that has promised to keep the save gets no warning", async ({ page, table }) => {
  await answering(page, true);
  await page.goto("?saves");
  await expect(page.getByText("has promised to keep your save")).toBeVisible();
  await expectLegible(page, "save data");
  await page.getByLabel("Import save").setInputFiles(FIXTURE);
  await table.button("Replace").waitFor();
  await expectLegible(page, "import dialog");
  await table.button("Replace").click();
  await expect(page.getByRole("alert")).toContainText("Your save was imported");
  await expect(page.getByRole("note")).toHaveCount(0);
});

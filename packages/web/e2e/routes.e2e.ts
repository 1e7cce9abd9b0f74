import { runsFinished, seedInProgress } from "./progress.ts";
import { WHITEOUT } from "./runs.ts";
import { exportSave, getRecord, getRun, readFixture, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

const heading = (page, name) => page.getByRole("heading", { name, exact: true });
const scrollOf = (page) => page.evaluate(() => Math.round(scrollY));

test("each page has an address and a title, which reload, Back and Forward return to", async ({ page, table }) => {
  await page.goto("");
  for (const [button, address, title] of [
    ["Single world", "?worlds", "Choose a world"],
    ["Daily run or Journey", "?daily", "Daily run"],
    ["Destiny", "?destiny", "Destiny"],
    ["Feats", "?feats", "Feats"],
    ["Chronicle", "?chronicle", "Chronicle"],
    ["Mods", "?mods", "Mods"],
    ["Save data", "?saves", "Save data"],
  ]) {
    await table.button(button).click();
    await page.reload();
    await expect(heading(page, title)).toBeVisible();
    expect(page.url().split("/games/walkers-wake/")[1]).toBe(address);
    await expect(page).toHaveTitle(new RegExp(`${title} · Walker's Wake$`));
    await page.goBack();
    await expect(page).toHaveTitle("Walker's Wake");
    await page.goForward();
    await table.button("Back").click();
  }
  await page.goto("?fbclid=1&daily).");
  await expect(heading(page, "Daily run")).toBeVisible();
  await table.button("Back").click();
  await expect(table.button("Single world"), "with nothing before it, Back goes to the title").toBeVisible();
});

test("the browser's Back closes a dialog first, and then leaves the screen", async ({ page, table }) => {
  await page.goto("");
  await table.button("Single world").click();
  await table.choose("Magpie Motel");
  await table.button("Help for Magpie Motel").click();
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/\?worlds$/);
  await expect(heading(page, "Choose a world")).toBeVisible();
  await page.goBack();
  await expect(table.button("Settings")).toBeVisible();
});

test("a replay keeps its move, and Leave returns to the same place in the Chronicle", async ({ page, table }) => {
  await page.setViewportSize({ width: 400, height: 420 });
  await startWith(page, await readFixture());
  await table.button("Chronicle").click();
  await table.button("Records").click();
  await page.reload();
  await expect(table.button("Records")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await table.button("Watch run 1").scrollIntoViewIfNeeded();
  const top = await scrollOf(page);
  expect(top).toBeGreaterThan(100);
  await table.button("Watch run 1").dispatchEvent("click");
  await page.getByRole("slider").fill("7");
  await expect(page).toHaveURL(/\?replay=1&move=7$/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("7");
  await table.button("Leave").click();
  await expect.poll(() => scrollOf(page)).toBe(top);
  await page.reload();
  await expect.poll(() => scrollOf(page)).toBe(top);
  await table.button("Compendium").click();
  await table.button("Back").click();
  await expect(table.button("Settings"), "the page's own Back passes over its tabs").toBeVisible();
});

test("Take over asks before it replaces a practice run", async ({ page, table }) => {
  const movesKept = async () => (await getRun(page, "practice"))?.progress.story.actions.length;
  await startWith(page, await readFixture());
  await page.goto("?replay=1");
  await table.settled();
  await table.button("Take over").click();
  await table.settled();
  await page.goBack();
  await page.getByRole("slider").fill("3");
  await table.button("Take over").click();
  await table.button("Cancel").click();
  expect(await movesKept()).toBe(0);
  await table.button("Take over").click();
  await table.button("Replace it").click();
  await expect.poll(movesKept).toBeGreaterThanOrEqual(3);
});

test("a finished run's address is its summary, and a later win opens no depth again", async ({ page, table }) => {
  await table.openFixture("quick");
  await table.card("Exit").first().click();
  await expect(page.getByRole("dialog")).toContainText("Depth 1 is open.");
  await expect(page).toHaveURL(/\?summary=1$/);
  await table.button("Retry").click();
  await table.card("Exit").first().click();
  await expect(page).toHaveURL(/\?summary=2$/);
  await expect(page.getByRole("dialog")).not.toContainText("is open");
  await page.goBack();
  await page.reload();
  await expect(page.getByRole("list", { name: "New feats" })).toContainText("No Retreat");
  expect([await runsFinished(page), await seedInProgress(page)]).toEqual([2, undefined]);
  await table.button("Title screen").click();
  await expect(table.button("Single world")).toBeVisible();
});

test("a link to a depth that is not open says so, and one that ends in punctuation asks", async ({ page, table }) => {
  await page.goto("/fixtures/?world=quick&seed=x&depth=2).");
  await expect(page.getByRole("alert")).toContainText("for depth 2, which you have not opened");
  await table.card("Exit").first().click();
  await table.button("New run").waitFor();
  await page.goto("/fixtures/?world=quick&seed=y).");
  await table.button("y").click();
  await expect.poll(() => seedInProgress(page)).toBe("y");
});

test("a run that fails to load is not begun and ends no other, until Try again shows it", async ({ browser }) => {
  // The `table` fixture would count the failed requests against the game.
  const page = await (await browser.newContext()).newPage();
  const button = (name) => page.getByRole("button", { name, exact: true });
  await page.goto(`?world=${WHITEOUT}&seed=old`);
  await expect.poll(() => seedInProgress(page)).toBe("old");
  const failToLoad = async () => {
    await button("Abandon and start").waitFor();
    await page.route("**/*.js", (route) => route.abort());
    await button("Abandon and start").click();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll();
  };
  await page.goto(`?world=${WHITEOUT}&seed=new`);
  await failToLoad();
  expect((await exportSave(page)).current.main.progress.story.info.seed).toBe("old");
  await page.reload();
  await failToLoad();
  expect([await runsFinished(page), await seedInProgress(page)]).toEqual([0, "old"]);
  await button("Try again").click();
  await expect.poll(() => seedInProgress(page)).toBe("new");
  expect(await getRecord(page, "records", 1)).toMatchObject({ seed: "old", outcome: "abandoned" });
  await page.context().close();
});

test("Forward and reload offer a run that never began, and do not start it", async ({ page, table }) => {
  await page.goto("");
  await table.button("Single world").click();
  await page.route("**/*.js", () => {});
  await table.playWorld("Magpie Motel");
  await expect(page).toHaveURL(/world=magpie-motel/);
  await page.goBack();
  await page.goForward();
  await expect(page.getByRole("dialog", { name: "Start this run?" })).toBeVisible();
  await page.route("**/*.js", (route) => route.continue());
  await page.reload();
  await table.button("Play").waitFor();
  expect(await seedInProgress(page)).toBeUndefined();
  await table.button("Play").click();
  await expect.poll(() => seedInProgress(page)).toBe(new URL(page.url()).searchParams.get("seed"));
});

test("a screen that throws offers Export, the title and Try again", async ({ browser }) => {
  const page = await (await browser.newContext()).newPage();
  const button = (name) => page.getByRole("button", { name, exact: true });
  await startWith(page, await readFixture());
  await page.evaluate(() => void Object.defineProperty(Intl.DateTimeFormat.prototype, "format", { value: null }));
  await button("Chronicle").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Something went wrong");
  expect((await exportSave(page)).current.profile.runs).toBe(3);
  await button("Title screen").click();
  await button("Chronicle").click();
  await button("Try again").click();
  await expect(button("Watch run 1")).toBeVisible();
  await page.context().close();
});

test("a daily run's address is never an ordinary run's, and its screen moves on at midnight", async ({
  page,
  table,
}) => {
  await page.clock.setFixedTime("2027-03-04T23:59:00Z");
  await page.goto("?replay=daily-2027-03-04");
  await expect(page.getByRole("alert")).toContainText("after your own attempt");
  await page.goto("?daily=2027-03-04");
  await expect(page).toHaveURL(/\?daily$/);
  await expect(page.getByText(/^2027-03-04/)).toBeVisible();
  await page.clock.setFixedTime("2027-03-05T08:00:00Z");
  await expect(page.getByText(/^2027-03-05/)).toBeVisible();
  await table.button("Play").click();
  await expect.poll(() => seedInProgress(page)).toMatch(/^daily-2027-03-05-/);
  await expect(page).toHaveURL(/\?daily=2027-03-05$/);
});

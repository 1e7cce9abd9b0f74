import { serveSite } from "../site/serve.ts";
import { keptFiles, mainScript, nextBuild, RENAMED, siteOf } from "./builds.ts";
import { WHITEOUT } from "./runs.ts";
import { test as base, expect, TablePage } from "./table.ts";

// Requests for the old build fail here, so the console is not checked.
const test = base.extend({
  table: async ({ page }, use) => {
    const table = new TablePage(page);
    await table.setUp({});
    await use(table);
  },
  host: async ({ page }, use) => {
    const site = siteOf();
    const server = serveSite(site, 0);
    const session = await page.context().newCDPSession(page);
    await use({
      address: `${server.url}play/`,
      async deploy(letter) {
        const next = siteOf(nextBuild(letter));
        site.clear();
        for (const [path, file] of next) site.set(path, file);
        await session.send("Network.clearBrowserCache");
      },
    });
    await server.stop(true);
  },
});

const loadedAt = (page) => page.evaluate(() => performance.timeOrigin);

async function expectLazyParts(page, table) {
  const before = await loadedAt(page);
  await table.button("Hint").click();
  await expect(page.getByText("Hint: ").first()).toBeVisible();
  await table.abandon();
  await table.button("Chronicle").click();
  await expect(page.getByRole("heading", { name: "Chronicle" })).toBeVisible();
  expect(await loadedAt(page), "the page was not loaded again").toBe(before);
}

test("with no service worker, a table that is open through a deploy keeps its Hint and Chronicle", async ({
  page,
  table,
  host,
}) => {
  await table.open(WHITEOUT, "test", host.address);
  const awaited = () =>
    [...document.querySelectorAll("link[rel=modulepreload]")].map(({ href }) => performance.getEntriesByName(href));
  await expect
    .poll(async () => new Set((await page.evaluate(awaited)).map(({ length }) => length > 0)))
    .toEqual(new Set([true]));
  await host.deploy("B");
  await expectLazyParts(page, table);
});

test("with no service worker, a title screen that is open through a deploy goes on in the new build", async ({
  page,
  table,
  host,
}) => {
  await page.goto(host.address);
  await table.button("Single world").click();
  await host.deploy("B");
  await table.playWorld("Whiteout Parking Garage");
  await expect(table.button("End turn")).toBeEnabled();
  expect(await mainScript(page)).toContain("chunk-B");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a tab outlives two deploys, and its build is dropped once it has gone", async ({ page, table, host }) => {
    const keptScripts = async () => (await keptFiles(page)).filter((url) => url.match(RENAMED));
    await table.open(WHITEOUT, "test", host.address);
    await expect.poll(async () => (await keptFiles(page)).join()).toContain(`${WHITEOUT}-reality`);
    await page.reload();
    await table.settled();
    for (const letter of ["B", "C"]) {
      await host.deploy(letter);
      await page.evaluate(async () => {
        const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
        await Promise.all([changed, (await navigator.serviceWorker.ready).update()]);
      });
    }
    await expectLazyParts(page, table);
    await page.reload();
    await expect.poll(async () => (await keptScripts()).filter((url) => !/-C\w+\.\w+$/.test(url))).toEqual([]);
    expect((await keptScripts()).length).toBeGreaterThan(10);
  });
});

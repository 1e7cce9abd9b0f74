import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serveSite } from "../site/serve.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, TablePage, test } from "./table.ts";

const DIST = join(import.meta.dirname, "../../../dist");
const GIANTS = "city-of-sleeping-giants";

/** dist/, under a sub-path. `rename` makes another build of it, in which every name that it changes has a new hash. */
function siteOf(rename = (text) => text) {
  const files = [...new Bun.Glob("**/*").scanSync(DIST)].map((path) => {
    const bytes = readFileSync(join(DIST, path));
    const body = /\.(html|js|css)$/.test(path) ? rename(bytes.toString()) : bytes;
    return [`play/${rename(path)}`, new Blob([body], { type: Bun.file(path).type })];
  });
  return new Map(files);
}

const keptFiles = (page) =>
  page.evaluate(async () => {
    const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(opened.map((cache) => cache.keys()))).flat().map(({ url }) => url);
  });

// The host is stopped here, so its failed requests are expected, and the console is not checked.
test.use({ serviceWorkers: "allow" });

test("an opened world plays offline, a new build arrives on the next load, and the save is intact", async ({
  context,
}) => {
  const page = await context.newPage();
  const table = new TablePage(page);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  let host = serveSite(siteOf(), 0);
  const { port } = host;
  const address = `${host.url}play/`;
  const expectKept = (pattern) => expect.poll(async () => (await keptFiles(page)).join(" ")).toMatch(pattern);

  await table.setUp({});
  await page.goto(address);
  await table.button("Play").click();
  await page.waitForLoadState("networkidle");
  expect(await keptFiles(page), "nothing is cached before a first hand").toEqual([]);
  await table.button("Play Whiteout Parking Garage").click();
  await table.endTurn();
  const hand = await table.handIds();
  await expectKept(`${WHITEOUT}-reality`);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const playOffline = async () => {
    await host.stop(true);
    await session.send("Network.clearBrowserCache");
    await page.goto(address);
    await table.button("Continue").click();
    await table.settled();
    expect(await table.handIds()).toEqual(hand);
    await table.button("Hint").click();
    await expect(table.prompt).toContainText("Hint: ");
  };
  await playOffline();
  expect((await keptFiles(page)).join(" ")).not.toContain(`${GIANTS}-reality`);

  const rename = (text) =>
    text
      .replace(/(chunk-|-reality-)(?=\w+\.(js|css|webp))/g, "$1new")
      .replace("<title>Walker's Wake", "<title>Build B")
      .replace(/revision:"/g, 'revision:"b');
  host = serveSite(siteOf(rename), port);
  await page.goto(address);
  await expect(page).toHaveTitle("Build B");
  await expectKept(`${WHITEOUT}-reality-new`);
  await expect
    .poll(async () => (await keptFiles(page)).filter((url) => /(chunk-|-reality-)(?!new)/.test(url)))
    .toEqual([]);
  await playOffline();
  await expect(page).toHaveTitle("Build B");
  expect(errors).toEqual([]);
});

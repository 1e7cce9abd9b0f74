import { serveSite } from "../site/serve.ts";
import { keptFiles, mainScript, nextBuild, siteOf } from "./builds.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, TablePage, test } from "./table.ts";

const GIANTS = "city-of-sleeping-giants";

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
  await table.button("Single world").click();
  await page.waitForLoadState("networkidle");
  expect(await keptFiles(page), "nothing is cached before a first hand").toEqual([]);
  await table.playWorld("Whiteout Parking Garage");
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

  host = serveSite(siteOf(nextBuild("B")), port);
  await page.goto(address);
  expect(await mainScript(page)).toContain("chunk-B");
  await expectKept(`${WHITEOUT}-reality-B`);
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).join())).toContain("retired");
  await playOffline();
  expect(await mainScript(page)).toContain("chunk-B");

  await page.goto(`${address}?world=${GIANTS}&seed=test`);
  await table.abandonIfAsked();
  await expect(table.button("End turn"), "a world that was never opened plays with stand-ins").toBeEnabled();
  expect(errors).toEqual([]);
});

import { Random, seedStream } from "@walkers-wake/engine";
import { runsFinished, seedInProgress } from "./progress.ts";
import { expect, test } from "./table.ts";

const WALK_STEPS = 50;

test("on a random walk, Back, Forward and reload show what was there, and never start or end a run", async ({
  page,
}) => {
  await page.setViewportSize({ width: 900, height: 560 });
  const random = new Random(seedStream("walk", "routes"));
  const WAYS =
    /^(Continue|Play|Single world|New run|Feats|Chronicle|Records|Back|Retry|Watch.*|Leave|Title screen|Abandon and start|Continue my run|Exit.*)$/;
  const rest = async () => {
    await expect(page.locator("main")).toBeVisible();
    await expect(page.locator(".notice, [aria-busy=true]")).toHaveCount(0);
  };
  const runs = async () => [await runsFinished(page), await seedInProgress(page)];
  const pressSomething = async () => {
    const scope = (await page.locator("dialog[open]").count()) ? page.locator("dialog[open]") : page;
    const ways = await scope
      .getByRole("button", { name: WAYS })
      .or(scope.locator(".world-details > footer > .primary"))
      .all();
    const way = random.pick(ways);
    const wins = await way.evaluate((button) => button.matches("main:not(.replay) [data-card]"));
    await way.click();
    if (wins) await expect(page).toHaveURL(/summary=/);
  };
  const openLink = () => page.goto(`/fixtures/?world=quick&seed=walk${random.below(3)}`);
  /** The tab's title at each address that only ever shows one thing. */
  const titles = new Map();
  const done = { goBack: 0, goForward: 0, reload: 0 };

  await page.goto("/fixtures/");
  for (let step = 0; step < WALK_STEPS; step++) {
    await rest();
    const move = random.pick(["goBack", "goBack", "goForward", "reload", "link", "press", "press", "press", "press"]);
    if (move === "link") await openLink();
    else if (move === "press") await pressSomething();
    else {
      // A run is saved a moment after its table is drawn.
      const seed =
        (await page.locator("main.table:not(.replay)").count()) && new URL(page.url()).searchParams.get("seed");
      if (seed) await expect.poll(() => seedInProgress(page)).toBe(seed);
      const before = await runs();
      await page[move]();
      if (page.url() === "about:blank") await page.goForward();
      await rest();
      expect(await runs(), `${move} at step ${step}, to ${page.url()}`).toEqual(before);
      done[move]++;
    }
    await rest();
    const [address, title] = await page.evaluate(() => [location.search, document.title]);
    if (address.includes("world=")) continue;
    if (titles.has(address)) await expect(page, address).toHaveTitle(titles.get(address));
    else titles.set(address, title);
  }
  expect(Math.min(...Object.values(done), await runsFinished(page)), "the walk does some of each").toBeGreaterThan(2);
});

import { advance, createWorld } from "@walkers-wake/engine";
import { difference, look } from "./pixels.ts";
import { findRun } from "./runs.ts";
import { expect, test } from "./table.ts";

const GIANTS = "city-of-sleeping-giants";

/** A bot run, cut just before the first action for which `accept` holds. */
function findMoment(accept) {
  let cut = -1;
  const { world, seed, actions } = findRun(GIANTS, "planner", (run, world, seed) => {
    let { state } = createWorld(world, seed);
    cut = run.actions.slice(0, 60).findIndex((action) => {
      const before = state;
      const outcome = advance(world, before, action);
      state = outcome.state;
      return accept(before, action, outcome);
    });
    return cut >= 0;
  });
  return { world, seed, actions: actions.slice(0, cut), next: actions[cut] };
}

test("REQ-GIANTS-48: a Giants run is won by clicks, in its own art and with no heat gauge", async ({ page, table }) => {
  const { world, seed, actions } = findRun(GIANTS, "planner", (run) => run.state.status === "won");
  const pictures = [];
  page.on("response", (response) => pictures.push(response.url()));
  await page.goto("");
  await table.button("Single world").click();
  await page.getByLabel("Seed").fill(seed);
  await table.playWorld("City of Sleeping Giants");
  await table.settled();
  await expect(table.gauge("Brace")).toBeVisible();
  await expect(table.gauge("Heat")).toHaveCount(0);
  // A first hand is drawn with light pictures, and then with the whole ones.
  expect(pictures.filter((url) => url.includes("/giants-inset-"))).toHaveLength(13);
  const { x, y, width } = await page.locator("[data-card]").first().boundingBox();
  await expect
    .poll(async () => (await look(page, { x: x + 10, y: y + width * 0.2, width: width - 20, height: 40 })).contrast)
    .toBeGreaterThan(15);
  const sky = await look(page, { x: 880, y: 110, width: 100, height: 60 });
  expect(sky.blue).toBeGreaterThan(sky.green * 1.5);

  await table.follow(world, seed, actions);
  await expect(page.getByRole("dialog", { name: "You escaped" })).toContainText("City of Sleeping Giants");
});

test("a top-decked hazard flies through the open, and lands face up on the world deck", async ({ page, table }) => {
  const { world, seed, actions, next } = findMoment(
    (before, { type }, { state }) =>
      type === "DiscardHazard" && before.worldTop.length === 0 && state.worldTop.length === 1,
  );
  await page.clock.install();
  await table.open(GIANTS, seed);
  await table.follow(world, seed, actions);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".weather")).toBeAttached();
  await page.clock.pauseAt(Date.now() + 60_000);
  const regions = [{ x: 580, y: 410, width: 120, height: 60 }, await table.button(/^World deck/).boundingBox()];
  const shoot = async () => [await page.screenshot({ clip: regions[0] }), await page.screenshot({ clip: regions[1] })];
  await table.cardWithId(next.cardId).locator("+ .chip").dispatchEvent("click");
  await page.clock.runFor(50);
  const [open, deck] = await shoot();
  await page.clock.runFor(560);
  const during = await shoot();
  await page.clock.runFor(1500);
  const after = await shoot();
  expect(await difference(open, during[0]), "the card is shown in the open").toBeGreaterThan(15);
  expect(await difference(deck, during[1]), "the deck waits for it").toBeLessThan(1);
  expect(await difference(deck, after[1]), "it lies on the deck").toBeGreaterThan(15);
  await expect(table.button(/^World deck/)).toHaveAccessibleName(/Face up: \w/);
});

test("a queued snatch shows before it lands, and Brace absorbs it", async ({ table }) => {
  const { world, seed, actions } = findMoment(
    (before, { type }, { events }) =>
      type === "EndTurn" &&
      before.pendingSnatches === 1 &&
      events.some(({ absorbed, taken }) => absorbed === 1 && taken === 0),
  );
  await table.open(GIANTS, seed);
  const { braceCharges } = await table.follow(world, seed, actions);
  await expect(table.gauge("Snatch")).toHaveAccessibleName("Snatch due 1");
  await expect(table.button("End turn")).toHaveAccessibleDescription(/Brace stops 1 snatch/);
  await table.button("End turn").click();
  await expect(table.gauge("Snatch")).toHaveCount(0);
  await expect(table.gauge("Brace")).toHaveAccessibleName(`Brace ${braceCharges - 1}`);
});

import { DEFAULT_DEPTHS } from "@walkers-wake/progression";
import { look } from "./pixels.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { getRecord, readFixture, startWith } from "./storage.ts";
import { expect, TablePage, test } from "./table.ts";

test("a win pays feats, which buy a Blessing and a deck, and opens a depth; all three reach the next run", async ({
  page,
  table,
}) => {
  await table.openFixture("quick");
  await table.card("Exit").first().click();
  await expect(page.getByRole("list", { name: "New feats" }).getByRole("listitem")).toHaveText([
    /Not A Scratch \+40/,
    /No Retreat \+45/,
  ]);
  await expect(page.getByRole("dialog")).toContainText(
    "You earned 85 Memory Fragments, and have 85 to spend in Destiny. Depth 1 is open.",
  );
  await table.button("Destiny").click();
  await table.button("Buy Thermal Cache for 20 Memory Fragments").dblclick();
  await expect(table.button(/^Thermal Cache/)).toHaveAttribute("aria-pressed", "true");
  await table.button("Buy The Wrecker for 25 Memory Fragments").click();
  await table.button("Buy Foothold for 30 Memory Fragments").click();
  await expect(table.button(/^Buy Both Hands/)).toBeDisabled();
  await expect(page.getByRole("img", { name: "Active weight 4 of 5" })).toBeVisible();

  await page.reload();
  await table.button("Back").click();
  await table.button("Title screen").click();
  await table.button("Feats").click();
  await expect(page.locator('[data-feat="no-retreat"]')).toContainText("Earned");
  await expect(page.locator('[data-feat="old-hand"]')).toContainText("1 / 10");
  await table.button("Back").click();
  await table.button("Single world").click();
  const tile = page.locator('[data-world="quick"]');
  await expect(tile).toContainText("Won · depth 0");
  await tile.click();
  const world = page.getByRole("region", { name: "Chosen world" });
  await expect(world).toContainText("1 win · deepest 0");
  await expect(world.getByRole("button", { name: "Depth 2" })).toBeDisabled();
  await world.getByRole("button", { name: "Depth 1" }).click();
  await expect(world).toContainText(`${DEFAULT_DEPTHS[0]}: `);
  await world.getByRole("button", { name: /^Play/ }).click();
  await expect(table.gauge("Heat")).toHaveAccessibleName("Heat 3");
  await expect(table.card("Exit"), "a world with a starter deck of its own keeps it").toHaveCount(1);
  await page.reload();
  await table.button("Help").click();
  await expect(page.getByRole("dialog")).toContainText(
    new RegExp(`Hazards keep up to 2 Progress.*${DEFAULT_DEPTHS[0]}: `),
  );
  await page.goto(`?world=${WHITEOUT}`);
  await table.button("Abandon and start").click();
  await table.button(/^Draw pile/).click();
  await expect(page.getByRole("button", { name: /^One Good Swing/ }).first()).toBeAttached();
});

test("the Chronicle has the history, the records with their chart, and the cards seen", async ({ page, table }) => {
  await startWith(page, await readFixture());
  await table.button("Chronicle").click();
  await expect(page.getByRole("list", { name: "Runs" }).getByRole("listitem")).toHaveText([
    /^WonWhiteout/,
    /^LostCity/,
    /^LostWhiteout/,
  ]);
  await table.button("Records").click();
  await expect(page.getByRole("row", { name: /^Whiteout/ })).toContainText("50%");
  const chart = page.getByRole("img", { name: "Win rate chart. It is now 33%." });
  await chart.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await look(page, await chart.boundingBox())).contrast).toBeGreaterThan(4);
  await table.button("Compendium").click();
  await table.button(/^Whiteout/).click();
  await expect(page.getByRole("img", { name: /^Door, hazard/ })).toBeVisible();
  await table.button(/^City of Sleeping Giants/).click();
  await expect(page.getByRole("img", { name: /^Explore/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Door/ })).toHaveCount(0);
  await expect(page.getByText("Not yet seen").first()).toBeVisible();
});

test("a shared link plays, pauses, steps and seeks in another browser, and taking over earns nothing", async ({
  page,
  browser,
  table,
}) => {
  const { world, seed, actions } = findRun(WHITEOUT, "random", (run) => run.actions.length < 40);
  await table.open(WHITEOUT, seed);
  const firstHand = await table.handIds();
  await table.follow(world, seed, actions);
  const lastHand = await table.handIds();
  await table.button("Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/\/games\/walkers-wake\/#replay=/);
  const link = await page.getByLabel("Link").inputValue();

  const friend = new TablePage(await (await browser.newContext({ reducedMotion: "reduce" })).newPage());
  await friend.page.clock.install();
  await friend.page.goto(link);
  await friend.settled();
  const slider = friend.page.getByRole("slider");
  expect(await friend.handIds()).toEqual(firstHand);
  await friend.button("Play").click();
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(1);
  await friend.button("Pause").click();
  const paused = Number(await slider.inputValue());
  await friend.page.clock.runFor(2000);
  await friend.button("Step").click();
  await expect(slider).toHaveValue(String(paused + 1));
  await slider.press("End");
  await expect.poll(() => friend.handIds()).toEqual(lastHand);
  await expect(friend.button("Take over")).toBeDisabled();

  await friend.button("Step back").click();
  await friend.button("Take over").click();
  await expect(friend.page).toHaveURL(/\?practice$/);
  await friend.settled();
  await friend.page.reload();
  await friend.settled();
  const last = actions.findLast(({ type }) => type !== "Choose");
  await (last.type === "EndTurn"
    ? friend.button("End turn")
    : friend.cardWithId(last.cardId).locator("+ .chip")
  ).click();
  await friend.button("Do it anyway").click();
  await expect(friend.page.getByRole("dialog")).toContainText("This was practice, so it earns nothing.");
  expect(await getRecord(friend.page, "current", "profile")).toBeUndefined();

  await friend.page.goto(link.slice(0, -30));
  await expect(friend.page.getByRole("alert")).toContainText("This replay link is damaged");
  await friend.page.context().close();
});

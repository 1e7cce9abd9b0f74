import { WHITEOUT } from "./runs.ts";
import { exportSave, getRecord, getRun } from "./storage.ts";
import { expect, TablePage, test } from "./table.ts";

/** All that the page says of the position. */
const positionOn = (page) =>
  page
    .locator("main.table > section")
    .evaluateAll((all) => all.flatMap((each) => [...each.children].map(({ ariaLabel }) => ariaLabel)));

test("closing the tab in the middle of an animation loses nothing", async ({ page, context, table }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await table.open(WHITEOUT);
  await table.button("End turn").click();
  await expect(page.locator("main.table")).toHaveAttribute("aria-busy", "true");
  const hand = await table.handIds();
  await page.close();

  const again = new TablePage(await context.newPage());
  await again.page.goto("");
  await expect(again.page.getByText("Whiteout Parking Garage, turn 2")).toBeVisible();
  await again.button("Continue").click();
  await again.settled();
  expect(await again.handIds()).toEqual(hand);
});

test("a reload returns to a pending choice, which can still be cancelled", async ({ page, table }) => {
  await table.openFixture("targets");
  const before = await positionOn(page);
  await table.card("Shove").click();
  const during = await positionOn(page);
  await page.reload();
  await expect(table.prompt).toContainText("Choose a hazard");
  expect(await positionOn(page)).toEqual(during);
  await table.button("Cancel").click();
  await page.reload();
  await table.settled();
  expect(await positionOn(page)).toEqual(before);
});

test("a reload neither rerolls a boon nor grants it again", async ({ page, table }) => {
  await table.openFixture("choices");
  await table.card("Fork").click();
  await table.button(/^Gain up to 2 of 3 offered cards/).click();
  const offer = async () => {
    await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(3);
    return page
      .getByRole("dialog")
      .getByRole("img")
      .evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));
  };
  const first = await offer();
  await page.reload();
  expect(await offer()).toEqual(first);
  await page.locator(".option").first().click();
  await table.button("Take 1").click();
  await page.reload();
  await expect(table.button(/^Discard pile/)).toHaveAccessibleName("Discard pile, 1 card");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a finished run is recorded and paid once, even if the tab closed before that could be done", async ({
  page,
  table,
}) => {
  await table.openFixture("quick");
  await page.evaluate(() => {
    // The record waits for its replay to be packed, so this stops the page between the last action and the record.
    window.CompressionStream = class extends TransformStream {
      constructor() {
        super({ transform: () => new Promise(() => {}) });
      }
    };
  });
  await table.card("Exit").first().click();
  await expect.poll(async () => (await getRun(page)).progress.state.status).toBe("won");
  expect(await getRecord(page, "current", "profile")).toBeUndefined();
  const profiles = [];
  for (let reload = 0; reload < 3; reload++) {
    await page.reload();
    await expect(page.getByRole("dialog", { name: "You escaped" })).toBeVisible();
    profiles.push(await getRecord(page, "current", "profile"));
  }
  expect(profiles[0]).toMatchObject({ runs: 1, fragments: 85, feats: { "not-a-scratch": 1, "no-retreat": 1 } });
  expect(profiles).toEqual(Array(3).fill(profiles[0]));
  expect(await getRun(page)).toBeUndefined();
});

test("abandoning asks first, from the table and from a link, and the browser is asked to keep the saves", async ({
  page,
  table,
}) => {
  await page.addInitScript(() =>
    Object.assign(navigator.storage, { persist: async () => Object.assign(window, { askedToPersist: true }) }),
  );
  await table.open(WHITEOUT, "first");
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
  await page.goto(`?world=${WHITEOUT}&seed=second`);
  await table.button("Continue my run").click();
  await expect(page).toHaveURL(/seed=first$/);
  await page.goto(`?world=${WHITEOUT}&seed=second`);
  await table.button("Abandon and start").dblclick();
  await expect(page).toHaveURL(/seed=second$/);
  await table.button("Menu").click();
  await table.button("Abandon run").click();
  await table.button("Yes, abandon it").click();
  await table.button("Chronicle").click();
  await expect(page.getByRole("listitem")).toHaveText([/^Abandoned.*seed second/, /^Abandoned.*seed first/]);
});

for (const hears of [true, false]) {
  test(`a stale tab cannot save over newer progress, and says why (it ${hears ? "hears" : "misses"} the broadcast)`, async ({
    page,
    context,
    table,
  }) => {
    await table.open(WHITEOUT);
    const stale = new TablePage(await context.newPage());
    if (!hears)
      await stale.page.addInitScript(() =>
        Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }),
      );
    await stale.open(WHITEOUT);
    for (let turn = 2; turn <= 3; turn++) {
      await table.button("End turn").click();
      await expect.poll(async () => (await getRun(page)).progress.state.turn).toBe(turn);
    }
    if (!hears) await stale.button("End turn").click();
    await expect(stale.page.getByRole("dialog", { name: "The game is open in another tab" })).toBeVisible();
    expect((await exportSave(stale.page)).current.main.progress.state.turn).toBe(hears ? 3 : 2);
    await stale.button("Play here").click();
    await expect(stale.page.getByText("Whiteout Parking Garage, turn 3")).toBeVisible();
  });
}

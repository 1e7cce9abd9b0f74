import { BOTS, dailyWorldId, playRun, proveDaily } from "@walkers-wake/bots";
import { NEW_PROFILE } from "@walkers-wake/progression";
import { buildWorld, worldDataRegistry } from "@walkers-wake/worlds";
import { ENTRIES, openPosition, positionsIn } from "./positions.ts";
import { getRecord, startWith } from "./storage.ts";
import { expect, test } from "./table.ts";

test("a hint lights the expert's move and says what it does, and the record notes it", async ({ page, table }) => {
  await table.openFixture("last-turn");
  await table.button("Hint").click();
  await expect(table.prompt).toContainText("Hint: play Explore on Door (2 short).");
  await expect(page.locator("[data-card]:has(.hint-flag)")).toHaveCount(2);
  await page.keyboard.press("h");
  await table.card("Explore").first().dragTo(table.card("Door"));
  await expect(page.locator(".hint-flag")).toHaveCount(0);
  await table.button("Undo").click();
  await page.reload();
  await table.settled();
  for (let hit = 0; hit < 2; hit++) await table.card("Explore").first().dragTo(table.card("Door"));
  await table.button("New run").waitFor();
  expect(await getRecord(page, "records", 1)).toMatchObject({ outcome: "won", hints: 1 });
});

test("H asks for a hint over an offer, which names only the card to take", async ({ page, table }) => {
  await page.goto("");
  await table.button("Single world").waitFor();
  await openPosition(
    table,
    positionsIn(ENTRIES[0], ["a", "b", "c"]).find(({ view }) => view.choice?.offer),
  );
  await page.locator("dialog.choice").waitFor();
  await page.keyboard.press("h");
  await expect(page.locator("dialog .hint-line")).toHaveText(/^Hint: take [^(]+\.$/);
});

test("a later hint goes to the worker that has already rated the world", async ({ page, table }) => {
  await table.withoutSound();
  let workers = 0;
  page.on("worker", () => workers++);
  await table.openFixture("last-turn");
  await table.button("Hint").click();
  await expect(table.prompt).toContainText("Hint: play Explore on Door (2 short).");
  await table.card("Explore").first().dragTo(table.card("Door"));
  await expect(page.locator(".hint-flag")).toHaveCount(0);
  await table.button("Hint").click();
  await expect(page.locator("[data-card]:has(.hint-flag)")).toHaveCount(2);
  expect(workers).toBe(1);
});

test("a hint that is slow to come can be cancelled, and play goes on meanwhile", async ({ page, table }) => {
  await table.withoutSound();
  await page.route("**/worker-*.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: "onmessage = () => { for (;;); }" }),
  );
  await table.openFixture("targets");
  await table.button("Hint").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await table.button("Stop").click();
  await table.button("Hint").click();
  await table.discard(table.card("Dead Battery"));
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a post-mortem marks the turn that threw the run away, and one click opens the replay there", async ({
  page,
  table,
}) => {
  await table.withoutSound();
  await table.openFixture("last-turn");
  await table.endTurn();
  await table.button("Do it anyway").click();
  await table.button("Post-mortem").click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "32");
  await expect(page.getByRole("img", { name: "Chance of winning, by turn: 100%." })).toBeVisible();
  await expect(page.getByRole("listitem")).toContainText("From 100% to 0%");
  await expect(page.getByRole("listitem")).toContainText("32 of 32 tries from the start of this turn, and in 0 from");
  await expect(page.getByRole("listitem")).toContainText(/you chose to end the turn .* The coach would play Explore/);
  await table.button("Open turn 1").click();
  let workers = 0;
  page.on("worker", () => workers++);
  await table.button("Leave").click();
  await page.reload();
  await table.button("Open turn 1").click();
  expect(workers, "it is not worked out again").toBe(0);
  await table.button("Take over").click();
  await expect(table.card("Door")).toHaveAttribute("aria-label", /^Door/);
  await expect(page).toHaveURL(/\?practice$/);
});

test("a post-mortem can be stopped and resumed, and each of the coach's jobs tried again", async ({ page, table }) => {
  const workerIs = async (body) => {
    await page.unrouteAll();
    await page.route("**/worker-*.js", (route) => {
      // The page would otherwise keep a copy in memory, and never ask the host again.
      if (route.request().resourceType() === "fetch") return route.fulfill({ status: 204 });
      return body ? route.fulfill({ contentType: "text/javascript", body }) : route.continue();
    });
  };
  const failThenRetry = async (start) => {
    await workerIs("}");
    await start();
    // On the daily screen, the run's comes before the Journey's.
    const again = page
      .locator("main > :not(.dailies), .dailies > :first-child")
      .getByRole("button", { name: "Try again" });
    await again.waitFor();
    await workerIs(null);
    await again.click();
  };
  await workerIs(null);
  await table.openFixture("last-turn");
  await failThenRetry(() => table.button("Hint").click());
  await expect(table.prompt).toContainText("Hint: play Explore");
  await table.endTurn();
  await table.button("Do it anyway").click();
  await workerIs("// It never answers.");
  await table.button("Post-mortem").click();
  await table.button("Stop").click();
  await failThenRetry(() => table.button("Resume").click());
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", "32");
  await failThenRetry(() => page.goto("?daily"));
  await expect(table.button("Play")).toBeVisible();
});

test.describe("far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Kiritimati", permissions: ["clipboard-read", "clipboard-write"] });

  test("the daily is the UTC date's proved deal, with no Blessings, and only the first attempt counts", async ({
    page,
    table,
  }) => {
    const date = "2027-03-04";
    const world = buildWorld(dailyWorldId([...worldDataRegistry.keys()], date));
    const steps = proveDaily(world, date);
    let proof = steps.next();
    while (!proof.done) proof = steps.next();
    const { seed, actions } = proof.value;
    const daily = { date: "2027-03-03", outcome: "won", turns: 15, act: 3, hp: 4, hints: 0, streak: 2, bestStreak: 2 };
    await page.clock.setFixedTime(`${date}T23:30:00Z`);
    const profile = { ...NEW_PROFILE, owned: ["extra-hp"], active: ["extra-hp"], daily };
    await startWith(page, { current: { profile }, records: {}, replays: {}, worlds: {} });
    await table.button("Daily run or Journey").click();
    const panel = page.getByRole("region", { name: "Daily run", exact: true });
    await expect(panel.getByRole("definition")).toHaveText(["2", "2"]);
    await expect(panel.getByRole("button", { name: /^Watch/ })).toBeDisabled();
    await expect(page.getByText(/daily, 2027-03-03/), "yesterday's result can still be copied").toBeVisible();
    await table.button("Play").click();
    await expect(table.gauge("HP")).toHaveAccessibleName("HP 10 of 10");
    await page.reload();
    await table.follow(world, seed, playRun(world, BOTS.flee, seed).actions);
    await table.button("Daily result").click();
    await expect(panel.getByRole("definition")).toHaveText(["0", "2"]);
    await table.button("Copy result").click();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(
      /^Walker’s Wake daily, 2027-03-04: .+\n.+ Lost in act \d, .+ no hints\. Streak: 0\.\nhttp.+\?daily$/,
    );

    await table.button("Play it again").click();
    await table.abandon();
    await table.button("Daily run or Journey").click();
    await expect(page.getByText(/Lost in act/)).toBeVisible();
    await table.button("Watch the bot win").click();
    await expect(page).toHaveURL(/\?replay=daily-2027-03-04$/);
    await page.reload();
    await expect(page.getByRole("slider")).toHaveAttribute(
      "max",
      String(actions.filter(({ type }) => type !== "Choose").length),
    );
    await page.getByRole("slider").press("End");
    await expect(table.prompt).toContainText("Won on turn");
  });
});

import { spawnSync } from "node:child_process";
import { hashState } from "@walkers-wake/engine";
import { randomPlay } from "../../engine/test/play.ts";
import { everything } from "../../engine/test/worlds.ts";
import { difference, look } from "./pixels.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

test("a Whiteout run is won by clicks, a frozen card refuses to play, and the replay checks out", async ({
  page,
  table,
}) => {
  const { world, seed, actions, state } = findRun(WHITEOUT, "planner", (run) => run.state.status === "won");
  await page.goto("");
  await table.button("Single world").click();
  await page.getByLabel("Seed").fill(`  ${seed.toUpperCase()} `);
  await table.playWorld("Whiteout Parking Garage");
  await table.settled();
  const corner = { x: 0, y: 330, width: 160, height: 200 };
  const opening = await look(page, corner);

  let refusals = 0;
  let latest = opening;
  await table.follow(world, seed, actions, async ({ hand, heat, act }) => {
    await expect(table.gauge("Heat")).toHaveAccessibleName(`Heat ${heat}`);
    if (act === 2) latest = await look(page, corner);
    const frozen = hand.find((card) => card.frozen);
    if (!frozen || refusals === 3) return;
    refusals++;
    await table.cardWithId(frozen.id).click();
    await expect(table.prompt).toContainText(`${frozen.templateId} is frozen for ${frozen.frozen} turn`);
    await expect(table.cardWithId(frozen.id)).toHaveAccessibleName(/Frozen for \d turns?\.$/);
  });
  expect(refusals).toBe(3);
  expect(latest.blue, "the whiteout has crept in by act 3").toBeGreaterThan(opening.blue + 8);

  const summary = page.getByRole("dialog", { name: "You escaped" });
  await expect(summary).toContainText(`You cleared the Door with ${state.hp} HP left.`);
  await expect(summary).toContainText(`Seed ${seed}`);
  const [download] = await Promise.all([page.waitForEvent("download"), table.button("Download replay").click()]);
  const replayed = spawnSync("bun", ["run", "--silent", "wake", "replay", "--json", await download.path()], {
    encoding: "utf8",
  });
  expect(JSON.parse(replayed.stdout)).toMatchObject({ verified: true, status: "won", hash: hashState(state) });
});

for (const [lostTo, bot, cause] of [
  ["hp", "flee", /You lost your last HP to \w/],
  ["overrun", "random", /Overrun: /],
]) {
  test(`a run is lost by ${lostTo}, and Retry deals it again`, async ({ page, table }) => {
    const { world, seed, actions } = findRun(WHITEOUT, bot, (run) => run.state.lostTo === lostTo);
    await table.open(WHITEOUT, seed);
    const names = () => page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card));
    const firstHand = await names();
    await table.follow(world, seed, actions);
    const summary = page.getByRole("dialog", { name: "You did not escape" });
    await expect(summary).toContainText(cause);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await table.button("Retry").click();
    await expect.poll(names).toEqual(firstHand);
    await expect(table.gauge("HP")).toHaveAccessibleName("HP 10 of 10");
  });
}

test("with motion on, a run of many kinds of event ends on the picture that a fresh drawing gives", async ({
  page,
  table,
}) => {
  test.slow();
  const runs = Array.from({ length: 60 }, (_, seed) => ({
    seed: String(seed),
    steps: [...randomPlay(everything, seed)].slice(0, 70),
  }));
  const variety = ({ steps }) => new Set(steps.flatMap(({ events }) => events.map(({ type }) => type))).size;
  const [{ seed, steps }] = runs
    .filter((run) => run.steps.at(-1).after.status === "playing")
    .sort((a, b) => variety(b) - variety(a));
  expect(variety({ steps })).toBeGreaterThanOrEqual(28);
  const played = steps.slice(0, steps.findLastIndex(({ after }) => !after.choice) + 1);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await table.open("everything", seed, "/fixtures/");
  await table.follow(
    everything,
    seed,
    played.map(({ action }) => action),
  );
  await page.locator(".weather").evaluate((weather) => weather.style.setProperty("display", "none"));
  await page.mouse.move(640, 2);
  await table.settled();
  let animated = await page.screenshot();
  await expect(async () => {
    const earlier = animated;
    await page.clock.runFor(1000);
    animated = await page.screenshot();
    expect(await difference(earlier, animated)).toBe(0);
  }).toPass();
  await page.evaluate(() => window.dispatchEvent(new Event("resize")));
  await page.clock.runFor(500);
  expect(await difference(animated, await page.screenshot())).toBeLessThan(0.02);
});

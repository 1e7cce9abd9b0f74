import { KeyboardPlayer } from "./players.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

test("a run is started, won and left by keyboard alone", async ({ page }) => {
  const player = new KeyboardPlayer(page);
  const { world, seed, actions } = findRun(
    WHITEOUT,
    "planner",
    (run) => run.state.status === "won" && run.state.turn < 17,
  );
  await page.goto("");
  await player.press(player.button("Single world"));
  await player.reach(page.getByLabel("Seed"));
  await page.keyboard.type(seed);
  await player.playWorld("Whiteout Parking Garage");
  await player.follow(world, seed, actions);
  await expect(page.getByRole("dialog", { name: "You escaped" })).toBeVisible();
  await player.press(player.button("Destiny"));
  await expect(page.getByRole("heading", { name: "Destiny" })).toBeFocused();
  await page.keyboard.press("Escape");
  await player.press(player.button("Title screen"));
  for (const name of ["Feats", "Chronicle", "Save data"]) {
    await player.press(player.button(name));
    await expect(page.getByRole("heading", { name, level: 1 })).toBeFocused();
    await player.press(player.button("Back"));
  }
});

test("focus goes to the targets of a play, never stays on a card that has gone, and events are told", async ({
  page,
  table,
}) => {
  await table.openFixture("targets");
  await page.keyboard.press(await table.card("Explore").first().getAttribute("aria-keyshortcuts"));
  await expect(page.getByRole("region", { name: "Hazards" }).getByRole("button").first()).toBeFocused();
  await expect(table.card("Dead Battery")).toHaveAccessibleDescription("Clears it: gain Hand Warmers");
  await page.keyboard.press(await table.card("Dead Battery").getAttribute("aria-keyshortcuts"));
  await expect(page.getByRole("log")).toContainText("Cleared Dead Battery.");
  await expect(page.locator("[data-card]:focus")).toHaveCount(1);
  await page.keyboard.press("u");
  await expect(page.getByRole("log")).toHaveText("Undone.");
  for (const [key, name] of [
    ["l", "Log"],
    ["?", "How to play"],
    ["m", "This run"],
    ["i", /^(Explore|Shove|Panic)$/],
  ]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog", { name })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
  }
});

test("a gamepad moves the same focus, and works menus, sliders and the table", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    // Each poll sees a press once, so that none is missed or repeated however slow the page is.
    window.presses = [];
    navigator.getGamepads = () => {
      const index = window.presses.shift();
      return [
        { mapping: "standard", axes: [0, 0], buttons: window.pad.buttons.map((_, at) => ({ pressed: at === index })) },
      ];
    };
  });
  const [A, B, X, LB, RB, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 4, 5, 9, 12, 13, 14, 15];
  const push = async (...buttons) => {
    await page.evaluate((all) => window.presses.push(...all.flatMap((index) => [index, -1])), buttons);
    await page.waitForFunction(() => window.presses.length === 0);
  };
  await table.openFixture("targets");
  await page.evaluate(() => window.dispatchEvent(new Event("gamepadconnected")));
  await push(RIGHT, UP, X);
  await expect(page.getByRole("region", { name: "Hazards" }).locator("[data-card]")).toHaveCount(1);
  await push(LB, A);
  await expect(table.prompt).toContainText("Choose");
  await push(B, START);
  await expect(page.getByRole("dialog", { name: "This run" })).toBeVisible();
  await push(DOWN, DOWN, RIGHT, A, DOWN, DOWN, DOWN, DOWN, LEFT);
  await expect(page.getByRole("slider", { name: "Music" })).toHaveValue("45");
  await push(B, RB);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("turn 2");
});

test("a card keeps the keys' highlight as its Discard button moves from under a resting mouse", async ({
  page,
  table,
}) => {
  await table.open(WHITEOUT);
  const hazard = page.locator("[aria-label=Hazards] .hit").first();
  const discard = hazard.locator("+ .chip");
  await discard.hover();
  await page.keyboard.press("Tab");
  await hazard.focus();
  await expect(table.prompt).toContainText("If you discard");
  await page.setViewportSize({ width: 1000, height: 900 });
  await page.waitForFunction(() => !document.querySelector(".hit + .chip:hover"));
  await table.settled();
  await expect(hazard).toBeFocused();
  await expect(table.prompt).toContainText("If you discard");
});

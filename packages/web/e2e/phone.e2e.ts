import { TouchPlayer } from "./players.ts";
import { findRun, WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

/** Controls that are too small for a finger, off the screen, over each other, or too small for their own text. */
function faults(page, selector) {
  return page.locator(selector).evaluateAll((elements) => {
    const boxes = elements.map((element) => ({ element, box: element.getBoundingClientRect() }));
    return boxes.flatMap(({ element, box }) => {
      const overlaps = ({ element: other, box: { left, right, top, bottom } }) =>
        !other.contains(element) &&
        !(
          element.dataset.card &&
          element.dataset.card === other.dataset.card &&
          left === box.left &&
          top === box.top
        ) &&
        !element.contains(other) &&
        Math.min(right, box.right) - Math.max(left, box.left) > 0.5 &&
        Math.min(bottom, box.bottom) - Math.max(top, box.top) > 0.5;
      return Object.entries({
        small: element.matches("button") && Math.min(box.width, box.height) < 43.99,
        outside: box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight,
        overlapping: boxes.some(overlaps),
        clipped: !element.matches(".hit") && element.scrollWidth > element.clientWidth + 1,
      }).flatMap(([fault, isSo]) => (isSo ? `${element.ariaLabel ?? element.textContent}: ${fault}` : []));
    });
  });
}

const ON_THE_TABLE = ".table button, .gauge, .prompt-bar, .end-turn";

test.use({ hasTouch: true, isMobile: true });

for (const viewport of [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport });

    test("a hand of 10 has no overlap or clipping, and every target is 44 px", async ({ page, table }) => {
      await table.openFixture("ten");
      await new TouchPlayer(page).play(table.card("Spill").last());
      await expect(page.locator("[data-card]")).toHaveCount(10);
      await table.card("The Garage Freezes Shut").last().tap();
      await expect(table.prompt).toContainText("If you discard The Garage Freezes Shut: ");
      expect(await faults(page, ON_THE_TABLE)).toEqual([]);
      await table.button("Menu").tap();
      expect(await faults(page, "dialog button")).toEqual([]);
      await table.button("Settings").tap();
      expect(await faults(page, "dialog button")).toEqual([]);
    });

    test("every card's rules are whole and at least 11 px in a hand of 10", async ({ page }) => {
      await page.goto("/fixtures/");
      const sizes = Object.entries(await page.evaluate((size) => window.paintSmallestCards(size), viewport));
      expect(sizes.length).toBeGreaterThanOrEqual(23);
      expect(sizes.filter(([, size]) => size < 11)).toEqual([]);
    });

    test("no menu is wider than the screen, or has a small target", async ({ page, table }) => {
      await page.goto("");
      await table.button("Single world").waitFor();
      expect(await faults(page, "button:visible")).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      for (const name of [
        "Single world",
        "Daily run or Journey",
        "Mods",
        "Destiny",
        "Feats",
        "Chronicle",
        "Save data",
      ]) {
        await table.button(name).tap();
        await table.button("Back").waitFor();
        expect((await faults(page, "button:visible")).filter((fault) => !fault.endsWith("outside"))).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
        await table.button("Back").tap();
      }
    });
  });
}

test.describe("upright", () => {
  test.use({ viewport: { width: 390, height: 844 } });

  test("a run is won by touch alone", async ({ page }) => {
    const player = new TouchPlayer(page);
    const { world, seed, actions } = findRun(
      WHITEOUT,
      "planner",
      (run) => run.state.status === "won" && run.state.turn < 17,
    );
    await player.open(WHITEOUT, seed);
    await player.follow(world, seed, actions, async ({ playsThisTurn }) => {
      if (playsThisTurn === 0) expect(await faults(page, ON_THE_TABLE)).toEqual([]);
    });
    await player.button("Watch").tap();
    await player.button("Step").tap();
    expect(await faults(page, ON_THE_TABLE)).toEqual([]);
  });

  test("a long press inspects a card, even in a choice, and a gauge's meaning leaves Hint in place", async ({
    page,
    table,
  }) => {
    await table.openFixture("targets");
    await table.gauge("Energy").tap();
    await expect(table.prompt).toContainText("Pays for cards");
    await expect(table.button("Hint")).toBeVisible();
    await new TouchPlayer(page).play(table.card("Shove"));
    const [x, y] = await table.centre(table.card("Dead Battery"));
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await expect(page.getByRole("dialog", { name: "Dead Battery" })).toBeVisible();
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await table.button("Close").tap();
    await expect(table.card("Dead Battery")).toHaveAccessibleDescription(/^Clears it/);
  });

  test("a tap shows what a card will do, a tap on its target plays it, and a cancelled touch does nothing", async ({
    page,
    table,
  }) => {
    await table.openFixture("targets");
    const [x, y] = await table.centre(table.card("Shove"));
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await expect(page.locator("[aria-current]")).toHaveCount(0);
    await table.card("Shove").tap();
    await expect(table.gauge("Energy")).toHaveAccessibleName("Energy 1");
    await expect(page.locator(".note").getByText("Clears it: gain Hand Warmers")).toBeVisible();
    await table.card("Dead Battery").tap();
    await expect(table.card("Dead Battery")).toHaveCount(0);
    await table.card("Explore").first().tap();
    await table.card("Explore").first().tap();
    await expect(table.card("Maintenance Closet")).toHaveAccessibleName(/Progress 2 of 4/);
  });
});

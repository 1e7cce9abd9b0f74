import { difference, look } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

async function expectDrawn(page) {
  const box = await page.locator("[data-card]").first().boundingBox();
  await expect.poll(async () => (await look(page, box)).contrast).toBeGreaterThan(25);
}

test("the table is drawn with WebGL, and again each time its context is lost @webgl", async ({ page, table }) => {
  await table.open(WHITEOUT);
  await expectDrawn(page);
  const before = await page.screenshot();
  for (let loss = 0; loss < 2; loss++) {
    await page.locator("canvas").evaluate(async (canvas) => {
      const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      const next = (type) =>
        new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve), { once: true }));
      await Promise.all([next("webglcontextlost"), context.loseContext()]);
      await Promise.all([next("webglcontextrestored"), context.restoreContext()]);
    });
    await expect.poll(async () => difference(before, await page.screenshot())).toBeLessThan(0.05);
  }
});

test("a second run is drawn after the first is left @webgl", async ({ page, table }) => {
  await table.open(WHITEOUT);
  await table.abandon();
  await table.button("Single world").click();
  await table.playWorld("Whiteout Parking Garage");
  await table.settled();
  await expectDrawn(page);
  await expect(page.locator("canvas")).toHaveCount(1);
});

for (const ratio of [1, 1.5, 2, 3]) {
  test.describe(`at a pixel ratio of ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });
    test("the canvas has a pixel for each of the screen's, and its text is crisp", async ({ page, table }) => {
      await table.open(WHITEOUT);
      await expectDrawn(page);
      expect(await page.locator("canvas").evaluate(({ width, height }) => [width, height])).toEqual([
        1280 * ratio,
        720 * ratio,
      ]);
      const name = { ...(await page.locator("[data-card]").last().boundingBox()), height: 30 };
      const drawn = await look(page, name);
      await page
        .locator("canvas")
        .evaluate((canvas, blur) => canvas.style.setProperty("filter", `blur(${blur}px)`), 0.8 / ratio);
      expect(drawn.sharpness, "a blur of under one pixel is noticed").toBeGreaterThan(
        (await look(page, name)).sharpness * 1.6,
      );
    });
  });
}

test("the table fills any window, with every control inside it", async ({ page, table }) => {
  await table.open(WHITEOUT);
  for (const [width, height] of [
    [1024, 768],
    [2560, 1080],
    [900, 1200],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.locator("canvas").boundingBox()).toEqual({ x: 0, y: 0, width, height });
    for (const button of await page.getByRole("button").all()) await expect(button).toBeInViewport({ ratio: 0.99 });
    await expectDrawn(page);
  }
});

test("every card's rules are at least 11 px on a 150x196 card", async ({ page }) => {
  await page.goto("/fixtures/");
  const sizes = Object.entries(await page.evaluate(() => window.paintSmallestCards()));
  expect(sizes.length).toBeGreaterThanOrEqual(23);
  expect(sizes.filter(([, size]) => size < 11)).toEqual([]);
});

test("a frozen card is iced at its rim, and its rules are still in sight", async ({ page, table }) => {
  await table.openFixture("frost");
  const parts = async () => {
    await page.mouse.move(640, 2);
    await frames(page, 3);
    const { x, y, width, height } = await table.card("Explore").first().boundingBox();
    const rules = { x: x + width * 0.15, y: y + height * 0.65, width: width * 0.7, height: height * 0.2 };
    return {
      rim: await look(page, { x: x + 2, y: y + height * 0.6, width: 5, height: height * 0.35 }),
      rules: await look(page, rules),
    };
  };
  const warm = await parts();
  await table.card("Chill").click();
  const iced = await parts();
  expect(iced.rim.blue).toBeGreaterThan(warm.rim.blue + 50);
  expect(iced.rules.contrast).toBeGreaterThan(warm.rules.contrast * 0.8);
});

test("face-up cards show on their decks", async ({ page, table }) => {
  await table.openFixture("choices");
  const decks = [table.button(/^World deck/), table.button(/^Draw pile/)];
  const before = await Promise.all(decks.map((deck) => deck.screenshot()));
  await table.card("Omen").click();
  await expect(decks[0]).toHaveAccessibleName("World deck, 1 card. Face up: The Garage Freezes Shut");
  await expect(decks[1]).toHaveAccessibleName("Draw pile, 1 card. Face up: Dash");
  for (const [index, deck] of decks.entries())
    await expect.poll(async () => difference(before[index], await deck.screenshot())).toBeGreaterThan(15);
  await decks[0].click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveAccessibleName(/^The Garage Freezes Shut, hazard/);
});

test("a concealed hazard is nameless in the page until there is Light enough", async ({ page, table }) => {
  await table.openFixture("dark");
  await table.card("Lamp").first().click();
  expect(await page.locator("#app").innerHTML()).not.toContain("Abyss");
  await expect(table.button("Concealed hazard, seen with 3 Light.")).toBeVisible();
  await table.card("Lamp").click();
  await expect(table.card("Abyss")).toBeVisible();
});

test("no frame is drawn while nothing moves", async ({ page, table }) => {
  await table.open(WHITEOUT);
  await expectDrawn(page);
  await page.locator("canvas").evaluate((canvas) => canvas.getContext("2d").reset());
  await frames(page, 30);
  expect((await look(page, await page.locator("[data-card]").first().boundingBox())).contrast).toBe(0);
});

test("a banner lies over the bar and the Discard buttons, and takes no click", async ({ page, table }) => {
  await table.setUp({ motion: "full" });
  await table.openFixture("choices");
  await page.addStyleTag({ content: ".announcing { animation: none !important }" });
  await page.evaluate(() => {
    const { remove } = Element.prototype;
    Element.prototype.remove = function () {
      if (!this.matches(".announcing")) remove.call(this);
    };
  });
  await table.endTurn();
  const banner = page.locator(".announcing").first();
  await banner.waitFor();
  await table.settled();
  const controls = [page.locator(".prompt-bar"), table.button("Discard Pebble").first()];
  const points = await Promise.all(controls.map((control) => table.centre(control)));
  const areMarks = () =>
    page.evaluate((all) => all.map((point) => document.elementFromPoint(...point).matches(".flourishes > *")), points);
  expect(await areMarks()).toEqual([false, false]);
  await page.addStyleTag({ content: ".announcing, .prompt-bar { pointer-events: auto }" });
  expect(await areMarks()).toEqual([true, true]);
});

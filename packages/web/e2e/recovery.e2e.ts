import { difference, look } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, TablePage, test } from "./table.ts";

const canvasOf = (page) => page.locator("main canvas").first();
const hasWebGl = (page) => canvasOf(page).evaluate((canvas) => canvas.getContext("2d") === null);

async function expectAsBefore(page, before, most = 0.5) {
  await expect.poll(async () => difference(before, await page.screenshot())).toBeLessThan(most);
}

async function expectDrawn(page) {
  for (const card of await page.locator("[data-card-id]").all())
    await expect.poll(async () => (await look(page, await card.boundingBox())).contrast).toBeGreaterThan(15);
}

/** A page whose failed requests are expected, so that only its uncaught errors count. */
const faulty = test.extend({
  table: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(new TablePage(page));
    expect(errors).toEqual([]);
  },
});

for (const tag of ["", " @webgl"]) {
  test(`after a reset has blanked every canvas, the table and a dialog's cards come back${tag}`, async ({
    page,
    table,
  }) => {
    await page.addInitScript(() => {
      window.brushes = new Set();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        const context = getContext.apply(this, args);
        if (args[0] === "2d" && context) window.brushes.add(context);
        return context;
      };
    });
    await table.open(WHITEOUT);
    await expectDrawn(page);
    await page.locator("[data-card-id]").first().click({ button: "right" });
    await expect(page.getByRole("dialog").locator("canvas").first()).toBeVisible();
    const before = await page.screenshot();
    await canvasOf(page).evaluate(async (table) => {
      const gl = table.getContext("webgl2")?.getExtension("WEBGL_lose_context");
      const lost = new Promise((resolve) => table.addEventListener("webglcontextlost", () => setTimeout(resolve)));
      if (gl) await Promise.all([lost, gl.loseContext()]);
      for (const brush of [...window.brushes]) {
        brush.canvas.dispatchEvent(new Event("contextlost"));
        brush.reset();
        brush.canvas.dispatchEvent(new Event("contextrestored"));
      }
      gl?.restoreContext();
    });
    await expectAsBefore(page, before, 0.05);
  });
}

test("with WebGL lost for good, play goes on without it, in this run and the next @webgl", async ({ page, table }) => {
  await table.open(WHITEOUT);
  await expectDrawn(page);
  expect(await hasWebGl(page)).toBe(true);
  const before = await page.screenshot();
  await canvasOf(page).evaluate((canvas) => {
    canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") && this !== canvas ? null : getContext.call(this, kind, options);
    };
  });
  await expect.poll(() => hasWebGl(page)).toBe(false);
  await expectAsBefore(page, before, 3);
  await table.endTurn();
  await expectDrawn(page);
  await table.abandon();
  await table.button("Single world").click();
  await table.playWorld("Whiteout Parking Garage");
  await table.settled();
  await expectDrawn(page);
});

faulty("a world with none of its pictures plays with stand-ins, until they come", async ({ page, table }) => {
  await table.open(WHITEOUT);
  await expectDrawn(page);
  const whole = await page.screenshot();
  await page.route("**/art/*", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  await table.settled();
  await expectDrawn(page);
  expect(await difference(whole, await page.screenshot())).toBeGreaterThan(5);
  await page.unrouteAll();
  await expectAsBefore(page, whole);
});

faulty("a picture that never answers does not hold up the first hand for good", async ({ page, table }) => {
  await page.clock.install();
  await page.route("**/art/*-reality-*", () => {});
  await Promise.all([page.waitForRequest("**/art/*-reality-*"), page.goto(`?world=${WHITEOUT}&seed=test`)]);
  await page.clock.fastForward(10_000);
  await expect(table.button("End turn")).toBeEnabled();
});

for (const [name, pattern, text] of [
  ["the renderer's script", "**/chunk-*.js", 'name:"canvas"'],
  ["the table's script", "**/chunk-*.js", "data-art"],
  ["the main script", "**/chunk-*.js", "gamepadconnected"],
  ["the polyfills' script", "**/polyfills-*.js", ""],
  ["the style sheet", "**/styles-*.css", ""],
]) {
  faulty(`if ${name} fails to load, Try again is offered, and works`, async ({ page, table }) => {
    // Only a browser that lacks something asks for the polyfills.
    await page.addInitScript(() => delete Map.groupBy);
    await page.route(pattern, async (route) => {
      const response = await route.fetch();
      await ((await response.text()).includes(text) ? route.abort() : route.fulfill({ response }));
    });
    await page.goto(`?world=${WHITEOUT}&seed=test`, { waitUntil: "commit" });
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await page.unrouteAll({ behavior: "wait" });
    await table.button("Try again").click();
    await table.settled();
    await expectDrawn(page);
  });
}

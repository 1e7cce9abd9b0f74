import { difference } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

// These put 2D canvases on the software GPU too, so that they are lost with it as they are on a real one.
const args = ["--ignore-gpu-blocklist", "--enable-gpu-rasterization", "--use-angle=swiftshader"];
test.use({ viewport: { width: 360, height: 640 }, launchOptions: { executablePath: process.env.CHROMIUM_PATH, args } });

test("the table comes back each time that the browser's GPU process crashes @webgl", async ({
  browser,
  page,
  table,
}) => {
  await page.addInitScript(() => {
    window.restored = 0;
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...parameters) {
      this.oncontextrestored = () => window.restored++;
      return getContext.apply(this, parameters);
    };
  });
  await table.open(WHITEOUT);
  const before = await page.screenshot();
  const session = await browser.newBrowserCDPSession();
  // After the second, Chromium gives the page no more WebGL.
  for (let crash = 0; crash < 2; crash++) {
    await page.evaluate(() => Object.assign(window, { restored: 0 }).restored);
    await session.send("Browser.crashGpuProcess");
    await page.waitForFunction(() => window.restored > 0, null, { polling: 100 });
    await expect.poll(async () => difference(before, await page.screenshot()), { timeout: 60_000 }).toBeLessThan(3);
  }
});

import * as fc from "fast-check";
import { likeness, thumbnails } from "./pixels.ts";
import { WHITEOUT } from "./runs.ts";
import { expect, test } from "./table.ts";

/** Those of common phones and zoom levels, at which a size in pixels does not divide exactly. */
const NAMED = [1.1, 1.75, 2.625, 2.75, 2.8125];
const random = (count, seed) =>
  fc.sample(fc.noBias(fc.integer({ min: 1e4, max: 4e4 })), { numRuns: count, seed }).map((ratio) => ratio / 1e4);

/** A screen whose size and ratio can change under an open page, as they do with a zoom or another monitor. */
async function screenOf(page) {
  const session = await page.context().newCDPSession(page);
  let [ratio, width] = [1, 0];
  return {
    async set(size, next) {
      ratio = next;
      // An emulated ratio is announced to the page only along with a new size.
      const heights = size.width === width ? [size.height + 1, size.height] : [size.height];
      width = size.width;
      for (const height of heights)
        await session.send("Emulation.setDeviceMetricsOverride", {
          ...size,
          height,
          deviceScaleFactor: ratio,
          mobile: false,
        });
    },
    /** Every card and gauge, by its name. */
    async parts() {
      const parts = await page.locator("[data-card-id], .gauge").evaluateAll((all) =>
        all.map((part) => ({
          name: part.dataset.cardId ?? part.ariaLabel,
          ...part.getBoundingClientRect().toJSON(),
        })),
      );
      const { data } = await session.send("Page.captureScreenshot", { optimizeForSpeed: true });
      const pictures = await thumbnails(Buffer.from(data, "base64"), parts, ratio);
      return new Map(parts.map(({ name }, index) => [name, pictures[index]]));
    },
  };
}

async function expectSharp(page, { width, height }, ratio) {
  const canvas = page.locator("main canvas").first();
  const miss = () =>
    canvas.evaluate(
      (drawn, wanted) => {
        const found = [drawn.width, drawn.height, drawn.clientWidth, drawn.clientHeight];
        return Math.max(...found.map((length, index) => Math.abs(length - wanted[index])));
      },
      [width * ratio, height * ratio, width, height],
    );
  await expect.poll(miss, `the canvas fits the screen at ${ratio}`).toBeLessThanOrEqual(1);
}

async function expectWhole(screen, reference, ratio) {
  expect(reference.size).toBeGreaterThanOrEqual(8);
  const spoiled = async () => {
    const parts = await screen.parts();
    return [...reference]
      .map(([name, picture]) => [name, parts.has(name) ? likeness(picture, parts.get(name)) : 0])
      .filter(([, score]) => score < 0.8);
  };
  await expect.poll(spoiled, `cards and gauges at ${ratio}`).toEqual([]);
}

for (const [tag, size, ratios] of [
  ["on a phone", { width: 412, height: 732 }, [...NAMED, ...random(8, 1)]],
  ["on a laptop", { width: 1280, height: 720 }, [0.67, 1.1, 1.75, ...random(2, 2)]],
  ["on a phone @webgl", { width: 360, height: 640 }, [...NAMED, ...random(3, 3)]],
]) {
  test(`every card and gauge is drawn at any pixel ratio, ${tag}`, async ({ page, table }) => {
    const screen = await screenOf(page);
    await screen.set(size, 1);
    await table.open(WHITEOUT);
    const reference = await screen.parts();
    for (const [index, ratio] of ratios.entries()) {
      await screen.set(size, ratio);
      // The others are met in the middle of play.
      if (index === 2) await page.reload().then(() => table.settled());
      await expectSharp(page, size, ratio);
      await expectWhole(screen, reference, ratio);
    }
  });
}

for (const tag of ["", " @webgl"]) {
  test(`a zoom, which keeps the window's pixels, leaves the table whole${tag}`, async ({ page, table }) => {
    const screen = await screenOf(page);
    const zoomed = (zoom) => ({ width: 1320 / zoom, height: 660 / zoom });
    await screen.set(zoomed(1), 1);
    await table.open(WHITEOUT);
    for (const zoom of [1.1, 2]) {
      await screen.set(zoomed(1), 1);
      await expectSharp(page, zoomed(1), 1);
      const size = { width: Math.round(zoomed(zoom).width), height: Math.round(zoomed(zoom).height) };
      await screen.set(size, zoom);
      await expectSharp(page, size, zoom);
      const parts = await screen.parts();
      await screen.set(size, 1);
      await expectSharp(page, size, 1);
      await expectWhole(screen, parts, zoom);
    }
  });
}

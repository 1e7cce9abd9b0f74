// What a first visit waits for, and the cost of a frame.
import type { Page } from "@playwright/test";
import { median } from "../yardstick.ts";
import { AT_REST, nextControl, openWorld } from "./player.ts";
import type { Site } from "./site.ts";

const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const IDLE_MS = 3000;

declare global {
  interface Window {
    /** Milliseconds of script in each animation frame, by that frame's time. */
    frameCosts: Map<number, number>;
  }
}

function timeFrames(): void {
  const request = window.requestAnimationFrame;
  window.frameCosts = new Map();
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const started = performance.now();
      callback(time);
      window.frameCosts.set(time, (window.frameCosts.get(time) ?? 0) + performance.now() - started);
    });
}

/** From the first request until world select can be used, pressing Single world as soon as it is there. */
export async function secondsToWorldSelect(site: Site): Promise<number> {
  const once = async (page: Page): Promise<number> => {
    await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
    await page.goto("", { waitUntil: "commit" });
    await page.getByRole("button", { name: "Single world" }).dispatchEvent("click");
    await page.locator(".world-details > footer > .primary").first().waitFor();
    return page.evaluate(() => performance.now() / 1000);
  };
  const times: number[] = [];
  while (times.length < 5) times.push(await site.withPage({}, once));
  return median(times);
}

/** The script time in each frame of a run's first 40 clicks, at normal speed, with WebGL. */
export function frameMilliseconds(site: Site, worldId: string): Promise<number[]> {
  return site.withPage({ reducedMotion: "no-preference" }, async (page) => {
    await openWorld(page, worldId);
    await page.evaluate(timeFrames);
    for (let click = 0; click < 40; click++) {
      await (await nextControl(page))?.click();
      await page.locator(AT_REST).waitFor();
    }
    return page.evaluate(() => [...window.frameCosts.values()]);
  });
}

export function idleFrames(site: Site, worldId: string): Promise<number> {
  return site.withPage({ reducedMotion: "reduce" }, async (page) => {
    await openWorld(page, worldId);
    await page.waitForTimeout(1000);
    await page.evaluate(timeFrames);
    await page.waitForTimeout(IDLE_MS);
    return page.evaluate(() => window.frameCosts.size + document.getAnimations().length);
  });
}

import { join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import type { WorldEntry } from "@walkers-wake/worlds";
import { measureBytes, measureJourneyBytes } from "../../packages/web/e2e/bytes.ts";
import { median } from "./yardstick.ts";

const DIST = join(import.meta.dir, "../../dist");
const NETWORK = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const IDLE_MS = 3000;
const AT_REST = "main.table[data-art=whole][aria-busy=false]";
/** A simple player, who presses the first of these that there is. */
const NEXT_CLICKS = ["dialog .option", ".prompt .primary:enabled", ".hit.usable", ".hit + .chip", ".end-turn button"];

declare global {
  interface Window {
    /** Milliseconds of script in each animation frame, by that frame's time. */
    frameCosts: Map<number, number>;
  }
}

/** dist/, gzipped as a static host would send it. */
async function serveDist(): Promise<Bun.Server<undefined>> {
  const routes: Record<string, Response> = {};
  for (const path of new Bun.Glob("**/*").scanSync(DIST)) {
    const file = Bun.file(join(DIST, path));
    const headers = { "Content-Type": file.type, "Content-Encoding": "gzip" };
    routes[path === "index.html" ? "/" : `/${path}`] = new Response(Bun.gzipSync(await file.bytes()), { headers });
  }
  return Bun.serve({ hostname: "127.0.0.1", port: 0, routes });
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

/** The built site in Chromium, with a cold cache for each measure. */
export class SiteBench {
  private constructor(
    private readonly browser: Browser,
    private readonly server: Bun.Server<undefined>,
  ) {}

  static async open(executablePath: string): Promise<SiteBench> {
    return new SiteBench(await chromium.launch({ executablePath }), await serveDist());
  }

  bytes({ meta }: WorldEntry): Promise<{ worldSelect: number; firstHand: number }> {
    return this.withPage({ reducedMotion: "reduce" }, (page) => measureBytes(page, meta.name));
  }

  journeyBytes(): Promise<number> {
    return this.withPage({ reducedMotion: "reduce" }, measureJourneyBytes);
  }

  /** From the first request until world select can be used, pressing Single world as soon as it is there. */
  async secondsToWorldSelect(): Promise<number> {
    const once = async (page: Page): Promise<number> => {
      await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
      await page.goto("", { waitUntil: "commit" });
      await page.getByRole("button", { name: "Single world" }).dispatchEvent("click");
      await page.locator(".world-details > footer > .primary").first().waitFor();
      return page.evaluate(() => performance.now() / 1000);
    };
    const times: number[] = [];
    while (times.length < 5) times.push(await this.withPage({}, once));
    return median(times);
  }

  /** The 95th percentile of the script time in the frames of a run's first 40 clicks, at normal speed, with WebGL. */
  frameMilliseconds({ id }: WorldEntry): Promise<number> {
    return this.withPage({ reducedMotion: "no-preference" }, async (page) => {
      await page.goto(`?world=${id}&seed=bench`);
      await page.locator(AT_REST).waitFor();
      await page.evaluate(timeFrames);
      for (let click = 0; click < 40; click++) {
        const counts = await Promise.all(NEXT_CLICKS.map((selector) => page.locator(selector).count()));
        await page
          .locator(NEXT_CLICKS[counts.findIndex((count) => count > 0)] as string)
          .first()
          .click();
        await page.locator(AT_REST).waitFor();
      }
      const costs = await page.evaluate(() => [...window.frameCosts.values()]);
      return costs.sort((a, b) => a - b)[Math.floor(costs.length * 0.95)] as number;
    });
  }

  idleFrames({ id }: WorldEntry): Promise<number> {
    return this.withPage({ reducedMotion: "reduce" }, async (page) => {
      await page.goto(`?world=${id}&seed=bench`);
      await page.locator(AT_REST).waitFor();
      await page.waitForTimeout(1000);
      await page.evaluate(timeFrames);
      await page.waitForTimeout(IDLE_MS);
      return page.evaluate(() => window.frameCosts.size + document.getAnimations().length);
    });
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.server.stop(true);
  }

  private async withPage<T>(options: BrowserContextOptions, use: (page: Page) => Promise<T>): Promise<T> {
    const baseURL = this.server.url.href;
    const context = await this.browser.newContext({ baseURL, serviceWorkers: "block", ...options });
    await context.addInitScript(() => localStorage.setItem("walkers-wake-settings", '{"taught":true}'));
    const result = await use(await context.newPage());
    await context.close();
    return result;
  }
}

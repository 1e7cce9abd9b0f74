// The bytes that a page writes to IndexedDB as it is played.
import type { Page } from "@playwright/test";
import { median } from "../yardstick.ts";
import { AT_REST, nextControl, openWorld } from "./player.ts";
import type { Site } from "./site.ts";

declare global {
  interface Window {
    /** The size as JSON of all that each transaction has put. */
    written: number[];
  }
}

/** Runs in the page. */
function countPuts(): void {
  const { put } = IDBObjectStore.prototype;
  let last: IDBTransaction | undefined;
  window.written = [];
  IDBObjectStore.prototype.put = function (value, key) {
    const sum = this.transaction === last ? (window.written.pop() ?? 0) : 0;
    window.written.push(sum + new TextEncoder().encode(JSON.stringify(value)).length);
    last = this.transaction;
    return put.call(this, value, key);
  };
}

/** The median bytes of a write, in the first fifth of them and in the last. */
export interface Writes {
  readonly early: number;
  readonly late: number;
}

export async function countWrites(page: Page): Promise<void> {
  await page.addInitScript(countPuts);
}

export async function writesOf(page: Page): Promise<Writes> {
  const written = await page.evaluate(() => window.written);
  const fifth = Math.ceil(written.length / 5);
  return { early: median(written.slice(0, fifth)), late: median(written.slice(-fifth)) };
}

/** Over the simple player's whole run, or its first 150 clicks. */
export function writesInWorld(site: Site, worldId: string): Promise<Writes> {
  return site.withPage({ reducedMotion: "reduce", viewport: { width: 1024, height: 640 } }, async (page) => {
    await countWrites(page);
    await openWorld(page, worldId);
    for (let click = 0; click < 150 && (await page.locator("main.table").count()); click++) {
      const control = await nextControl(page);
      if (!control) break;
      await control.dispatchEvent("click");
      await page.locator(`${AT_REST}, main:not(.table)`).waitFor();
    }
    return writesOf(page);
  });
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

const DIST = join(import.meta.dirname, "../../../dist");

export const BUDGETS = { worldSelect: 400_000, firstHand: 1_000_000 };

/** The gzipped size of all that the page asked for before `until`, on its own clock. */
async function bytesBefore(page: Page, until: number | null): Promise<number> {
  const paths = await page.evaluate(
    (time) =>
      performance
        .getEntriesByType("resource")
        .filter(({ startTime }) => startTime < (time ?? Number.POSITIVE_INFINITY))
        .map(({ name }) => name.slice(new URL(".", location.href).href.length)),
    until,
  );
  const sizes = [...new Set(["index.html", ...paths])].map((path) => gzipSync(readFileSync(join(DIST, path))).length);
  return sizes.reduce((sum, size) => sum + size);
}

/**
 * Goes from the title, through world select, to a world's first hand. World select is counted with every picture that it
 * has, and the first hand with all that was asked for before End turn could be pressed.
 */
export async function measureBytes(page: Page, worldName: string): Promise<typeof BUDGETS> {
  await page.goto("");
  await page.getByRole("button", { name: "Single world", exact: true }).click();
  await page
    .locator("[data-world] img")
    .evaluateAll((pictures: HTMLImageElement[]) =>
      Promise.all(pictures.map((picture) => Object.assign(picture, { loading: "eager" }).decode())),
    );
  await page.waitForLoadState("networkidle");
  const worldSelect = await bytesBefore(page, null);
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector(".end-turn button:enabled")) performance.mark("playable");
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await page.getByRole("button", { name: `Play ${worldName}` }).click();
  await page.locator("[data-art=whole]").waitFor();
  return {
    worldSelect,
    firstHand: await bytesBefore(
      page,
      await page.evaluate(() => (performance.getEntriesByName("playable")[0] as PerformanceEntry).startTime),
    ),
  };
}

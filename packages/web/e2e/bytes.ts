import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

const DIST = join(import.meta.dirname, "../../../dist");

export const BUDGETS = { worldSelect: 400_000, firstHand: 600_000 };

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

async function decodeAll(page: Page, selector: string): Promise<void> {
  await page
    .locator(selector)
    .evaluateAll((pictures: HTMLImageElement[]) =>
      Promise.all(pictures.map((picture) => Object.assign(picture, { loading: "eager" }).decode())),
    );
}

function markWhenPlayable(page: Page): Promise<void> {
  return page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector(".end-turn button:enabled")) performance.mark("playable");
    }).observe(document.body, { childList: true, subtree: true }),
  );
}

async function bytesBeforePlayable(page: Page): Promise<number> {
  await page.locator("[data-art=whole]").waitFor();
  return bytesBefore(
    page,
    await page.evaluate(() => (performance.getEntriesByName("playable")[0] as PerformanceEntry).startTime),
  );
}

/**
 * Goes from the title, through world select, to a world's first hand. World select is counted with every picture that it
 * has, and the first hand with all that was asked for before End turn could be pressed.
 */
export async function measureBytes(page: Page, worldName: string): Promise<typeof BUDGETS> {
  await page.goto("");
  await page.getByRole("button", { name: "Single world", exact: true }).click();
  await page.locator("[data-world]").first().waitFor();
  await decodeAll(page, "[data-world] img");
  await page.waitForLoadState("networkidle");
  const worldSelect = await bytesBefore(page, null);
  await markWhenPlayable(page);
  await page.locator("[data-world]", { hasText: worldName }).click();
  await page.getByRole("button", { name: `Play ${worldName}` }).click();
  return { worldSelect, firstHand: await bytesBeforePlayable(page) };
}

/** Goes from the title to a Journey's first hand, by the first answer to each question. Each screen loads in full. */
export async function measureJourneyBytes(page: Page, seed = "bytes"): Promise<number> {
  await page.goto("");
  await markWhenPlayable(page);
  await page.getByRole("button", { name: "Journey", exact: true }).click();
  await page.getByLabel("Seed").fill(seed);
  const onward = page.locator(".outset-call .primary, .way:enabled, .door > .primary, footer > .primary:enabled");
  const ways = [page.locator("dialog").locator(onward), onward, page.locator(".step .option")];
  const table = page.locator("main.table");
  while (true) {
    await onward.or(page.locator(".step .option")).or(table).first().waitFor();
    if (await table.count()) return bytesBeforePlayable(page);
    await decodeAll(page, "img");
    const counts = await Promise.all(ways.map((way) => way.count()));
    await ways[counts.findIndex(Boolean)]?.first().click();
  }
}

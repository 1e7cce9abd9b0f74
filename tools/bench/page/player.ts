// A simple player, who can play the table of any release.
import type { Locator, Page } from "@playwright/test";

export const AT_REST = "main.table[data-art=whole][aria-busy=false]";
/** They press the first of these that there is. */
const NEXT_CLICKS = [
  "dialog:has(.option) .primary:enabled",
  "dialog .option:not([aria-pressed=true])",
  ".chip.primary:enabled",
  ".branch:enabled",
  ".hit.usable:not([aria-pressed=true])",
  ".hit + .chip",
  ".end-turn button",
];

declare global {
  interface Window {
    /** Resolves once the page has asked for no frame and no short timer for a while. */
    quiet(): Promise<void>;
  }
}

/** Runs in the page. */
function fixFrames(step: number): void {
  const [request, wait] = [requestAnimationFrame, window.setTimeout];
  let [real, time, asks] = [0, 0, 0];
  window.requestAnimationFrame = (callback) => {
    asks++;
    return request((now) => {
      if (now !== real) [real, time] = [now, time + step];
      callback(time);
    });
  };
  const counting = (work: () => void, ms = 0, ...rest: unknown[]): number => {
    if (ms < 50) asks++;
    return wait(work, ms, ...rest);
  };
  Object.assign(window, { setTimeout: counting });
  window.quiet = async () => {
    for (let seen = -1; seen !== asks; ) {
      seen = asks;
      await new Promise((resolve) => wait(() => request(() => wait(resolve)), 100));
    }
  };
}

/** Runs in the page. Putting these on the screen runs no script, and without a GPU it is nearly all of the work. */
function hideMotion(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("main.table canvas { visibility: hidden } .weather { display: none }");
  document.adoptedStyleSheets = [sheet];
}

/** Makes each frame of the next page last this long on its clock, so that a busy machine draws no fewer of them. */
export async function setFrameLength(page: Page, milliseconds: number): Promise<void> {
  await page.addInitScript(fixFrames, milliseconds);
  await page.addInitScript(hideMotion);
}

/** Waits until the cards have stopped, and all painting that waited for that is done. It needs `setFrameLength`. */
export async function settle(page: Page): Promise<void> {
  do await page.evaluate(() => window.quiet());
  while (await page.evaluate((atRest) => !!document.querySelector(`main.table:not(${atRest})`), AT_REST));
}

export async function openWorld(page: Page, id: string): Promise<void> {
  await page.goto(`?world=${id}&seed=bench`);
  await page.locator(AT_REST).waitFor();
}

/** Null once the run is over, or the next move would end it. */
export async function nextControl(page: Page): Promise<Locator | null> {
  const next = await page.evaluate((selectors) => {
    const scope = document.querySelector("dialog") ?? document;
    return selectors.find((selector) => scope.querySelector(selector));
  }, NEXT_CLICKS);
  return next ? page.locator(next).first() : null;
}

export async function turnOf(page: Page): Promise<number> {
  return Number(/turn (\d+)/.exec((await page.locator("main.table h1").first().textContent()) ?? "")?.[1]);
}

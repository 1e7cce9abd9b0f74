// The memory that a page holds in canvases and pictures.
import type { BrowserContextOptions, Page } from "@playwright/test";
import { nextControl, openWorld, setFrameLength, settle, turnOf } from "./player.ts";
import type { Site } from "./site.ts";

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
/** The table takes no longer step in one frame. All its motion is played, in the fewest frames. */
export const LONGEST_FRAME = 200;

const CANVASES = ["HTMLCanvasElement", "OffscreenCanvas"];
const PICTURES = ["ImageBitmap", "HTMLImageElement"];
const COUNT_PIXELS = `function () {
  const area = (each) => { try { return (each.naturalWidth ?? each.width) * (each.naturalHeight ?? each.height) } catch { return 0 } };
  return this.reduce((sum, each) => sum + area(each), 0);
}`;

/** In megabytes, at four bytes a pixel. */
export interface Held {
  readonly canvases: number;
  /** With bitmaps and images. */
  readonly all: number;
}

async function megabytesIn(page: Page, holders: readonly string[]): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let pixels = 0;
  for (const holder of holders) {
    const { result } = await session.send("Runtime.evaluate", { expression: `${holder}.prototype` });
    // The query collects garbage first.
    const { objects } = await session.send("Runtime.queryObjects", { prototypeObjectId: result.objectId as string });
    const count = { objectId: objects.objectId, functionDeclaration: COUNT_PIXELS };
    pixels += (await session.send("Runtime.callFunctionOn", count)).result.value;
  }
  await session.detach();
  return (pixels * 4) / 1e6;
}

/** All that outlives a collection of garbage. */
export async function megabytesHeld(page: Page): Promise<Held> {
  const canvases = await megabytesIn(page, CANVASES);
  return { canvases, all: canvases + (await megabytesIn(page, PICTURES)) };
}

export function megabytesAfterFourTurns(site: Site, worldId: string): Promise<Held> {
  return site.withPage(PHONE, async (page) => {
    await setFrameLength(page, LONGEST_FRAME);
    await openWorld(page, worldId);
    await settle(page);
    for (let click = 0; (await turnOf(page)) <= 4; click++) {
      if (click === 200) throw new Error(`The simple player is stuck in ${worldId}`);
      const control = await nextControl(page);
      if (!control) break;
      await control.dispatchEvent("click");
      await settle(page);
    }
    return megabytesHeld(page);
  });
}

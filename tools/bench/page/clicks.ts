// The script time of a click, from a Chromium trace.
import { nextControl, openWorld, setFrameLength, settle } from "./player.ts";
import type { Site } from "./site.ts";

const CLICKS = 30;
/** Between them these hold all script: handlers, frames, timers and promises, with the layout and collection that they force. */
const SCRIPT = new Set(["FunctionCall", "RunMicrotasks", "EvaluateScript", "v8.evaluateModule"]);

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Its start and its length on its thread's CPU clock, in microseconds. */
  readonly tts?: number;
  readonly tdur?: number;
  readonly args?: { readonly data?: { readonly message?: string } };
}

/** Milliseconds of script on the page's thread, from each stamp "press" to the next "rest". */
function scriptTimes(events: readonly TraceEvent[]): number[] {
  const stampOf = ({ name, args }: TraceEvent): unknown => name === "TimeStamp" && args?.data?.message;
  const { pid, tid } = events.find((event) => stampOf(event) === "press") as TraceEvent;
  const own = events.filter((event) => event.pid === pid && event.tid === tid && event.tts !== undefined);
  const times: number[] = [];
  let [sum, countedTo] = [0, 0];
  for (const event of own.sort((a, b) => Number(a.tts) - Number(b.tts))) {
    const { name, tts = 0, tdur = 0 } = event;
    if (stampOf(event) === "press") sum = 0;
    if (stampOf(event) === "rest") times.push(sum / 1000);
    if (!SCRIPT.has(name)) continue;
    // One may lie inside another.
    sum += Math.max(0, tts + tdur - Math.max(tts, countedTo));
    countedTo = Math.max(countedTo, tts + tdur);
  }
  return times;
}

/** For each of a run's first clicks, at normal speed and 60 frames a second, with WebGL. */
export function clickMilliseconds(site: Site, worldId: string): Promise<number[]> {
  return site.withPage({}, async (page) => {
    const stamp = (name: string): Promise<void> => page.evaluate((label) => console.timeStamp(label), name);
    await setFrameLength(page, 1000 / 60);
    await openWorld(page, worldId);
    await settle(page);
    await site.browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
    for (let click = 0; click < CLICKS; click++) {
      const box = await (await nextControl(page))?.boundingBox();
      if (!box) break;
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      await settle(page);
      await stamp("press");
      await page.mouse.down();
      await page.mouse.up();
      await settle(page);
      await stamp("rest");
    }
    return scriptTimes(JSON.parse(String(await site.browser.stopTracing())).traceEvents);
  });
}

// The rows that are measured in Chromium, on a fresh build of the site.
import { findWorld, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { BUDGETS } from "../../packages/web/e2e/bytes.ts";
import { locateChromium, run } from "../test/host.ts";
import type { Row } from "./row.ts";
import { SiteBench } from "./site.ts";

function row(measure: string, text: string, measured: string, isMet: boolean): Row {
  return { measure, measured, target: { text, isMet } };
}

async function* byteRows(site: SiteBench): AsyncGenerator<Row> {
  const bytes = { worldSelect: 0, firstHand: 0, journey: await site.journeyBytes() };
  for (const entry of worldDataRegistry.values()) {
    const { worldSelect, firstHand } = await site.bytes(entry);
    bytes.worldSelect = Math.max(bytes.worldSelect, worldSelect);
    bytes.firstHand = Math.max(bytes.firstHand, firstHand);
  }
  const kB = (count: number): string => `${Math.round(count / 1000)} kB`;
  for (const [name, measure, budget] of [
    ["worldSelect", "world select", BUDGETS.worldSelect],
    ["firstHand", "the first hand, largest world", BUDGETS.firstHand],
    ["journey", "a Journey's first hand", BUDGETS.firstHand],
  ] as const)
    yield row(`Bytes before ${measure}`, `${kB(budget)} or less`, kB(bytes[name]), bytes[name] <= budget);
}

export async function* browserRows(): AsyncGenerator<Row> {
  if (!(await run([process.execPath, "run", "build"]))) throw new Error("The site could not be built");
  const whiteout = findWorld("whiteout-parking-garage") as WorldEntry;
  const site = await SiteBench.open(await locateChromium());
  try {
    yield* byteRows(site);
    const seconds = await site.secondsToWorldSelect();
    yield row(
      "Time to world select at 10 Mbit/s and 40 ms",
      "1.5 s or less",
      `${seconds.toFixed(2)} s`,
      seconds <= 1.5,
    );
    const frame = await site.frameMilliseconds(whiteout);
    yield row("Script time a frame, 95th percentile", "4 ms or less", `${frame.toFixed(1)} ms`, frame <= 4);
    const idle = await site.idleFrames(whiteout);
    yield row("Frames drawn while idle with reduced motion", "none", String(idle), idle === 0);
  } finally {
    await site.close();
  }
}

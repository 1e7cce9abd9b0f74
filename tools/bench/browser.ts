// The rows that are measured in Chromium, on fresh builds of the site.
import { worldDataRegistry } from "@walkers-wake/worlds";
import { BUDGETS, measureBytes, measureJourneyBytes } from "../../packages/web/e2e/bytes.ts";
import { locateChromium } from "../test/host.ts";
import { ROOT, releasedRoot } from "./checkouts.ts";
import { clickMilliseconds } from "./page/clicks.ts";
import { playWholeJourney } from "./page/journey.ts";
import { frameMilliseconds, idleFrames, secondsToWorldSelect } from "./page/loading.ts";
import { megabytesAfterFourTurns } from "./page/pixels.ts";
import { Site } from "./page/site.ts";
import { LOADS, millisecondsWith } from "./page/tenfold.ts";
import { type Writes, writesInWorld } from "./page/writes.ts";
import { FIRST_WORLDS } from "./probes/game.ts";
import { figure, halved, type Pair, pairRow, type Row } from "./row.ts";

/** WebGL takes every call and draws nothing. Drawing is the GPU's work, and is very slow where there is none. */
const NO_DRAWING = ["--disable-gl-drawing-for-tests"];
const STILL = { reducedMotion: "reduce" } as const;
const FRAME_WORLD = "whiteout-parking-garage";
const JOURNEY_SEEDS = ["bytes", ...Array.from({ length: 8 }, (_, count) => `bench${count}`)];

function row(measure: string, text: string, measured: string, isMet: boolean): Row {
  return { measure, measured, target: { text, isMet } };
}

function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] as number;
}

async function open(root: string, args?: string[]): Promise<Site> {
  return Site.open(root, await locateChromium(), args);
}

/** Measures each of the first six worlds in both checkouts, by turns. Gives any figure of the results as a pair. */
async function inFirstWorlds<T>(
  measure: (site: Site, worldId: string) => Promise<T>,
): Promise<(sum: (results: T[]) => number) => Pair> {
  await using today = await open(ROOT, NO_DRAWING);
  await using first = await open(await releasedRoot(), NO_DRAWING);
  const [now, released]: [T[], T[]] = [[], []];
  for (const id of FIRST_WORLDS) {
    now.push(await measure(today, id));
    released.push(await measure(first, id));
  }
  return (sum) => ({ now: sum(now), released: sum(released) });
}

async function* byteRows(): AsyncGenerator<Row> {
  await using site = await open(ROOT, NO_DRAWING);
  const worlds: (typeof BUDGETS)[] = [];
  const journeys: number[] = [];
  for (const { meta } of worldDataRegistry.values())
    worlds.push(await site.withPage(STILL, (page) => measureBytes(page, meta.name)));
  for (const seed of JOURNEY_SEEDS)
    journeys.push(await site.withPage(STILL, (page) => measureJourneyBytes(page, seed)));
  const kB = (count: number): string => `${Math.round(count / 1000)} kB`;
  for (const [measure, all, budget] of [
    ["world select", worlds.map(({ worldSelect }) => worldSelect), BUDGETS.worldSelect],
    ["the first hand, largest world", worlds.map(({ firstHand }) => firstHand), BUDGETS.firstHand],
    ["a Journey's first hand, largest of nine", journeys, BUDGETS.firstHand],
  ] as const) {
    const most = Math.max(...all);
    yield row(`Bytes before ${measure}`, `${kB(budget)} or less`, kB(most), most <= budget);
  }
}

async function* frameRows(): AsyncGenerator<Row> {
  await using site = await open(ROOT);
  const seconds = await secondsToWorldSelect(site);
  yield row("Time to world select at 10 Mbit/s and 40 ms", "1.5 s or less", `${seconds.toFixed(2)} s`, seconds <= 1.5);
  const frame = percentile(await frameMilliseconds(site, FRAME_WORLD), 0.95);
  yield row("Script time a frame, 95th percentile", "4 ms or less", `${frame.toFixed(1)} ms`, frame <= 4);
  const idle = await idleFrames(site, FRAME_WORLD);
  yield row("Frames drawn while idle with reduced motion", "none", String(idle), idle === 0);
}

async function* clickRows(): AsyncGenerator<Row> {
  const pairOf = await inFirstWorlds(clickMilliseconds);
  const at = (share: number): Pair => pairOf((worlds) => percentile(worlds.flat(), share));
  yield pairRow("Script from a click until the cards settle, ms, 95th percentile", at(0.95), 0, halved(at(0.95)));
  yield pairRow("  the median", at(0.5));
}

async function* pixelRows(): AsyncGenerator<Row> {
  const pairOf = await inFirstWorlds(megabytesAfterFourTurns);
  for (const [measure, part] of [
    ["Canvases and pictures on a phone after four turns, MB, worst world", "all"],
    ["  canvases alone", "canvases"],
  ] as const) {
    const pair = pairOf((worlds) => Math.max(...worlds.map((held) => held[part])));
    yield pairRow(measure, pair, 0, halved(pair));
  }
}

const growthOf = ({ early, late }: Writes): number => late / early;
const atMostTwice = (growth: number): Row["target"] => ({ text: "2 times or less", isMet: growth <= 2 });

async function* writeRows(): AsyncGenerator<Row> {
  const pairOf = await inFirstWorlds(writesInWorld);
  const growth = pairOf((worlds) => Math.max(...worlds.map(growthOf)));
  const late = pairOf((worlds) => Math.max(...worlds.map((writes) => writes.late / 1000)));
  yield pairRow("Bytes to save an action, late against early, worst world", growth, 1, atMostTwice(growth.now));
  yield pairRow("  late, in kB", late, 1);
}

async function* journeyRows(): AsyncGenerator<Row> {
  await using site = await open(ROOT, NO_DRAWING);
  const { held, writes } = await playWholeJourney(site);
  const isLevel = Math.max(...held) <= 1.2 * (held[0] as number);
  const megabytes = held.map((each) => figure(each)).join(", ");
  yield row("Canvases and pictures in each world of a Journey, MB", "within a fifth of the first", megabytes, isLevel);
  const sizes = `${figure(writes.early / 1000, 1)} to ${figure(writes.late / 1000, 1)} kB`;
  yield {
    measure: "Bytes to save an action, late against early in a Journey",
    measured: `${figure(growthOf(writes), 1)}: ${sizes}`,
    target: atMostTwice(growthOf(writes)),
  };
}

async function* sizeRows(): AsyncGenerator<Row> {
  await using site = await open(ROOT, NO_DRAWING);
  for (const load of LOADS) {
    const usual = await millisecondsWith(site, load, load.usual);
    const tenfold = await millisecondsWith(site, load, 10 * load.usual);
    const measured = `${figure(tenfold / usual, 1)} times: ${figure(usual)} to ${figure(tenfold)} ms`;
    yield row(`Ten times ${load.usual} ${load.name}`, "10 times or less", measured, tenfold <= 10 * usual);
  }
}

export const BROWSER: Record<string, () => AsyncIterable<Row>> = {
  bytes: byteRows,
  frames: frameRows,
  clicks: clickRows,
  pixels: pixelRows,
  writes: writeRows,
  journey: journeyRows,
  sizes: sizeRows,
};

import type { Batch } from "@walkers-wake/bots";
import { type Player, playerOf } from "./player.ts";
import type { Range } from "./threads.ts";

/** A thread is sent its batch once, then ranges of runs. It answers each range with a tally. */
export type Order = { readonly batch: Batch } | Range;

declare const self: Worker;

let play: Player;

self.onmessage = ({ data }: MessageEvent<Order>): void => {
  if ("batch" in data) play = playerOf(data.batch);
  self.postMessage("batch" in data ? null : play(data));
};

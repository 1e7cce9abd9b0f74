import { type JourneyBatch, playJourneys } from "@walkers-wake/bots";
import { SHIPPED_ATLAS } from "@walkers-wake/worlds/atlas";
import type { Range } from "../threads.ts";

export type Order = Range & { readonly batch: JourneyBatch };

declare const self: Worker;

self.onmessage = ({ data: { batch, from, to } }: MessageEvent<Order>): void => {
  self.postMessage(playJourneys(SHIPPED_ATLAS, batch, from, to));
};

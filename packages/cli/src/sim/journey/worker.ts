import { type JourneyBatch, playJourneys } from "@walkers-wake/bots";
import type { Atlas } from "@walkers-wake/journey";
import type { Pack } from "@walkers-wake/worlds/packs";
import type { Range } from "../threads.ts";
import { atlasWith } from "./atlas.ts";

export type Order = Range & { readonly batch: JourneyBatch; readonly pack?: Pack };

declare const self: Worker;

/** Every order has the same pack, and what bots measure is remembered by the Atlas. */
let atlas: Atlas | undefined;

self.onmessage = ({ data: { batch, from, to, pack } }: MessageEvent<Order>): void => {
  atlas ??= atlasWith(pack);
  self.postMessage(playJourneys(atlas, batch, from, to));
};

import type { JourneyProof } from "@walkers-wake/bots";
import { hashJson } from "@walkers-wake/engine";
import { journeyActionSchema, setupSchema } from "@walkers-wake/journey";
import { worldDataRegistry } from "@walkers-wake/worlds";
import * as z from "zod";
import { type Edition, editionOf } from "../journey/edition.ts";
import { Journey } from "../journey/journey.ts";
import { recall, remember } from "../route/memory.ts";
import { prove, type Watcher } from "./prove.ts";

const proofSchema = z.object({ seed: z.string(), setup: setupSchema, actions: z.array(journeyActionSchema) });

/** Installed worlds take no part. */
export function dailyEdition(): Edition {
  return editionOf(worldDataRegistry);
}

/** The day's Journey, with the bot's win of it. That takes some seconds to find, so it outlasts a reload. */
export async function dailyJourneyProof(date: string, watcher?: Watcher): Promise<JourneyProof> {
  const { atlas, hash } = dailyEdition();
  // The worker's address stands for the bot, which another release may have changed.
  const key = `daily journey ${hashJson([date, hash, WORKER_URL])}`;
  const proof = recall(key, proofSchema) ?? (await prove({ name: "journeyDaily", input: { atlas, date } }, watcher));
  remember(key, proof);
  return proof;
}

export async function dailyJourneyWin(date: string): Promise<{ edition: Edition; journey: Journey }> {
  const edition = dailyEdition();
  return { edition, journey: Journey.from(edition.atlas, { ...(await dailyJourneyProof(date)), hints: 0 }) };
}

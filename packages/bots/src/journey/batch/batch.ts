import { type Atlas, createJourney, isKeepsake, type Setup } from "@walkers-wake/journey";
import { seedOf } from "../../batch/batch.ts";
import { BOTS, type BotName } from "../../players/index.ts";
import type { DraftPolicy } from "../choose.ts";
import { finishJourney } from "../play.ts";
import { type JourneyRecord, recordOf } from "./record.ts";

/** A series of Journeys. It is plain data, so that it can be sent to another thread. */
export interface JourneyBatch {
  readonly bot: BotName;
  readonly draft: DraftPolicy;
  readonly seed: string;
  readonly depth: number;
  readonly locked: readonly string[];
  /** Cards and Keepsakes to start with. Each seed is then played without them too, to tell what they changed. */
  readonly added: readonly string[];
}

/** A build starts with its own deck. Otherwise the decks take turns, so that the figures are of all of them. */
function setupOf({ rules }: Atlas, { draft, depth, locked }: JourneyBatch, place: number): Setup {
  const all = Object.keys(rules.decks);
  const deck = all.find((id) => rules.decks[id]?.build === draft) ?? (all[place % all.length] as string);
  return { depth, locked, decks: [deck] };
}

/** Plays the Journeys from place `from` up to, but not including, `to`. */
export function playJourneys(atlas: Atlas, batch: JourneyBatch, from: number, to: number): JourneyRecord[] {
  const { bot, draft, added } = batch;
  return Array.from({ length: to - from }, (_, offset) => {
    const seed = seedOf(batch, from + offset);
    const opening = createJourney(atlas, seed, setupOf(atlas, batch, from + offset));
    const plain = recordOf(atlas, seed, finishJourney(atlas, opening, BOTS[bot], draft));
    if (added.length === 0) return plain;
    const state = {
      ...opening.state,
      pack: [...opening.state.pack, ...added.filter((id) => !isKeepsake(atlas, id))],
      keepsakes: added.filter((id) => isKeepsake(atlas, id)),
    };
    const tried = finishJourney(atlas, { ...opening, state }, BOTS[bot], draft);
    return { ...recordOf(atlas, seed, tried), wonWithout: plain.row.won };
  });
}

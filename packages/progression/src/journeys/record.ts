import { FORMAT_VERSION, type Format, upgradedId } from "@walkers-wake/engine";
import { type Atlas, doorSchema, type Facts, type JourneyEvent, type Setup, worldName } from "@walkers-wake/journey";
import * as z from "zod";
import { causeOfLoss, outcomeOf, runInfoSchema, runRecordSchema } from "../runs/record.ts";
import type { Tally } from "./tally.ts";

const whole = z.int().min(0);
const ids = z.array(z.string()).readonly();

/** What a Journey's record says that its events cannot. */
const journeyInfoSchema = runInfoSchema.pick({ seed: true, daily: true, hints: true }).extend({
  /** The ids of the installed worlds in its pool. */
  mods: ids.optional(),
});

const journeyRecordSchema = z.strictObject({
  ...runRecordSchema.pick({
    formatVersion: true,
    finishedAt: true,
    outcome: true,
    lostTo: true,
    feats: true,
    packs: true,
  }).shape,
  ...journeyInfoSchema.shape,
  /** The profile's count of Journeys, this one included. */
  id: whole,
  depth: whole,
  deck: z.string(),
  /** The Doors gone through. Each has its world's name, since an installed world may be removed. */
  route: z.array(doorSchema.extend({ name: z.string() })),
  /** The stage, from 1 to 4, in which it was lost. */
  lostAt: whole.nullable(),
  turns: whole,
  /** Of each world that was played to its end. */
  turnsByStage: z.array(whole).readonly(),
  hp: whole,
  maxHp: whole,
  pack: ids,
  keepsakes: ids,
  /** The scenes that were met, and all that was carried, offered or met. */
  scenes: ids,
  seen: ids,
  /** One that a record lacks is unknown, which is not the same as 0. */
  stats: z.record(z.string(), whole),
});

type JourneyInfo = Readonly<z.output<typeof journeyInfoSchema>>;
export type JourneyRecord = Readonly<z.output<typeof journeyRecordSchema>>;

export const JOURNEY_RECORD: Format<JourneyRecord> = { schema: journeyRecordSchema, layout: {} };

/** A Journey that is over. One whose log does not end it was abandoned. */
export interface EndedJourney {
  readonly info: JourneyInfo;
  readonly atlas: Atlas;
  readonly setup: Setup;
  /** Every event from `createJourney`'s on, less those that were undone. */
  readonly log: readonly JourneyEvent[];
  readonly finishedAt: number;
}

/** What was carried at the end. An upgrade counts as the card that it came from. */
function carriedStats({ templates, wares, shared }: Atlas, { pack, keepsakes }: Facts): Record<string, number> {
  const sources = new Map(Object.keys(templates).map((id) => [upgradedId(id), id]));
  const cards = pack.map((id) => sources.get(id) ?? id);
  const builds = [...cards, ...keepsakes].flatMap((id) => wares[id]?.builds ?? []);
  const everyBuild = new Set(Object.values(wares).flatMap((ware) => ware.builds));
  return {
    packSize: pack.length,
    keepsakesHeld: keepsakes.length,
    upgradedCards: pack.filter((id) => sources.has(id)).length,
    rareCards: cards.filter((id) => wares[id]?.rarity === "rare").length,
    starterCards: cards.filter((id) => shared.includes(id)).length,
    buildsMixed: new Set(builds).size,
    ...Object.fromEntries([...everyBuild].map((build) => [`build.${build}`, builds.filter((b) => b === build).length])),
  };
}

export function toJourneyRecord(id: number, ended: EndedJourney, { view, counts, seen, last }: Tally): JourneyRecord {
  const { status, route, turns, run, maxHp, pack, keepsakes, met } = view;
  const unfinished = status === "playing" ? (run?.turn ?? 0) : 0;
  return {
    formatVersion: FORMAT_VERSION,
    id,
    ...ended.info,
    ...(ended.atlas.packs && { packs: ended.atlas.packs }),
    finishedAt: ended.finishedAt,
    depth: ended.setup.depth,
    deck: view.deck ?? "",
    outcome: outcomeOf(status),
    route: route.map((door) => ({ ...door, name: worldName(ended.atlas, door.world) })),
    lostAt: status === "lost" ? route.length : null,
    lostTo: run && causeOfLoss(run, last),
    turns: turns.reduce((sum, each) => sum + each, unfinished),
    turnsByStage: turns,
    ...{ hp: run?.hp ?? maxHp, maxHp, pack, keepsakes, scenes: met, seen: [...seen] },
    stats: { ...counts, ...carriedStats(ended.atlas, view) },
    feats: [],
  };
}

/** The Doors whose worlds were won. */
export function doorsWon({ route, turnsByStage, outcome }: JourneyRecord): JourneyRecord["route"] {
  return route.slice(0, turnsByStage.length - Number(outcome === "lost"));
}

/** Anyone can write a world that is won at once, so a Journey through an installed one, or with add-on packs, earns and opens nothing. */
export function isModded({ route, mods = [], packs }: JourneyRecord): boolean {
  return packs !== undefined || route.some(({ world }) => mods.includes(world));
}

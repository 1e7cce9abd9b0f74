import { BOTS, buildsOf, cardsOfBuild, draftOf, draftsOf, summarizeJourneys } from "@walkers-wake/bots";
import { normalizeSeed } from "@walkers-wake/engine";
import { deckCards, isKeepsake, MOST_PACK } from "@walkers-wake/journey";
import { foldName } from "@walkers-wake/worlds";
import { SHIPPED_ATLAS as atlas } from "@walkers-wake/worlds/atlas";
import { Failure } from "../../failure.ts";
import type { Presentation, SimOptions } from "../options.ts";
import { titleOf } from "../report.ts";
import { printPage } from "../text.ts";
import { withJourneyThreads } from "./pool.ts";
import { type JourneyReport, journeyHeadlines, journeySubtitle, stageGrid, triesGrids, wareGrid } from "./report.ts";

/** Every Journey's record is held until the last is played. */
const MOST_RUNS = 100_000;
const WARES = Object.keys(atlas.wares);

function oneOf(option: string, names: readonly string[], name: string): string {
  const found = names.find((each) => foldName(each) === foldName(name));
  if (found === undefined)
    throw new Failure(`${option} cannot be ${JSON.stringify(name)}. It can be: ${names.join(", ")}`);
  return found;
}

/** A build's name stands for all of its cards. */
function leftOut(name: string): string[] {
  const found = oneOf("--without", [...WARES, ...buildsOf(atlas)], name);
  return WARES.includes(found) ? [found] : cardsOfBuild(atlas, found);
}

function startingWith(names: readonly string[]): string[] {
  const known = [...WARES, ...atlas.guests.flatMap(({ memories }) => memories)];
  const added = names.map((name) => oneOf("--with", known, name));
  const room = MOST_PACK - 1 - Math.max(...Object.keys(atlas.rules.decks).map((deck) => deckCards(atlas, deck).length));
  if (added.filter((id) => !isKeepsake(atlas, id)).length > room)
    throw new Failure(`--with can add at most ${room} cards to a Pack.`);
  return added;
}

/** Checks the options, and returns what plays the Journeys. */
export function prepareJourney(options: SimOptions): () => Promise<Presentation> {
  const { bot, runs, depth, jobs, each, json, withoutRewards = false } = options;
  if (each && !json) throw new Failure("--each needs --json.");
  if (runs > MOST_RUNS) throw new Failure(`--runs can be at most ${MOST_RUNS} for Journeys.`);
  const seed = normalizeSeed(options.seed);
  const draft = oneOf("--draft", draftsOf(atlas), options.draft ?? draftOf(BOTS[bot]));
  const without = [...new Set((options.without ?? []).flatMap(leftOut))];
  const added = startingWith(options.with ?? []);
  const batch = { bot, draft, seed, depth, added, locked: withoutRewards ? WARES : without };
  return async () => {
    const { records, seconds } = await withJourneyThreads({ jobs, most: runs }, (play) => play(batch, runs));
    const report: JourneyReport = {
      ...{ world: "journey", name: "The Journey", bot, draft, seed, depth, with: added, without, withoutRewards },
      ...summarizeJourneys(atlas, records),
      seconds,
      ...(each && { journeys: records.map(({ row }) => row) }),
    };
    const grids = [
      stageGrid(report),
      ...triesGrids(atlas, report),
      wareGrid(report, "card"),
      wareGrid(report, "keepsake"),
    ];
    return {
      report,
      print: () => printPage(`${titleOf(report)}: ${journeySubtitle(report)}`, journeyHeadlines(report), grids),
      html: async () => (await import("./html.ts")).formatJourneyHtml(atlas, report),
    };
  };
}

import { BOTS, buildsOf, cardsOfBuild, draftOf, draftsOf, summarizeJourneys } from "@walkers-wake/bots";
import { normalizeSeed } from "@walkers-wake/engine";
import { type Atlas, deckCards, isKeepsake, MOST_PACK } from "@walkers-wake/journey";
import { foldName } from "@walkers-wake/worlds";
import type { Pack } from "@walkers-wake/worlds/packs";
import { Failure } from "../../failure.ts";
import type { Presentation, SimOptions } from "../options.ts";
import { titleOf, withPacks } from "../report.ts";
import { printPage } from "../text.ts";
import { atlasWith } from "./atlas.ts";
import { withJourneyThreads } from "./pool.ts";
import { type JourneyReport, journeyHeadlines, journeySubtitle, stageGrid, triesGrids, wareGrid } from "./report.ts";

/** Every Journey's record is held until the last is played. */
const MOST_RUNS = 100_000;

const waresOf = ({ wares }: Atlas): string[] => Object.keys(wares);

function oneOf(option: string, names: readonly string[], name: string): string {
  const found = names.find((each) => foldName(each) === foldName(name));
  if (found === undefined)
    throw new Failure(`${option} cannot be ${JSON.stringify(name)}. It can be: ${names.join(", ")}`);
  return found;
}

/** A build's name stands for all of its cards. */
function leftOut(atlas: Atlas, name: string): string[] {
  const found = oneOf("--without", [...waresOf(atlas), ...buildsOf(atlas)], name);
  return waresOf(atlas).includes(found) ? [found] : cardsOfBuild(atlas, found);
}

function startingWith(atlas: Atlas, names: readonly string[]): string[] {
  const known = [...waresOf(atlas), ...atlas.guests.flatMap(({ memories }) => memories)];
  const added = names.map((name) => oneOf("--with", known, name));
  const room = MOST_PACK - 1 - Math.max(...Object.keys(atlas.rules.decks).map((deck) => deckCards(atlas, deck).length));
  if (added.filter((id) => !isKeepsake(atlas, id)).length > room)
    throw new Failure(`--with can add at most ${room} cards to a Pack.`);
  return added;
}

/** Checks the options, and returns what plays the Journeys. */
export function prepareJourney(options: SimOptions, pack?: Pack): () => Promise<Presentation> {
  const atlas = atlasWith(pack);
  const { bot, runs, depth, jobs, each, json, withoutRewards = false } = options;
  if (each && !json) throw new Failure("--each needs --json.");
  if (runs > MOST_RUNS) throw new Failure(`--runs can be at most ${MOST_RUNS} for Journeys.`);
  const seed = normalizeSeed(options.seed);
  const draft = oneOf("--draft", draftsOf(atlas), options.draft ?? draftOf(BOTS[bot]));
  const without = [...new Set((options.without ?? []).flatMap((name) => leftOut(atlas, name)))];
  const added = startingWith(atlas, options.with ?? []);
  const batch = { bot, draft, seed, depth, added, locked: withoutRewards ? waresOf(atlas) : without };
  return async () => {
    const { records, seconds } = await withJourneyThreads({ jobs, most: runs, pack }, (play) => play(batch, runs));
    const report: JourneyReport = {
      ...{
        world: "journey",
        name: withPacks("The Journey", atlas.packs),
        bot,
        draft,
        seed,
        depth,
        with: added,
        without,
        withoutRewards,
      },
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

import { appendFile, writeFile } from "node:fs/promises";
import { BOT_NAMES, withoutCard, withoutRewards } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, normalizeSeed, type World } from "@walkers-wake/engine";
import { atDepth, MAX_DEPTH, MAX_JOURNEY_DEPTH } from "@walkers-wake/progression";
import { foldName } from "@walkers-wake/worlds";
import type { WorldPackage } from "@walkers-wake/worlds/package";
import { type Command, Option } from "commander";
import { Failure } from "../failure.ts";
import { requireValid, WORLD_HELP, worldOf } from "../find-world.ts";
import { wholeNumber } from "../options.ts";
import { print, printJson } from "../output.ts";
import type { Presentation, SimOptions } from "../sim/options.ts";
import { simulateWithBar } from "../sim/progress.ts";
import { type Report, withPacks } from "../sim/report.ts";
import { printReport } from "../sim/text.ts";
import { cannotWrite } from "../write.ts";

const JOURNEY = "journey";
const MAX_RUNS = 1_000_000_000;
const MAX_JOBS = 256;

/** A player card or a keepsake. */
function cardNamed({ id, templates }: World, name: string): string {
  const isHazard = (card: string): boolean => templates[card]?.kind === "world";
  const found = Object.keys(templates).find((card) => foldName(card) === foldName(name));
  if (found !== undefined && !isHazard(found)) return found;
  const cards = Object.keys(templates).filter((card) => !isHazard(card));
  const why = found === undefined ? "" : ": that is a hazard";
  throw new Failure(`${id} has no player card or keepsake ${JSON.stringify(name)}${why}. It has: ${cards.join(", ")}`);
}

function prepareWorld({ entry }: WorldPackage, options: SimOptions): () => Promise<Presentation> {
  const { bot, runs, depth, jobs, draft, each } = options;
  if (draft !== undefined || each) throw new Failure("--draft and --each are for: wake sim journey");
  if (depth > MAX_DEPTH) throw new Failure(`--depth can be at most ${MAX_DEPTH} for a single world.`);

  const seed = normalizeSeed(options.seed);
  const without = (options.without ?? []).map((name) => cardNamed(entry.world, name));
  const added = (options.with ?? []).map((name) => cardNamed(entry.world, name));
  const modifiers = atDepth(DEFAULT_RUN_MODIFIERS, depth, entry.meta);
  const world = without.reduce(withoutCard, options.withoutRewards ? withoutRewards(entry.world) : entry.world);
  return async () => {
    const report: Report = {
      world: entry.id,
      name: withPacks(entry.meta.name, entry.world.packs),
      bot,
      seed,
      depth,
      with: added,
      without,
      withoutRewards: options.withoutRewards ?? false,
      ...(await simulateWithBar({ world, bot, seed, modifiers, added }, runs, jobs)),
    };
    return {
      report,
      print: () => printReport(report),
      html: async () => (await import("../sim/html.ts")).formatHtml(report),
    };
  };
}

async function sim(name: string, options: SimOptions): Promise<void> {
  const { html, json } = options;
  const opened = foldName(name) === JOURNEY ? undefined : await requireValid(name);
  const pack = opened?.added?.pack;
  const play =
    !opened || pack?.extends === JOURNEY
      ? (await import("../sim/journey/command.ts")).prepareJourney(options, pack)
      : prepareWorld(worldOf(opened), options);
  // A path that cannot be written is found before the runs, not after them.
  if (html !== undefined) await appendFile(html, "").catch(cannotWrite(html));
  const shown = await play();
  // The page comes first, since a reader that closes the pipe early ends the process.
  if (html !== undefined) await writeFile(html, await shown.html()).catch(cannotWrite(html));
  if (json) return printJson(shown.report);
  shown.print();
  if (html !== undefined) print(`Wrote ${html}`);
}

export function addSim(program: Command): void {
  program
    .command("sim")
    .description("have a bot play many runs of a world, or many Journeys, and report how they went")
    .argument("<world>", `${WORLD_HELP}; or ${JOURNEY}`)
    .addOption(new Option("--bot <name>", "who plays").choices(BOT_NAMES).default("planner"))
    .option("--runs <n>", "how many runs to play", wholeNumber(1, MAX_RUNS), 200)
    .option("--seed <text>", "run N is dealt from the seed <text>-N", "sim")
    .option("--depth <n>", "play with the rules of this depth", wholeNumber(0, MAX_JOURNEY_DEPTH), 0)
    .option("--jobs <n>", "threads to play on (default: one for each core)", wholeNumber(1, MAX_JOBS))
    .option("--with <card...>", "start with these cards or keepsakes, and report the difference on the same seeds")
    .option("--without-rewards", "take the card rewards off the world's hazards")
    .option("--without <card...>", "let no hazard give these cards, and no boon offer them")
    .option("--draft <policy>", "how a Journey's choices are made: measured, random, none, or a build to favour")
    .option("--each", "with --json, also list every Journey")
    .option("--html <file>", "also write a self-contained report with charts")
    .option("--json", "print the figures as JSON")
    .action(sim);
}

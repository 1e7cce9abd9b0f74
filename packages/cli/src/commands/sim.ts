import { appendFile, writeFile } from "node:fs/promises";
import { BOT_NAMES, type BotName, withoutCard, withoutRewards } from "@walkers-wake/bots";
import { DEFAULT_RUN_MODIFIERS, normalizeSeed, type World } from "@walkers-wake/engine";
import { atDepth, MAX_DEPTH } from "@walkers-wake/progression";
import { foldName } from "@walkers-wake/worlds";
import { type Command, Option } from "commander";
import { Failure } from "../failure.ts";
import { requireWorld, WORLD_HELP } from "../find-world.ts";
import { type JsonOption, wholeNumber } from "../options.ts";
import { print, printJson } from "../output.ts";
import { simulateWithBar } from "../sim/progress.ts";
import type { Report } from "../sim/report.ts";
import { printReport } from "../sim/text.ts";
import { cannotWrite } from "../write.ts";

interface SimOptions extends JsonOption {
  readonly bot: BotName;
  readonly runs: number;
  readonly seed: string;
  readonly depth: number;
  readonly jobs?: number;
  readonly withoutRewards?: boolean;
  readonly with?: readonly string[];
  readonly without?: readonly string[];
  readonly html?: string;
}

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

async function sim(name: string, options: SimOptions): Promise<void> {
  const { bot, runs, depth, jobs, html, json } = options;
  const { entry } = await requireWorld(name);
  // A path that cannot be written is found before the runs, not after them.
  if (html !== undefined) await appendFile(html, "").catch(cannotWrite(html));

  const seed = normalizeSeed(options.seed);
  const without = (options.without ?? []).map((name) => cardNamed(entry.world, name));
  const added = (options.with ?? []).map((name) => cardNamed(entry.world, name));
  const modifiers = atDepth(DEFAULT_RUN_MODIFIERS, depth);
  const world = without.reduce(withoutCard, options.withoutRewards ? withoutRewards(entry.world) : entry.world);
  const report: Report = {
    world: entry.id,
    name: entry.meta.name,
    bot,
    seed,
    depth,
    with: added,
    without,
    withoutRewards: options.withoutRewards ?? false,
    ...(await simulateWithBar({ world, bot, seed, modifiers, added }, runs, jobs)),
  };
  // The page comes first, since a reader that closes the pipe early ends the process.
  if (html !== undefined) {
    // The chart library is large, so it is loaded only when it is needed.
    const { formatHtml } = await import("../sim/html.ts");
    await writeFile(html, formatHtml(report)).catch(cannotWrite(html));
  }
  if (json) return printJson(report);
  printReport(report);
  if (html !== undefined) print(`Wrote ${html}`);
}

export function addSim(program: Command): void {
  program
    .command("sim")
    .description("have a bot play many runs of a world, and report how they went")
    .argument("<world>", WORLD_HELP)
    .addOption(new Option("--bot <name>", "who plays").choices(BOT_NAMES).default("planner"))
    .option("--runs <n>", "how many runs to play", wholeNumber(1, MAX_RUNS), 200)
    .option("--seed <text>", "run N is dealt from the seed <text>-N", "sim")
    .option("--depth <n>", "play with the handicaps of this depth", wholeNumber(0, MAX_DEPTH), 0)
    .option("--jobs <n>", "threads to play on (default: one for each core)", wholeNumber(1, MAX_JOBS))
    .option("--with <card...>", "start with these cards or keepsakes, and report the difference on the same seeds")
    .option("--without-rewards", "take the card rewards off the world's hazards")
    .option("--without <card...>", "let no hazard give these cards, and no boon offer them")
    .option("--html <file>", "also write a self-contained report with charts")
    .option("--json", "print the figures as JSON")
    .action(sim);
}

import { parseArgs } from "node:util";
import { printGrid } from "@walkers-wake/cli/sim";
import { findWorld, foldName, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import type { Check, Finding } from "./check.ts";
import { judgeWorld } from "./checks.ts";
import { DEEPEST, DEEPEST_RUNS, judgeDeepest, measureDeepest } from "./depth.ts";
import { journeyChecks } from "./journey/checks.ts";
import { FULL_JOURNEY, measureJourneys, QUICK_JOURNEY } from "./journey/measure.ts";
import { FULL, measure, QUICK, type Sizes } from "./measure.ts";

const JOURNEY = "journey";
const USAGE = `Usage: bun run balance [--quick] [WORLD...] [${JOURNEY}]
Checks the balance of the shipped worlds and the Journey, or of those named. --quick holds fewer runs to the same targets.`;

function readArguments(): { isQuick: boolean; entries: WorldEntry[]; hasJourney: boolean } {
  try {
    const options = { quick: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const names = positionals.length > 0 ? positionals : [...worldDataRegistry.keys(), JOURNEY];
    const ids = names.filter((name) => foldName(name) !== JOURNEY);
    const entries = ids.map((id) => {
      const entry = findWorld(id);
      if (!entry) throw new Error(`Unknown world ${JSON.stringify(id)}`);
      return entry;
    });
    return { isQuick: values.quick ?? false, entries, hasJourney: ids.length < names.length };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

function seedsText({ mindless, planner, expert }: Sizes): string {
  return `${mindless} for random and flee, ${planner} for planner, ${expert} for expert`;
}

/** Returns how many were missed. */
function report(title: string, verdicts: readonly (Finding & { check: Pick<Check, "name" | "target"> })[]): number {
  const rows = verdicts.map(({ check, measured, isMet }) => [
    check.name,
    check.target,
    measured,
    isMet ? "met" : "MISSED",
  ]);
  printGrid({ head: [title, "Target", "Measured", "Result"], rows }, "left");
  return verdicts.filter(({ isMet }) => !isMet).length;
}

async function checkJourney(isQuick: boolean): Promise<number> {
  const sizes = isQuick ? QUICK_JOURNEY : FULL_JOURNEY;
  console.log(
    `Journey seeds: ${seedsText(sizes)}, ${sizes.drafts} for each other draft, ${sizes.builds} for each build.`,
  );
  const checks = journeyChecks(await measureJourneys(sizes));
  const held = checks.filter((check) => check.isQuick || !isQuick);
  const missed = report(
    "The Journey",
    held.map((check) => ({ check, ...check.judge() })),
  );
  const left = checks.filter((check) => !held.includes(check)).map(({ name }) => name);
  if (left.length > 0)
    console.log(`So few Journeys cannot decide these, which are left to the full check: ${left.join("; ")}.`);
  return missed;
}

const { isQuick, entries, hasJourney } = readArguments();
const sizes = isQuick ? QUICK : FULL;
if (entries.length > 0)
  console.log(`Seeds: ${seedsText(sizes)}${isQuick ? "" : `, ${DEEPEST_RUNS} for the deepest depth`}.`);
let misses = 0;
for (const entry of entries) {
  const { meta, world } = entry;
  const verdicts = judgeWorld(world, await measure(world, sizes));
  const deepest = isQuick ? [] : [{ check: DEEPEST, ...judgeDeepest(await measureDeepest(entry)) }];
  misses += report(meta.name, [...verdicts, ...deepest]);
}
if (entries.length > 0 && isQuick) console.log(`This is left to the full check: ${DEEPEST.name}.`);
if (hasJourney) misses += await checkJourney(isQuick);
console.log(misses === 0 ? "Every target that was checked is met." : `Targets missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;

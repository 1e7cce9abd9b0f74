import { parseArgs } from "node:util";
import { printGrid } from "@walkers-wake/cli/sim";
import { findWorld, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import { judgeWorld } from "./checks.ts";
import { FULL, measure, QUICK, type Sizes } from "./measure.ts";

const USAGE = `Usage: bun run balance [--quick] [WORLD...]
Checks the balance of the shipped worlds, or of those named. --quick holds fewer runs to the same targets.`;

function readArguments(): { sizes: Sizes; entries: WorldEntry[] } {
  try {
    const options = { quick: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (values.help) {
      console.log(USAGE);
      process.exit(0);
    }
    const entries = (positionals.length > 0 ? positionals : [...worldDataRegistry.keys()]).map((id) => {
      const entry = findWorld(id);
      if (!entry) throw new Error(`Unknown world ${JSON.stringify(id)}`);
      return entry;
    });
    return { sizes: values.quick ? QUICK : FULL, entries };
  } catch (error) {
    console.error(`${(error as Error).message}\n${USAGE}`);
    process.exit(2);
  }
}

const { sizes, entries } = readArguments();
console.log(`Seeds: ${sizes.mindless} for random and flee, ${sizes.planner} for planner, ${sizes.expert} for expert.`);
let misses = 0;
for (const { meta, world } of entries) {
  const verdicts = judgeWorld(world, await measure(world, sizes));
  const rows = verdicts.map(({ check, measured, isMet }) => [
    check.name,
    check.target,
    measured,
    isMet ? "met" : "MISSED",
  ]);
  printGrid({ head: [meta.name, "Target", "Measured", "Result"], rows }, "left");
  misses += verdicts.filter(({ isMet }) => !isMet).length;
}
console.log(misses === 0 ? "Every target is met." : `Targets missed: ${misses}.`);
process.exitCode = misses === 0 ? 0 : 1;

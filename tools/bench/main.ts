// Prints the speed table. It wants a quiet machine, and exits with 1 if a target is missed.
import { printGrid } from "@walkers-wake/cli/sim";
import { BROWSER } from "./browser.ts";
import { RELEASE } from "./checkouts.ts";
import { HEADLESS } from "./headless.ts";
import type { Row } from "./row.ts";
import { yardstickMilliseconds } from "./yardstick.ts";

const PARTS: Record<string, () => AsyncIterable<Row> | Iterable<Row>> = { ...HEADLESS, ...BROWSER };
const GROUPS = new Map([
  ["headless", Object.keys(HEADLESS)],
  ["browser", Object.keys(BROWSER)],
]);
const USAGE = `Usage: bun run bench [part or group]...
Measures the parts that are named, or all of them.
${[...GROUPS].map(([group, parts]) => `${group}: ${parts.join(", ")}`).join("\n")}`;

const given = process.argv.slice(2).flatMap((name) => GROUPS.get(name) ?? name);
const unknown = given.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  const isHelp = unknown === "--help" || unknown === "-h";
  if (isHelp) console.log(USAGE);
  else console.error(`Unknown part ${JSON.stringify(unknown)}\n${USAGE}`);
  process.exit(isHelp ? 0 : 2);
}

const rows: string[][] = [];
for (const [name, part] of Object.entries(PARTS)) {
  if (given.length > 0 && !given.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  for await (const { measure, measured, released = "", target } of part()) {
    rows.push([measure, target?.text ?? "", measured, released, target ? (target.isMet ? "met" : "MISSED") : ""]);
    if (target && !target.isMet) process.exitCode = 1;
  }
}

console.log(`One yardstick took ${(1000 * yardstickMilliseconds()).toFixed(0)} µs.`);
printGrid({ head: ["Measure", "Target", "Measured", RELEASE, "Result"], rows }, "left");

// The rows that need no browser: `wake sim`, and the packages as a program imports them.
import { join } from "node:path";
import { findWorld } from "@walkers-wake/worlds";
import { inBoth, outputOf, ROOT } from "./checkouts.ts";
import { FIRST_WORLDS } from "./probes/game.ts";
import type { Probe } from "./probes/main.ts";
import { atLeast, atMost, figure, halved, type Pair, pairRow, type Row } from "./row.ts";
import { memoryGrowth, randomActionsPerYardstick, twoCoreSpeedUp, yardsticksPerPlannerRun } from "./sim.ts";

const WHITEOUT = "whiteout-parking-garage";
/** The runs of each batch. `few` is the command's default. */
const RUNS = { random: 10_000, few: 200, planner: 150, journey: 100 };

function probe(root: string, name: Probe): number {
  return Number(outputOf([process.execPath, join(import.meta.dir, "probes/main.ts"), root, name]).stdout);
}

/** A row for the worst of the first six worlds, and then one for each. */
async function* byWorld(
  measure: string,
  of: (root: string, worldId: string) => number,
  { worst, digits, target }: { worst: typeof Math.min; digits: number; target: (value: number) => Row["target"] },
): AsyncGenerator<Row> {
  const pairs = new Map<string, Pair>();
  for (const id of FIRST_WORLDS) pairs.set(id, await inBoth((root) => of(root, id)));
  const worstOf = (side: keyof Pair): number => worst(...Array.from(pairs.values(), (pair) => pair[side]));
  const now = worstOf("now");
  yield pairRow(measure, { now, released: worstOf("released") }, digits, target(now));
  for (const [id, pair] of pairs) yield pairRow(`… in ${findWorld(id)?.meta.name}`, pair, digits);
}

async function* simRows(): AsyncGenerator<Row> {
  yield* byWorld(
    "wake sim, random: actions in a yardstick",
    (root, id) => randomActionsPerYardstick(root, id, RUNS.random),
    { worst: Math.min, digits: 1, target: (value) => atLeast(value, 13) },
  );
  const few = await inBoth((root) => randomActionsPerYardstick(root, WHITEOUT, RUNS.few));
  yield pairRow(`… in only ${RUNS.few} runs of Whiteout`, few, 1);
  yield* byWorld("wake sim, planner: yardsticks a run", (root, id) => yardsticksPerPlannerRun(root, id, RUNS.planner), {
    worst: Math.max,
    digits: 0,
    target: (value) => atMost(value, 900),
  });
  const journey = yardsticksPerPlannerRun(ROOT, "journey", RUNS.journey);
  yield {
    measure: "wake sim, planner: yardsticks a Journey",
    measured: figure(journey),
    target: atMost(journey, 4000),
  };
}

async function* packageRows(): AsyncGenerator<Row> {
  const both = (name: Probe): Promise<Pair> => inBoth((root) => probe(root, name));
  const reducer = await both("reducer");
  yield pairRow("The reducer: actions in a yardstick", reducer, 1, atLeast(reducer.now, 22));
  for (const [name, measure] of [
    ["hint", "A hint"],
    ["shortPostMortem", "A post-mortem of 5 turns"],
    ["longPostMortem", "A post-mortem of 16 turns"],
  ] as const) {
    const pair = await both(name);
    yield pairRow(`${measure}, in yardsticks`, pair, 0, halved(pair));
  }
  yield { measure: "A Journey's post-mortem, in yardsticks", measured: figure(probe(ROOT, "journeyPostMortem")) };
  for (const [name, what] of [
    ["tenfoldKeepsakes", "Keepsakes"],
    ["tenfoldHand", "hand"],
  ] as const) {
    const ratio = probe(ROOT, name);
    const target = { text: "10 times or less", isMet: ratio <= 10 };
    yield { measure: `An action with ten times the ${what}`, measured: `${figure(ratio, 1)} times`, target };
  }
}

function* threadRows(): Generator<Row> {
  const speedUp = twoCoreSpeedUp(WHITEOUT);
  yield { measure: "wake sim on two cores against one", measured: figure(speedUp, 2), target: atLeast(speedUp, 1.7) };
  const growth = memoryGrowth(WHITEOUT);
  const target = { text: "under 10% more", isMet: growth < 0.1 };
  yield { measure: "Memory of 100,000 runs against 10,000", measured: `${figure(100 * growth, 1)}%`, target };
}

/** By the name that selects each on the command line. */
export const HEADLESS = { sim: simRows, packages: packageRows, threads: threadRows };

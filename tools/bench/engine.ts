import { BOTS, playRun } from "@walkers-wake/bots";
import {
  availableActions,
  createWorld,
  listActions,
  Random,
  reduce,
  seedStream,
  type World,
} from "@walkers-wake/engine";

const DOC = Array.from({ length: 200 }, (_, i) => ({ id: i, name: `card ${i}`, cost: i % 7, tags: ["a", "b"] }));
const ROUNDS = 7;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;
}

/** Milliseconds for each unit of work that `work` reports. */
function timed(work: () => number): number {
  const started = performance.now();
  const units = work();
  return (performance.now() - started) / units;
}

function yardsticks(): number {
  let copies = 0;
  for (let count = 0; count < 1000; count++) copies += JSON.parse(JSON.stringify(DOC)).length / DOC.length;
  return copies;
}

/** The cost of a unit of work, in yardsticks. Each round is timed next to a yardstick, and the first only warms up. */
function inYardsticks(work: (round: number) => number): number {
  const ratios = Array.from({ length: ROUNDS + 1 }, (_, round) => timed(() => work(round)) / timed(yardsticks));
  return median(ratios.slice(1));
}

export function yardstickMicroseconds(): number {
  return 1000 * median(Array.from({ length: ROUNDS }, () => timed(yardsticks)));
}

/** Whole runs, dealing included, in all the worlds in turn. */
export function randomActionsPerYardstick(worlds: readonly World[]): number {
  const random = new Random(seedStream("bench", "moves"));
  const cost = inYardsticks((round) => {
    let actions = 0;
    for (let run = 0; run < 3000; run++) {
      const world = worlds[run % worlds.length] as World;
      let { state } = createWorld(world, `bench ${round} ${run}`);
      for (; state.status === "playing"; actions++) {
        const result = reduce(world, state, random.pick(listActions(availableActions(world, state))));
        if (!result.ok) throw new Error(result.refusal.message);
        state = result.state;
      }
    }
    return actions;
  });
  return 1 / cost;
}

export function yardsticksPerPlannerRun(world: World): number {
  const RUNS = 10;
  return inYardsticks((round) => {
    for (let run = 0; run < RUNS; run++) playRun(world, BOTS.planner, `bench ${round} ${run}`);
    return RUNS;
  });
}

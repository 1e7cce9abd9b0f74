// Times are given in yardsticks, so that figures from different machines can be compared.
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

export function yardstickMilliseconds(): number {
  return median(Array.from({ length: ROUNDS }, () => timed(yardsticks)));
}

/** The cost of a unit of work, in yardsticks. Each round is timed next to a yardstick, and the first only warms up. */
export function warmCost(work: (round: number) => number): number {
  const ratios = Array.from({ length: ROUNDS + 1 }, (_, round) => timed(() => work(round)) / timed(yardsticks));
  return median(ratios.slice(1));
}

/** The same, for work that is too long to repeat. */
export function costOnce(work: () => number): number {
  return timed(work) / yardstickMilliseconds();
}

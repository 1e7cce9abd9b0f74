import "../polyfills.ts";
import { hintFor, NO_TRIES, proveDaily, tryTurn } from "@walkers-wake/bots";
import type { World } from "@walkers-wake/engine";
import { type JobName, type Jobs, type Order, REVIEW_ROUNDS, type Reply } from "./jobs.ts";

type Runners = { [N in JobName]: (input: Jobs[N]["input"]) => { next(): Reply<N> } };

let last: World | undefined;

/** Each message brings a new copy of its world, and the bots keep what they know of a world by its identity. */
function known(world: World): World {
  if (!last || JSON.stringify(last) !== JSON.stringify(world)) last = world;
  return last;
}

const RUNNERS: Runners = {
  hint: ({ world, view }) => ({
    next: () => ({ done: true, value: hintFor(known(world), view) }),
  }),
  daily: ({ world, date }) => proveDaily(world, date),
  *review({ world, turns, from }) {
    let tallies = [...from];
    for (let round = from[0]?.rounds ?? 0; round < REVIEW_ROUNDS; round++) {
      tallies = turns.map((turn, place) => tryTurn(world, turn, tallies[place] ?? NO_TRIES));
      yield tallies;
    }
    return tallies;
  },
};

function run<N extends JobName>({ name, input }: Order<N>): void {
  const steps = RUNNERS[name](input);
  for (let isDone = false; !isDone; ) {
    const reply = steps.next();
    postMessage(reply);
    isDone = reply.done === true;
  }
}

self.onmessage = ({ data }: MessageEvent<Order<JobName>>): void => run(data);

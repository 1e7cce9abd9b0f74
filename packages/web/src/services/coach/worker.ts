import "../polyfills.ts";
import {
  endingOf,
  hintFor,
  journeyHintFor,
  NO_TRIES,
  proveDaily,
  proveDailyJourney,
  REVIEW_ROUNDS,
  reviewJourney,
  runOf,
  tryTurn,
} from "@walkers-wake/bots";
import type { World } from "@walkers-wake/engine";
import type { Atlas } from "@walkers-wake/journey";
import type { JobName, Jobs, Order, Reply } from "./jobs.ts";

type Runners = { [N in JobName]: (input: Jobs[N]["input"]) => { next(): Reply<N> } };

/** Each message brings a new copy of its world or Atlas, and the bots keep what they know of one by its identity. */
function recogniser<T>(): (copy: T) => T {
  let last: T | undefined;
  return (copy) => {
    if (!last || JSON.stringify(last) !== JSON.stringify(copy)) last = copy;
    return last;
  };
}

const [knownWorld, knownAtlas] = [recogniser<World>(), recogniser<Atlas>()];

const RUNNERS: Runners = {
  hint: ({ world, view }) => ({
    next: () => ({ done: true, value: hintFor(knownWorld(world), view) }),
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
  *endings({ batch, from, to }) {
    for (let place = from; place < to; place++) yield endingOf(batch, place);
    return null;
  },
  botRun: ({ batch, place }) => ({ next: () => ({ done: true, value: runOf(batch, place).actions }) }),
  journeyHint: ({ atlas, view }) => ({
    next: () => ({ done: true, value: journeyHintFor(knownAtlas(atlas), view) }),
  }),
  journeyDaily: ({ atlas, date }) => proveDailyJourney(knownAtlas(atlas), date),
  journeyReview: ({ atlas, moments, from }) => reviewJourney(knownAtlas(atlas), moments, from),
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

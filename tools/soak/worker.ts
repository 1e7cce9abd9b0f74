import { soakJourney } from "./journey.ts";
import { type Failure, soakRun } from "./play.ts";

export interface Share {
  readonly actions: number;
  readonly journeys: number;
  readonly failures: readonly Failure[];
}

declare const self: Worker;

/** A fault tends to break many runs, and a few replays of it are enough. */
const MOST_FAILURES = 3;
/** A Journey is played beside one run in this many. */
const JOURNEY_EVERY = 25;

self.onmessage = ({ data: [from, to] }: MessageEvent<[number, number]>): void => {
  const failures: Failure[] = [];
  let [actions, journeys] = [0, 0];
  for (let run = from; run < to && failures.length < MOST_FAILURES; run++) {
    const results = [soakRun(run), ...(run % JOURNEY_EVERY === 0 ? [soakJourney(run / JOURNEY_EVERY)] : [])];
    journeys += results.length - 1;
    for (const result of results) {
      if (typeof result === "number") actions += result;
      else failures.push(result);
    }
  }
  self.postMessage({ actions, journeys, failures } satisfies Share);
};

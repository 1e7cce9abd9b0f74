import { type Failure, soakRun } from "./play.ts";

export interface Share {
  readonly actions: number;
  readonly failures: readonly Failure[];
}

declare const self: Worker;

/** A fault tends to break many runs, and a few replays of it are enough. */
const MOST_FAILURES = 3;

self.onmessage = ({ data: [from, to] }: MessageEvent<[number, number]>): void => {
  const failures: Failure[] = [];
  let actions = 0;
  for (let run = from; run < to && failures.length < MOST_FAILURES; run++) {
    const result = soakRun(run);
    if (typeof result === "number") actions += result;
    else failures.push(result);
  }
  self.postMessage({ actions, failures } satisfies Share);
};

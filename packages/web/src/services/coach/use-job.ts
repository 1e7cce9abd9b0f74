import { useEffect, useState } from "preact/hooks";
import type { JobName, Jobs } from "./jobs.ts";
import { type JobState, startJob } from "./start-job.ts";

/** Follows a job. Another `input` cancels it and starts afresh. Null cancels it and keeps what it had reported. */
export function useJob<N extends JobName>(name: N, input: Jobs[N]["input"] | null): JobState<N> {
  const [latest, setLatest] = useState<{ input: unknown; state: JobState<N> } | null>(null);
  useEffect(() => (input ? startJob({ name, input }, (state) => setLatest({ input, state })) : undefined), [input]);
  return latest && (input === null || latest.input === input) ? latest.state : { status: "working" };
}

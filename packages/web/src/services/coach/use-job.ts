import { useEffect, useState } from "preact/hooks";
import type { JobName, Order } from "./jobs.ts";
import { type JobState, startJob } from "./start-job.ts";

/** Follows a job. Another `order` cancels it and starts afresh. Null cancels it and keeps what it had reported. */
export function useJob<N extends JobName>(order: Order<N> | null): JobState<N> {
  const [latest, setLatest] = useState<{ order: unknown; state: JobState<N> } | null>(null);
  useEffect(() => (order ? startJob(order, (state) => setLatest({ order, state })) : undefined), [order]);
  return latest && (order === null || latest.order === order) ? latest.state : { status: "working" };
}

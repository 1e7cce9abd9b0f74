import { workerUrl } from "../offline/deploys.ts";
import type { JobName, Jobs, Order, Reply } from "./jobs.ts";

export type JobState<N extends JobName> =
  | { readonly status: "working" | "failed"; readonly progress?: Jobs[N]["progress"] }
  | { readonly status: "done"; readonly result: Jobs[N]["result"] };

/** Rating the cards is most of a first hint, and takes seconds for a Journey, so these jobs pass their worker on. */
const SHARING: readonly JobName[] = ["hint", "journeyHint", "journeyDaily", "journeyReview"];

let idle: Worker | undefined;

/** Runs a job in a worker of its own, so that the page never waits for it. Returns what cancels it. */
export function startJob<N extends JobName>(order: Order<N>, onState: (state: JobState<N>) => void): () => void {
  const isShared = SHARING.includes(order.name);
  const worker = (isShared && idle) || new Worker(workerUrl(), { type: "module" });
  if (isShared) idle = undefined;
  let isKept = false;
  const report = (state: JobState<N>): void => {
    isKept = isShared && state.status === "done" && !idle;
    if (isKept) idle = worker;
    else if (state.status !== "working") worker.terminate();
    onState(state);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply<N>>) =>
    report(data.done ? { status: "done", result: data.value } : { status: "working", progress: data.value });
  worker.onerror = () => report({ status: "failed" });
  worker.postMessage(order);
  return () => {
    if (!isKept) worker.terminate();
  };
}

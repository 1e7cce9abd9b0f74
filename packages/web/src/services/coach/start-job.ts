import { workerUrl } from "../offline/deploys.ts";
import type { JobName, Jobs, Order, Reply } from "./jobs.ts";

export type JobState<N extends JobName> =
  | { readonly status: "working" | "failed"; readonly progress?: Jobs[N]["progress"] }
  | { readonly status: "done"; readonly result: Jobs[N]["result"] };

/** The worker of the last hint. It has already rated that world's cards, which is most of the work of a first hint. */
let idle: Worker | undefined;

/** Runs a job in a worker of its own, so that the page never waits for it. Returns what cancels it. */
export function startJob<N extends JobName>(order: Order<N>, onState: (state: JobState<N>) => void): () => void {
  const isHint = order.name === "hint" || order.name === "journeyHint";
  const worker = (isHint && idle) || new Worker(workerUrl(), { type: "module" });
  if (isHint) idle = undefined;
  let isKept = false;
  const report = (state: JobState<N>): void => {
    isKept = isHint && state.status === "done" && !idle;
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

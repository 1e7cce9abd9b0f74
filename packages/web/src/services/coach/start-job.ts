import { workerUrl } from "../offline/deploys.ts";
import type { JobName, Jobs, Order, Reply } from "./jobs.ts";

export type JobState<N extends JobName> =
  | { readonly status: "working" | "failed"; readonly progress?: Jobs[N]["progress"] }
  | { readonly status: "done"; readonly result: Jobs[N]["result"] };

/** Runs a job in a worker of its own, so that the page never waits for it. Returns what cancels it. */
export function startJob<N extends JobName>(order: Order<N>, onState: (state: JobState<N>) => void): () => void {
  const worker = new Worker(workerUrl(), { type: "module" });
  const report = (state: JobState<N>): void => {
    if (state.status !== "working") worker.terminate();
    onState(state);
  };
  worker.onmessage = ({ data }: MessageEvent<Reply<N>>) =>
    report(data.done ? { status: "done", result: data.value } : { status: "working", progress: data.value });
  worker.onerror = () => report({ status: "failed" });
  worker.postMessage(order);
  return () => worker.terminate();
}

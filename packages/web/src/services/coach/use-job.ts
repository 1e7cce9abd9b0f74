import { useEffect, useState } from "preact/hooks";
import type { JobName, Jobs, Order, Reply } from "./jobs.ts";

export type JobState<N extends JobName> =
  | { readonly status: "working" | "failed"; readonly progress?: Jobs[N]["progress"] }
  | { readonly status: "done"; readonly result: Jobs[N]["result"] };

/**
 * Runs a job in a worker of its own, so that the page never waits for it. Another `input` cancels it and starts afresh.
 * Null cancels it and keeps what it had reported.
 */
export function useJob<N extends JobName>(name: N, input: Jobs[N]["input"] | null): JobState<N> {
  const [latest, setLatest] = useState<{ input: unknown; state: JobState<N> } | null>(null);
  useEffect(() => {
    if (!input) return;
    const worker = new Worker(new URL(WORKER_URL, document.baseURI), { type: "module" });
    const report = (state: JobState<N>): void => {
      if (state.status !== "working") worker.terminate();
      setLatest({ input, state });
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<N>>) =>
      report(data.done ? { status: "done", result: data.value } : { status: "working", progress: data.value });
    worker.onerror = () => report({ status: "failed" });
    worker.postMessage({ name, input } satisfies Order<N>);
    return () => worker.terminate();
  }, [input]);
  return latest && (input === null || latest.input === input) ? latest.state : { status: "working" };
}

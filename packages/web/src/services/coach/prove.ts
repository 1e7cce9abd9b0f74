import type { Jobs, Order } from "./jobs.ts";
import { startJob } from "./start-job.ts";

type Daily = "daily" | "journeyDaily";
type ProofBy<N extends Daily> = NonNullable<Jobs[N]["result"]>;

export interface Watcher {
  /** Hears of each deal that is tried. */
  onDeal(deal: number): void;
  readonly signal: AbortSignal;
}

const proofs = new Map<string, unknown>();

/** A day's proof, which is worked out once. */
export function prove<N extends Daily>(order: Order<N>, watcher?: Watcher): Promise<ProofBy<N>> {
  const key = `${order.name} ${order.input.date}`;
  return new Promise((resolve, reject) => {
    if (proofs.has(key)) return resolve(proofs.get(key) as ProofBy<N>);
    const cancel = startJob(order, (state) => {
      if (state.status === "working") return watcher?.onDeal(state.progress ?? 1);
      if (state.status !== "done" || !state.result) return reject(new Error(`No deal was proved for ${key}`));
      proofs.set(key, state.result);
      resolve(state.result);
    });
    watcher?.signal.addEventListener("abort", cancel);
  });
}

import { hashJson } from "@walkers-wake/engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as z from "zod";
import type { Jobs, Order } from "../../services/coach/jobs.ts";
import { startJob } from "../../services/coach/start-job.ts";
import { recall, remember } from "../../services/route/memory.ts";

type ReviewJob = "review" | "journeyReview";
type Found<N extends ReviewJob> = Jobs[N]["progress"] | Jobs[N]["result"];

export const talliesSchema = z.array(
  z.object({ rounds: z.int(), winsFromStart: z.int(), winsFromEnd: z.int(), disagreements: z.int() }),
);

const statusField = z.enum(["working", "stopped", "failed", "done"]);

export interface Review {
  readonly status: z.output<typeof statusField>;
  stop(): void;
  resume(): void;
}

interface Subject<N extends ReviewJob> {
  /** All that the findings depend on. */
  readonly about: unknown;
  readonly schema: z.ZodType<Found<N>>;
  readonly nothing: Found<N>;
  order(from: Found<N>): Order<N>;
  isWhole(found: Found<N>): boolean;
}

/** Works out a post-mortem, from wherever an earlier visit or Stop left it. */
export function useReview<N extends ReviewJob>(subject: Subject<N>): Review & { readonly found: Found<N> } {
  const { about, schema, nothing, order, isWhole } = subject;
  const key = useMemo(() => `review ${hashJson(about)}`, []);
  const [review, setReview] = useState<{ status: Review["status"]; found: Found<N> }>(() => {
    const kept = recall(key, z.object({ status: statusField, found: z.unknown() }));
    const found = schema.safeParse(kept?.found).data;
    return kept && found ? { status: kept.status, found } : { status: "working", found: nothing };
  });
  const { status, found } = review;
  useEffect(() => remember(key, status === "failed" ? { status: "working", found } : review), [review]);
  useEffect(() => {
    if (status !== "working") return;
    return startJob(order(found), (job) =>
      setReview((before) =>
        job.status === "done"
          ? { status: "done", found: job.result }
          : { status: before.status === "stopped" ? "stopped" : job.status, found: job.progress ?? before.found },
      ),
    );
  }, [status]);
  return {
    status: isWhole(found) ? "done" : status,
    found,
    stop: () => setReview({ status: "stopped", found }),
    resume: () => setReview({ status: "working", found }),
  };
}

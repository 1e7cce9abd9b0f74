import type { PlayedTurn, TurnTally } from "@walkers-wake/bots";
import { hashJson, type World } from "@walkers-wake/engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import * as z from "zod";
import { REVIEW_ROUNDS } from "../../services/coach/jobs.ts";
import { startJob } from "../../services/coach/start-job.ts";
import { recall, remember } from "../../services/route/memory.ts";

const reviewSchema = z.object({
  status: z.enum(["working", "stopped", "failed", "done"]),
  tallies: z.array(z.object({ rounds: z.int(), winsFromStart: z.int(), winsFromEnd: z.int(), disagreements: z.int() })),
});

export interface Review {
  readonly status: z.output<typeof reviewSchema>["status"];
  readonly tallies: readonly TurnTally[];
  stop(): void;
  resume(): void;
}

/** Works out a post-mortem, from wherever an earlier visit or Stop left it. */
export function useReview(world: World, turns: readonly PlayedTurn[]): Review {
  const key = useMemo(() => `review ${hashJson([world, turns])}`, []);
  const [review, setReview] = useState(() => recall(key, reviewSchema) ?? { status: "working" as const, tallies: [] });
  const { status, tallies } = review;
  useEffect(() => remember(key, status === "failed" ? { status: "working", tallies } : review), [review]);
  useEffect(() => {
    if (status !== "working") return;
    return startJob({ name: "review", input: { world, turns, from: tallies } }, (job) =>
      setReview((before) =>
        job.status === "done"
          ? { status: "done", tallies: job.result }
          : { status: before.status === "stopped" ? "stopped" : job.status, tallies: job.progress ?? before.tallies },
      ),
    );
  }, [status]);
  const isWhole = tallies[0]?.rounds === REVIEW_ROUNDS;
  return {
    status: isWhole ? "done" : status,
    tallies,
    stop: () => setReview({ status: "stopped", tallies }),
    resume: () => setReview({ status: "working", tallies }),
  };
}

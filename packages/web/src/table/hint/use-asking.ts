import type { JourneyAction } from "@walkers-wake/journey";
import { useEffect, useState } from "preact/hooks";
import type { Order } from "../../services/coach/jobs.ts";
import { useJob } from "../../services/coach/use-job.ts";

type HintOrder = Order<"hint" | "journeyHint">;

export interface Asking {
  readonly status: "unasked" | "working" | "failed" | "done";
  ask(): void;
  dismiss(): void;
}

/** Asks the worker about a position. When `position` gives another, the hint is cancelled or cleared. */
export function useAsking(
  position: () => object,
  order: () => HintOrder,
  onShown: () => void,
): Asking & { readonly plan: readonly JourneyAction[] | null } {
  const [asked, setAsked] = useState<{ readonly about: object; readonly order: HintOrder } | null>(null);
  const live = asked?.about === position() ? asked.order : null;
  const job = useJob(live);
  const plan = live && job.status === "done" ? job.result : null;
  useEffect(() => void (plan && onShown()), [plan]);
  return {
    status: live ? job.status : "unasked",
    plan,
    ask() {
      const wanted = { about: position(), order: order() };
      setAsked((before) => (before?.about === wanted.about && job.status !== "failed" ? before : wanted));
    },
    dismiss: () => setAsked(null),
  };
}

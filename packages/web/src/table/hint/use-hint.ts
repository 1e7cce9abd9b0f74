import { useEffect, useMemo, useState } from "preact/hooks";
import type { Jobs } from "../../services/coach/jobs.ts";
import { useJob } from "../../services/coach/use-job.ts";
import type { Controls } from "../controls/controls.ts";
import { type Advice, adviceFrom } from "./advice.ts";

export interface Hint {
  readonly status: "unasked" | "working" | "failed" | "done";
  readonly advice: Advice | null;
  ask(): void;
  dismiss(): void;
}

/** The options that a hint would pick in the pending choice. */
export function advisedPicks({ advice }: Hint): readonly number[] {
  const [action] = advice?.actions ?? [];
  return action?.type === "Choose" ? action.picks : [];
}

/** The expert's move for the position on the table. Any action cancels or clears it. */
export function useHint(controls: Controls): Hint {
  const { run } = controls;
  const [asked, setAsked] = useState<Jobs["hint"]["input"] | null>(null);
  const input = asked?.view === run.position.view ? asked : null;
  const job = useJob("hint", input);
  const plan = input && job.status === "done" ? job.result : null;
  const advice = useMemo(() => plan && adviceFrom(run.world, controls.foresight, plan), [plan]);
  useEffect(() => void (advice && run.noteHint()), [advice]);
  return {
    status: input ? job.status : "unasked",
    advice,
    ask() {
      const { view } = run.position;
      if (view.status !== "playing") return;
      controls.putDown();
      setAsked((before) => (before?.view === view && job.status !== "failed" ? before : { world: run.world, view }));
    },
    dismiss: () => setAsked(null),
  };
}

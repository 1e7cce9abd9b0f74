import { useMemo } from "preact/hooks";
import type { Controls } from "../controls/controls.ts";
import { type Advice, adviceFrom } from "./advice.ts";
import { type Asking, useAsking } from "./use-asking.ts";

export interface Hint extends Asking {
  readonly advice: Advice | null;
}

/** The options that a hint would pick in the pending choice. */
export function advisedPicks({ advice }: Hint): readonly number[] {
  const [action] = advice?.actions ?? [];
  return action?.type === "Choose" ? action.picks : [];
}

/** The expert's move for the position on the table. Any action cancels or clears it. */
export function useHint(controls: Controls): Hint {
  const { run } = controls;
  const { world, journey } = run;
  const { plan, ask, ...asking } = useAsking(
    () => run.position.view,
    () =>
      journey
        ? { name: "journeyHint", input: { atlas: journey.atlas, view: journey.view } }
        : { name: "hint", input: { world, view: run.position.view } },
    () => run.noteHint(),
  );
  const advice = useMemo(() => {
    const moves = plan?.filter((action) => action.type !== "Pick");
    return moves ? adviceFrom(world, controls.foresight, moves) : null;
  }, [plan]);
  return {
    ...asking,
    advice,
    ask() {
      if (run.position.view.status !== "playing") return;
      controls.putDown();
      ask();
    },
  };
}

import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Reel } from "../../services/replay/reel.ts";
import { Run } from "../../services/run/run.ts";
import { describeRun } from "../../services/text/run-text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";

interface TakeOver {
  takeOver(): void;
  /** Shown if that would replace practice that is in progress. */
  readonly question: JSX.Element | null;
}

/** `current` describes the practice of this kind that is in progress, if there is any. */
export function useReplacing(
  what: "run" | "Journey",
  current: string | undefined,
  start: () => void,
  resume: () => void,
): TakeOver {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const question = isAsking && current !== undefined && (
    <Dialog title={`Replace your practice ${what}?`} kicker={current} class="question" onClose={close}>
      <p>One practice {what} is kept at a time. Taking over here ends that one.</p>
      <footer>
        <Button primary onClick={start}>
          Replace it
        </Button>
        <Button onClick={resume}>Resume it</Button>
        <Button onClick={close}>Cancel</Button>
      </footer>
    </Dialog>
  );
  return { takeOver: () => (current === undefined ? start() : setAsking(true)), question: question || null };
}

/** Starts a practice run from the move on the table. */
export function useTakeOver(entry: WorldEntry, reel: Reel): TakeOver {
  const game = useGame();
  const { practice } = game.saves.runs;
  const start = (): void => game.resume(game.saves.begin("practice", entry, new Run(entry.world, reel.takeOver())));
  return useReplacing("run", practice && describeRun(practice), start, () => game.go("practice"));
}

import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Reel } from "../../services/replay/reel.ts";
import { Run } from "../../services/run/run.ts";
import { describeRun } from "../../services/saves/describe.ts";
import { Dialog } from "../../ui/dialog.tsx";

/** Starts a practice run from the move on the table. `question` is shown if that would replace one in progress. */
export function useTakeOver(entry: WorldEntry, reel: Reel): { takeOver(): void; question: JSX.Element | null } {
  const game = useGame();
  const [isAsking, setAsking] = useState(false);
  const { practice } = game.saves.runs;
  const start = (): void => game.resume(game.saves.begin("practice", entry, new Run(entry.world, reel.takeOver())));
  const close = (): void => setAsking(false);
  const question = practice && (
    <Dialog title="Replace your practice run?" kicker={describeRun(practice)} class="question" onClose={close}>
      <p>One practice run is kept at a time. Taking over here ends that one.</p>
      <footer>
        <button type="button" class="button primary" onClick={start}>
          Replace it
        </button>
        <button type="button" class="button" onClick={() => game.resume(practice)}>
          Resume it
        </button>
        <button type="button" class="button" onClick={close}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
  return { takeOver: () => (practice ? setAsking(true) : start()), question: (isAsking && question) || null };
}

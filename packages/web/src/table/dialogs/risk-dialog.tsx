import { type Action, joinLines, previewPhrases } from "@walkers-wake/engine";
import type { JSX } from "preact";
import { OVERRUN_RULE } from "../../services/text/overrun.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Move } from "../controls/move.ts";

const DEEDS: Readonly<Record<Action["type"], string>> = {
  EndTurn: "Ending the turn",
  PlayCard: "Playing this card",
  DiscardHazard: "Discarding this hazard",
  Choose: "This choice",
};

interface RiskProps {
  readonly move: Move;
  onAnswer(accepted: boolean): void;
}

/** Asks before an action that could lose the run. */
export function RiskDialog({ move, onAnswer }: RiskProps): JSX.Element | null {
  const {
    actions: [action],
    foreseen,
  } = move;
  if (!action || !foreseen) return null;
  return (
    <Dialog
      title={foreseen.loses === "surely" ? "This will lose the run" : "This could lose the run"}
      kicker="Are you sure?"
      class="risk"
      onClose={() => onAnswer(false)}
    >
      <p>
        {DEEDS[action.type]}: <RichText spans={joinLines(previewPhrases(foreseen), ", ")} />.
      </p>
      {foreseen.outlooks.some(({ kind, detail }) => kind === "lost" && detail === "overrun") && (
        <small>{OVERRUN_RULE}</small>
      )}
      <footer>
        <button type="button" class="button primary" onClick={() => onAnswer(false)}>
          Go back
        </button>
        <button type="button" class="button" onClick={() => onAnswer(true)}>
          Do it anyway
        </button>
      </footer>
    </Dialog>
  );
}

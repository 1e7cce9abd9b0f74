import { THE_WAKE, worldName } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { type JourneyMove, tableOf } from "../../services/journey/reel.ts";
import { outcomeOf, questionIn } from "../../services/journey/told.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { headingOf } from "./replay-picks.tsx";
import { useWatching } from "./replay-watching.tsx";

/** Each stage with the picks that were made in it and on the road after it. Any of them can be jumped to. */
export function StagesDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { past, reel, playback } = useWatching();
  const { atlas } = past.edition;
  const stages = [...Map.groupBy(reel.moves.entries(), ([, { state }]) => state.route.length)];
  const jump = (index: number): void => {
    onClose();
    playback.seek(index);
  };
  const nameOf = (move: JourneyMove): string => {
    const { route } = move.state;
    const world = route.at(-1)?.world;
    if (!world) return "Setting out";
    const name = worldName(atlas, world);
    return tableOf(move) === 0 ? `Past ${name}` : world === THE_WAKE ? name : `${route.length}. ${name}`;
  };
  const isPick = ([, move]: [number, JourneyMove]): boolean => (questionIn(move)?.kind ?? "enter") !== "enter";
  return (
    <Dialog title="Stages" class="stages" onClose={onClose}>
      <ol class="scroller">
        {stages.map(([stage, moves]) => {
          const [first, move] = moves[0] as [number, JourneyMove];
          const isHere = stage === reel.move.state.route.length;
          return (
            <li key={stage}>
              <button
                type="button"
                class="button"
                aria-current={isHere ? "step" : undefined}
                onClick={() => jump(first)}
              >
                {nameOf(move)}
              </button>
              <ul>
                {moves.filter(isPick).map(([index, pick]) => (
                  <li key={index}>
                    <button type="button" class="jump" onClick={() => jump(index)}>
                      <b>{headingOf(atlas, pick)}:</b> {outcomeOf(atlas, pick.answer).join(" ")}
                    </button>
                  </li>
                ))}
              </ul>
            </li>
          );
        })}
      </ol>
      <footer>
        <Button onClick={() => jump(reel.moves.length - 1)}>The end</Button>
        <Button primary onClick={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}

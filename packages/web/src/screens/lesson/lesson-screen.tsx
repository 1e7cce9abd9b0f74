import type { Layout, Look } from "@walkers-wake/renderer-pixi";
import { LESSON, type LessonStep, type WorldEntry, worldDataRegistry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Run } from "../../services/run/run.ts";
import { changeSettings } from "../../services/settings.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { place } from "../../table/parts/place.tsx";
import { useFit } from "../../table/parts/use-fit.ts";
import { PlayTable } from "../../table/play-table.tsx";
import { Chip } from "../../ui/chip.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { dealLesson, howTo, objection, stepIndex } from "./lesson.ts";

interface CoachProps {
  readonly run: Run;
  readonly layout: Layout;
  onSkip(): void;
}

function Coach({ run, layout, onSkip }: CoachProps): JSX.Element {
  const index = stepIndex(run);
  const { topic, text } = LESSON.steps[index] as LessonStep;
  return (
    <div class="coach-place" style={place(layout.coach)}>
      <section class="coach" aria-label="Lesson">
        <p ref={useFit<HTMLParagraphElement>(layout)} aria-live="polite">
          <b class="kicker">
            {index + 1}/{LESSON.steps.length} · {topic}
          </b>{" "}
          {text}
        </p>
        <Chip onClick={onSkip}>Skip</Chip>
      </section>
    </div>
  );
}

function LessonScreen({
  entry,
  look,
  isForJourney,
}: {
  entry: WorldEntry;
  look: Look;
  isForJourney: boolean;
}): JSX.Element {
  const game = useGame();
  const [run, setRun] = useState(() => dealLesson(entry));
  useEffect(() => run.subscribe(({ status }) => status === "won" && changeSettings({ taught: true })), [run]);
  const leave = (): void => {
    changeSettings({ taught: true });
    game.redirect(isForJourney ? "journey" : "worlds");
  };
  const ending = (): JSX.Element => {
    const isWon = run.position.view.status === "won";
    return (
      <Dialog title={isWon ? "You are through" : "Not this time"} kicker="Lesson" class="run-menu">
        <p>
          {isWon
            ? "That is the whole game. A real run has three acts before The Walker, and each world breaks in its own way. Any card will tell you what it does before you play it."
            : "The Door was the way out: put all of one turn’s Progress into it."}
        </p>
        <footer>
          <button type="button" class="button primary" onClick={leave}>
            {isForJourney ? "Begin the Journey" : "Choose a world"}
          </button>
          <button type="button" class="button" onClick={() => setRun(dealLesson(entry))}>
            Play the lesson again
          </button>
        </footer>
      </Dialog>
    );
  };
  return (
    <PlayTable
      key={run}
      entry={entry}
      run={run}
      look={look}
      banner="Lesson"
      lesson={{
        gate: (action) => objection(run, action),
        how: (isTouch) => howTo(run, isTouch),
        text: (layout) => <Coach run={run} layout={layout} onSkip={leave} />,
      }}
      menu={(props) => (
        <MenuDialog title="Lesson" {...props}>
          <button type="button" class="button" onClick={leave}>
            Skip the lesson
          </button>
        </MenuDialog>
      )}
      ending={ending}
    />
  );
}

export async function loadLesson(isForJourney: boolean): Promise<() => JSX.Element> {
  const entry = worldDataRegistry.get(LESSON.worldId) as WorldEntry;
  const look = await firstLookOf(entry, dealLesson(entry).position.view);
  return () => <LessonScreen {...{ entry, look, isForJourney }} />;
}

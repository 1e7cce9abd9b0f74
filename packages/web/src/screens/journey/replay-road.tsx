import { worldName } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { PastJourney } from "../../services/journey/past.ts";
import { journeyPicture, ROAD_THEME } from "../../services/journey/scenery.ts";
import { outcomeOf } from "../../services/journey/told.ts";
import { Atmosphere } from "../../table/canvas/ambience.tsx";
import { PackDialog } from "../../table/journey/pack-dialog.tsx";
import { Route } from "../../table/journey/route.tsx";
import { Seek, steppers } from "../../table/replay/controls.tsx";
import { useAutoStep, useCarriedFocus } from "../../table/replay/playback.ts";
import { Chip } from "../../ui/chip.tsx";
import { TitlePicture } from "../../ui/page.tsx";
import { headingOf, Options } from "./replay-picks.tsx";
import { ReplayMenu, useWatching } from "./replay-watching.tsx";
import { Step, Wayside } from "./step.tsx";

function endOf({ journey: { atlas, view } }: PastJourney): string {
  const last = view.route.at(-1);
  if (view.status === "won") return "which was won";
  if (!last) return "which was left before its first Door";
  const place = worldName(atlas, last.world);
  return view.status === "lost" ? `which was lost in ${place}` : `which got as far as ${place}`;
}

/** A pick between worlds: what was offered, and what was taken. */
export function RoadReplay(): JSX.Element {
  const { navigation } = useGame();
  const { past, reel, playback, showStages, takeOver } = useWatching();
  const { atlas } = past.edition;
  const { move } = reel;
  const [panel, open] = useState<"pack" | "menu" | null>(null);
  const onClose = (): void => open(null);
  useAutoStep(playback, panel !== null);
  useCarriedFocus(playback);
  useLayoutEffect(() => document.querySelector(".step")?.scrollTo(0, 0), [move]);
  const practise = (): void => {
    playback.pause();
    takeOver();
  };
  const buttons = (
    <>
      <div class="steppers repeats">{steppers(playback)}</div>
      <Seek playback={playback} />
      <Chip onClick={practise}>Take over</Chip>
    </>
  );
  return (
    <Wayside class="watched">
      <TitlePicture src={journeyPicture(atlas, "between")} />
      <Atmosphere theme={ROAD_THEME} danger={0} />
      <header class="road-header">
        <Route {...move.state} />
        <p class="kicker">Max HP {move.state.maxHp}</p>
        <nav aria-label="Replay">
          <Chip onClick={() => navigation.back()}>Leave</Chip>
          <Chip onClick={() => open("pack")}>Pack</Chip>
          <Chip onClick={showStages}>Stages</Chip>
          <Chip onClick={() => open("menu")}>Menu</Chip>
        </nav>
      </header>
      <Step title={headingOf(atlas, move)} kicker="Replay" buttons={buttons}>
        {reel.index === 0 && (
          <p class="teaching" role="note">
            This is a recording of a Journey, {endOf(past)}. Press Play to watch it, or Take over to try it yourself.
          </p>
        )}
        <p class="story came-of-it">{outcomeOf(atlas, move.answer).join(" ")}</p>
        <Options key={reel.index} move={move} />
      </Step>
      {panel === "pack" && <PackDialog facts={move.state} onClose={onClose} />}
      {panel === "menu" && <ReplayMenu links={[]} onClose={onClose} />}
    </Wayside>
  );
}

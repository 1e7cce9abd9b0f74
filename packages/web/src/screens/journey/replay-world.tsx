import type { PlayerView } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Edition } from "../../services/journey/edition.ts";
import { type JourneyMove, StageFeed } from "../../services/journey/reel.ts";
import { stageEntry } from "../../services/journey/scenery.ts";
import { outcomeOf, questionIn, takenIn } from "../../services/journey/told.ts";
import type { TableEntry } from "../../services/pictures.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { PackDialog } from "../../table/journey/pack-dialog.tsx";
import { Spread } from "../../table/journey/spread.tsx";
import { steppers } from "../../table/replay/controls.tsx";
import { useCarriedFocus } from "../../table/replay/playback.ts";
import { ReplayTable } from "../../table/replay/replay-table.tsx";
import { Button } from "../../ui/button.tsx";
import { Chip } from "../../ui/chip.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { JourneySummaryButton } from "../../ui/past-run.tsx";
import { ShareJourneyButton } from "../../ui/share-journey.tsx";
import { cardsIn, headingOf } from "./replay-picks.tsx";
import { ReplayMenu, useWatching } from "./replay-watching.tsx";

/** What a Bag or The Walker offered, over the table. */
function DraftDialog({ onClose }: { onClose(): void }): JSX.Element {
  const { past, reel, playback } = useWatching();
  const { atlas } = past.edition;
  const { move } = reel;
  const ids = cardsIn(atlas, move);
  useCarriedFocus(playback);
  return (
    <Dialog
      title={outcomeOf(atlas, move.answer).join(" ")}
      kicker={headingOf(atlas, move)}
      class="gallery watched"
      onClose={onClose}
    >
      <Spread ids={ids} widest={250} taken={ids[takenIn(move.answer) ?? -1]} />
      <footer class="repeats">
        {steppers(playback, "button")}
        <Button onClick={onClose}>See table</Button>
      </footer>
    </Dialog>
  );
}

function WorldReplay({ entry, look }: { entry: TableEntry; look: Look }): JSX.Element {
  const { past, reel, playback, sentences, showStages, takeOver } = useWatching();
  const { move } = reel;
  const feed = useMemo(() => new StageFeed(reel), []);
  const [putAside, setPutAside] = useState<JourneyMove | null>(null);
  useEffect(() => feed.leave, []);
  useEffect(() => setPutAside(null), [move]);
  const seeTable = (): void => {
    playback.pause();
    setPutAside(move);
  };
  const isDraftShown = questionIn(move) && putAside !== move && !playback.isSliding;
  return (
    <ReplayTable
      {...{ entry, look, feed, playback, sentences, takeOver }}
      view={feed.view}
      log={reel.log}
      ending={
        move.state.status === "playing" ? undefined : (
          <>
            <JourneySummaryButton source={past.source} look="" />
            <p>How it ended</p>
          </>
        )
      }
      chips={
        <>
          <Chip onClick={showStages}>Stages</Chip>
          <ShareJourneyButton past={past} look="chip" onOpen={() => playback.pause()} />
        </>
      }
      atRest={isDraftShown && <DraftDialog onClose={seeTable} />}
      pack={(onClose) => <PackDialog facts={move.state} onClose={onClose} />}
      menu={(props) => <ReplayMenu {...props} />}
    />
  );
}

/** Fetches the art of the world that a move is in, and gives its table. */
export async function loadWorldReplay(edition: Edition, { state, view }: JourneyMove): Promise<() => JSX.Element> {
  const entry = stageEntry(edition, state);
  const look = await firstLookOf(entry, view as PlayerView);
  return () => <WorldReplay entry={entry} look={look} />;
}

import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { editionOf, modsIn } from "../../services/journey/edition.ts";
import type { PastJourney } from "../../services/journey/past.ts";
import type { JourneyReel } from "../../services/journey/reel.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import type { MenuProps } from "../../table/dialogs/panels.tsx";
import type { Playback } from "../../table/replay/playback.ts";
import { Button } from "../../ui/button.tsx";
import { JourneyPostMortemButton, JourneySummaryButton } from "../../ui/past-run.tsx";
import { ShareJourneyButton } from "../../ui/share-journey.tsx";

/** What the screens of a Journey's replay have in common. */
export interface Watching {
  readonly past: PastJourney;
  readonly reel: JourneyReel;
  readonly playback: Playback;
  readonly sentences: readonly string[];
  showStages(): void;
  takeOver(): void;
}

export const WatchingContext = createContext<Watching | null>(null);

export function useWatching(): Watching {
  return useContext(WatchingContext) as Watching;
}

export function ReplayMenu(props: MenuProps): JSX.Element {
  const { registry } = useGame();
  const { past, playback, showStages } = useWatching();
  const { seed, setup } = past.journey.outset;
  const isTodays = past.edition.hash === editionOf(registry, modsIn(past.edition)).hash;
  const note = (
    <p>
      Seed <b>{seed}</b>
      {setup.depth > 0 && `, depth ${setup.depth}`}. {!isTodays && "Its cards or worlds differ from this game’s."}
    </p>
  );
  const stages = (): void => {
    props.onClose();
    showStages();
  };
  return (
    <MenuDialog title="Replay" resume="Keep watching" note={note} {...props}>
      <Button onClick={stages}>Stages</Button>
      <JourneySummaryButton source={past.source} />
      <JourneyPostMortemButton source={past.source} />
      <ShareJourneyButton past={past} onOpen={() => playback.pause()} />
    </MenuDialog>
  );
}

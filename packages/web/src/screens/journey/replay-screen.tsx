import { worldName } from "@walkers-wake/journey";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Game, useGame } from "../../services/game.ts";
import { Journeys } from "../../services/journey/journeys.ts";
import type { PastJourney } from "../../services/journey/past.ts";
import { type JourneyMove, JourneyReel, tableOf } from "../../services/journey/reel.ts";
import { questionIn, sentencesOf } from "../../services/journey/told.ts";
import { countIn, placeOfPastJourney } from "../../services/route/address.ts";
import { WithCards } from "../../table/journey/cards.tsx";
import { firstCardsLook } from "../../table/journey/use-cards-look.ts";
import { Spoken } from "../../table/replay/controls.tsx";
import { usePlayback } from "../../table/replay/playback.ts";
import { useReplacing } from "../../table/replay/take-over.tsx";
import { Loader } from "../../ui/loader.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { cardsIn } from "./replay-picks.tsx";
import { RoadReplay } from "./replay-road.tsx";
import { StagesDialog } from "./replay-stages.tsx";
import { WatchingContext } from "./replay-watching.tsx";
import { loadWorldReplay } from "./replay-world.tsx";

/** How long a pick is shown as the replay plays, in milliseconds. */
const PICK_REST = 3000;

function JourneyReplay({ past, reel }: { past: PastJourney; reel: JourneyReel }): JSX.Element {
  const game = useGame();
  const { source, edition } = past;
  const { move } = reel;
  const playback = usePlayback(reel, {
    isNear: (index) => tableOf(reel.moves[index] as JourneyMove) === tableOf(reel.move),
    rest: () => (questionIn(reel.move) ? PICK_REST : undefined),
  });
  const [areStagesShown, setStagesShown] = useState(false);
  const resume = (): void => game.go("journey=practice");
  const start = (): void => {
    Journeys.of(game.saves).begin("practice journey", edition, reel.takeOver());
    resume();
  };
  const { takeOver, question } = useReplacing(
    "Journey",
    game.saves.journeys.caption("practice journey"),
    start,
    resume,
  );
  const showStages = (): void => {
    playback.pause();
    setStagesShown(true);
  };
  const sentences = sentencesOf(edition.atlas, move);
  const door = move.state.route[tableOf(move) - 1];
  const place = door ? worldName(edition.atlas, door.world) : "Journey";
  useTitle(`Replay · ${place}`);
  useLayoutEffect(() => game.navigation.amend(placeOfPastJourney("replay", source, move.actions)), [move]);
  return (
    <WatchingContext.Provider value={{ past, reel, playback, sentences, showStages, takeOver }}>
      {door ? <Loader key={tableOf(move)} name={place} load={() => loadWorldReplay(edition, move)} /> : <RoadReplay />}
      <Spoken sentences={sentences} />
      {areStagesShown && <StagesDialog onClose={() => setStagesShown(false)} />}
      {question}
    </WatchingContext.Provider>
  );
}

export async function loadJourneyReplay(past: PastJourney, { navigation }: Game): Promise<() => JSX.Element> {
  const { edition, journey } = past;
  const reel = new JourneyReel(journey);
  reel.seek(reel.indexBefore(countIn(new URLSearchParams(navigation.visit.search), "action")));
  const look = await firstCardsLook(edition, cardsIn(edition.atlas, reel.move));
  return () => (
    <WithCards edition={edition} look={look}>
      <JourneyReplay past={past} reel={reel} />
    </WithCards>
  );
}

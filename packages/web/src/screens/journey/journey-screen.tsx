import { deckCards, type JourneyView, worldName } from "@walkers-wake/journey";
import type { JourneyRecord } from "@walkers-wake/progression";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import { type Game, useGame } from "../../services/game.ts";
import { countJourney } from "../../services/journey/counting.ts";
import { type Edition, editionOf, modsIn } from "../../services/journey/edition.ts";
import { Journeys, type SavedJourney } from "../../services/journey/journeys.ts";
import { NOT_IN_CHRONICLE, openPastJourney, type PastJourney } from "../../services/journey/past.ts";
import { placeOfJourney } from "../../services/route/address.ts";
import { loadParser } from "../../services/saves/pack.ts";
import { Refused } from "../../services/saves/refused.ts";
import type { Saves } from "../../services/saves/saves.ts";
import { WithPickHint } from "../../table/hint/pick-hint.tsx";
import { WithCards } from "../../table/journey/cards.tsx";
import { firstCardsLook } from "../../table/journey/use-cards-look.ts";
import { Loader } from "../../ui/loader.tsx";
import { Ending, Summary } from "./ending.tsx";
import { journeyNumber } from "./plan.ts";
import { Road } from "./road.tsx";
import { loadWorld } from "./world.tsx";

export { earnedByLeaving } from "./journey-menu.tsx";

function namedIn({ atlas }: Edition, { question, run, pack, keepsakes }: JourneyView): string[] {
  if (question?.kind === "deck") return question.options.flatMap((deck) => deckCards(atlas, deck));
  const options = question?.kind === "offer" || question?.kind === "rework" ? question.options : [];
  return run ? [...options] : [...options, ...pack, ...keepsakes];
}

/** A table in a world, the road between worlds, and the ending. */
function Travels({ saved }: { saved: SavedJourney }): JSX.Element {
  const { journey } = saved;
  const { route, run, status } = journey.view;
  // A world's table stays until it has shown how that world ended.
  const [worldsLeft, setWorldsLeft] = useState(route.length - Number(run !== null && status === "playing"));
  const here = route[worldsLeft];
  if (here) {
    const load = (): Promise<() => JSX.Element> => loadWorld(saved, () => setWorldsLeft(route.length));
    return <Loader key={worldsLeft} name={worldName(journey.atlas, here.world)} load={load} />;
  }
  return status === "playing" ? <Road saved={saved} /> : <Ending saved={saved} />;
}

function Followed({ saved, look }: { saved: SavedJourney; look: Look }): JSX.Element {
  const { edition, journey } = saved;
  const { view } = journey;
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => journey.subscribe(() => refresh()), []);
  const canWait = view.status === "playing" && (view.route.length === 0 || view.run !== null);
  return (
    <WithCards {...{ edition, look, canWait }} named={namedIn(edition, view)}>
      <WithPickHint journey={journey}>
        <Travels saved={saved} />
      </WithPickHint>
    </WithCards>
  );
}

function Begun({ begin, look }: { begin(): Promise<SavedJourney>; look: Look }): JSX.Element | null {
  const { navigation, saves } = useGame();
  const [saved, setSaved] = useState<SavedJourney | null>(null);
  useEffect(() => {
    const { screen } = navigation.visit;
    begin().then((begun) => {
      if (navigation.visit.screen !== screen) return;
      const { seed, setup, daily } = begun.journey.outset;
      const place = placeOfJourney({ seed, depth: setup.depth, mods: modsIn(begun.edition), daily });
      if (begun.slot === "journey") navigation.settle(place, journeyNumber(saves.profile));
      setSaved(begun);
    });
  }, []);
  return saved && <Followed saved={saved} look={look} />;
}

/** `view` is what its first screen shows. `begin` is called as that opens, and gives the Journey. */
export async function loadPlay(
  edition: Edition,
  view: JourneyView,
  begin: () => Promise<SavedJourney>,
): Promise<() => JSX.Element> {
  const look = await firstCardsLook(edition, namedIn(edition, view));
  return () => <Begun begin={begin} look={look} />;
}

async function loadRecord(edition: Edition, record: JourneyRecord, past?: PastJourney): Promise<() => JSX.Element> {
  const look = await firstCardsLook(edition, [...record.pack, ...record.keepsakes]);
  return () => (
    <WithCards edition={edition} look={look}>
      <Summary record={record} past={past} />
    </WithCards>
  );
}

/** A Journey's ending, when it is come back to. */
export async function loadPast(saves: Saves, id: number): Promise<() => JSX.Element> {
  const [record] = await Journeys.of(saves).history(id, 1);
  if (!record) throw new Refused(NOT_IN_CHRONICLE);
  await loadParser();
  const past = await openPastJourney(saves, String(id), { hash: "" }).catch((error: Error) => error);
  if (!(past instanceof Error)) return loadRecord(past.edition, record, past);
  const today = editionOf(saves.mods.registry, record.mods, record.packs && saves.mods.packs);
  const isKnown = [...record.pack, ...record.keepsakes].every((card) => Object.hasOwn(today.atlas.templates, card));
  if (!isKnown) throw past;
  return loadRecord(today, record);
}

/** The ending of one that was shared, which earns nothing here. */
export function loadSummary(past: PastJourney, { saves }: Game): Promise<() => JSX.Element> {
  if (Number(past.source)) return loadPast(saves, Number(past.source));
  const record = countJourney(saves.profile, past.edition, past.journey)?.record;
  if (!record) throw new Refused("That Journey has no summary, since it was stopped or entered no world.");
  return loadRecord(past.edition, { ...record, feats: [] }, past);
}

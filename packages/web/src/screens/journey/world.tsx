import { type PlayerView, THE_WALKER } from "@walkers-wake/engine";
import { type JourneyView, stageOf, WAKE_STAGE } from "@walkers-wake/journey";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { SavedJourney } from "../../services/journey/journeys.ts";
import { Leg } from "../../services/journey/leg.ts";
import { stageEntry } from "../../services/journey/scenery.ts";
import type { TableEntry } from "../../services/pictures.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { usePickHint } from "../../table/hint/pick-hint.tsx";
import { PackDialog } from "../../table/journey/pack-dialog.tsx";
import { PlayTable } from "../../table/play-table.tsx";
import type { Topic } from "../../ui/journey-words.ts";
import { useTitle } from "../../ui/use-title.ts";
import { JourneyMenu } from "./journey-menu.tsx";
import { OfferDialog } from "./offer.tsx";
import { useTeaching } from "./teaching.tsx";

interface WorldProps {
  readonly saved: SavedJourney;
  readonly entry: TableEntry;
  readonly look: Look;
  /** Called once the world is over, and the table has come to rest. */
  onOver(): void;
}

function Over({ onOver }: Pick<WorldProps, "onOver">): null {
  useEffect(onOver, []);
  return null;
}

function topicsOn({ route, run }: JourneyView, bag: string): Topic[] {
  if (route.length === WAKE_STAGE) return run?.turn === 1 ? ["The Wake"] : [];
  const holds = (id: string): boolean => run?.hand.some(({ templateId }) => templateId === id) ?? false;
  return holds(THE_WALKER) ? ["The Walker"] : holds(bag) ? ["Bag"] : [];
}

function World({ saved, entry, look, onOver }: WorldProps): JSX.Element {
  const { slot, journey } = saved;
  const { atlas, view } = journey;
  const leg = useMemo(() => new Leg(journey), []);
  useEffect(() => leg.leave, []);
  const [advice = slot === "journey" ? undefined : "Practice: this Journey earns nothing."] = useTeaching(
    topicsOn(view, stageOf(atlas, view).localId(atlas.rules.bag.template)),
  );
  const onOfferHint = usePickHint().ask;
  const banner = slot === "journey" ? undefined : `Practice · ${entry.meta.name}`;
  useTitle(banner ?? `Journey · ${entry.meta.name}`);
  const offer = view.run && view.question?.kind === "offer" ? view.question : null;
  return (
    <PlayTable
      {...{ entry, look, banner, advice, onOfferHint }}
      run={leg}
      pack={(onClose) => <PackDialog facts={view} onClose={onClose} />}
      offer={offer ? (onSeeTable) => <OfferDialog key={offer} {...{ journey, offer, onSeeTable }} /> : undefined}
      menu={(props) => <JourneyMenu saved={saved} {...props} />}
      ending={() => <Over onOver={onOver} />}
    />
  );
}

/** Fetches the art of the world that a Journey is in, and gives its table. */
export async function loadWorld(saved: SavedJourney, onOver: () => void): Promise<() => JSX.Element> {
  const { view } = saved.journey;
  const entry = stageEntry(saved.edition, view);
  const look = await firstLookOf(entry, view.run as PlayerView);
  return () => <World {...{ saved, entry, look, onOver }} />;
}

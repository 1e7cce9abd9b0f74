import type { JourneyRecord, RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../../services/game.ts";
import { Journeys } from "../../services/journey/journeys.ts";
import type { ScreenProps } from "../../services/route/visit.ts";
import { Page } from "../../ui/page.tsx";
import { useRemembered } from "../../ui/use-remembered.ts";
import { useTitle } from "../../ui/use-title.ts";
import { Compendium } from "./compendium.tsx";
import { interleave, paged } from "./entries.ts";
import { History } from "./history.tsx";
import { Records } from "./records.tsx";

const PAGE = 100;
const TABS = [
  { id: "history", label: "History", place: "chronicle" },
  { id: "records", label: "Records", place: "chronicle=records" },
  { id: "compendium", label: "Compendium", place: "chronicle=compendium" },
] as const;

export function Chronicle({ id }: ScreenProps): JSX.Element {
  const game = useGame();
  const { saves, navigation } = game;
  const { runs, journeys } = saves.profile;
  const tab = TABS.find((each) => each.id === id) ?? TABS[0];
  const [count, setCount] = useRemembered("runs listed", z.int(), PAGE);
  const [records, setRecords] = useState<[RunRecord[], JourneyRecord[]]>([[], []]);
  const [newest] = useState(() => ({
    runs: paged(runs, (from, most) => saves.history(from, most)),
    journeys: paged(journeys.count, (from, most) => Journeys.of(saves).history(from, most)),
  }));
  const read = (): Promise<typeof records> => Promise.all([newest.runs(count), newest.journeys(count)]);
  useEffect(() => void game.attempt(async () => setRecords(await read())), [count]);
  const entries = interleave(...records, count);
  const hasMore = count < runs + journeys.count && entries.length > 0;
  useTitle(`${tab.label} · Chronicle`);
  return (
    <Page title="Chronicle">
      <nav class="buttons tabs" aria-label="Chronicle">
        {TABS.map((each) => (
          <button
            key={each.id}
            type="button"
            class={`button ${each === tab ? "primary" : ""}`}
            aria-pressed={each === tab}
            onClick={() => each === tab || navigation.pushTab(each.place)}
          >
            {each.label}
          </button>
        ))}
      </nav>
      {tab.id === "history" && <History entries={entries} onMore={hasMore ? () => setCount(count + PAGE) : null} />}
      {tab.id === "records" && <Records runs={records[0]} journeys={records[1]} />}
      {tab.id === "compendium" && <Compendium key={navigation.visit.id} />}
    </Page>
  );
}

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
import { interleave } from "./entries.ts";
import { History } from "./history.tsx";
import { Records } from "./records.tsx";

const PAGE = 100;
const TABS = { History: "chronicle", Records: "chronicle=records", Compendium: "chronicle=compendium" };

export function Chronicle({ id }: ScreenProps): JSX.Element {
  const game = useGame();
  const { saves, navigation } = game;
  const { runs, journeys } = saves.profile;
  const tab = Object.keys(TABS).find((name) => name.toLowerCase() === id) ?? "History";
  const [count, setCount] = useRemembered("runs listed", z.int(), PAGE);
  const [records, setRecords] = useState<[RunRecord[], JourneyRecord[]]>([[], []]);
  const read = (): Promise<typeof records> =>
    Promise.all([saves.history(runs, count), Journeys.of(saves).history(journeys.count, count)]);
  useEffect(() => void game.attempt(async () => setRecords(await read())), [count]);
  const entries = interleave(...records, count);
  const hasMore = count < runs + journeys.count && entries.length > 0;
  useTitle(`${tab} · Chronicle`);
  return (
    <Page title="Chronicle">
      <nav class="buttons tabs" aria-label="Chronicle">
        {Object.entries(TABS).map(([name, place]) => (
          <button
            key={name}
            type="button"
            class={`button ${name === tab ? "primary" : ""}`}
            aria-pressed={name === tab}
            onClick={() => name === tab || navigation.pushTab(place)}
          >
            {name}
          </button>
        ))}
      </nav>
      {tab === "History" && <History entries={entries} onMore={hasMore ? () => setCount(count + PAGE) : null} />}
      {tab === "Records" && <Records runs={records[0]} journeys={records[1]} />}
      {tab === "Compendium" && <Compendium key={navigation.visit.id} />}
    </Page>
  );
}

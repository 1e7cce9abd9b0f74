import { counted } from "@walkers-wake/engine";
import { WAKE_STAGE } from "@walkers-wake/journey";
import { isModded, type JourneyRecord, own } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { Facts } from "../../ui/page.tsx";
import { deckName } from "./journey-row.tsx";
import { Ledger, percent } from "./ledger.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";

export function JourneyRecords({ records }: { records: readonly JourneyRecord[] }): JSX.Element {
  const { byDeck, decksWon, lostIn, modded, wins, streak, bestStreak } = useGame().saves.profile.journeys;
  const rows = Object.entries(byDeck).map(([id, { journeys, ...deck }]) => ({
    ...{ ...deck, id, name: deckName(id), runs: journeys },
    deepestWin: own(decksWon, id) ?? null,
  }));
  const total = rows.reduce((sum, { runs }) => sum + runs, 0);
  const losses = Array.from({ length: WAKE_STAGE }, (_, place) => {
    const stage = place + 1;
    return `${lostIn[stage] ?? 0} in ${stage === WAKE_STAGE ? "the Wake" : `world ${stage}`}`;
  });
  return (
    <>
      <section class="panel by-world-panel" aria-label="Journeys">
        <h2>Journeys</h2>
        <Facts
          facts={{
            Journeys: total,
            Wins: wins,
            "Win rate": percent(wins, total),
            Streak: streak,
            "Best streak": bestStreak,
          }}
        />
        <Ledger by="Deck" unit="Journeys" rows={rows} />
        <p>Losses: {losses.join(", ")}.</p>
        {modded.journeys > 0 && (
          <p>
            Counted apart: {counted(modded.journeys, "Journey")} with installed worlds or add-on packs, with{" "}
            {counted(modded.wins, "win")}.
          </p>
        )}
      </section>
      <WinRateChart of="journey" records={records.filter((record) => !isModded(record))} />
    </>
  );
}

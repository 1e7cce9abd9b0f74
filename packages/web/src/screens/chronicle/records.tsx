import { counted } from "@walkers-wake/engine";
import { type JourneyRecord, type RunRecord, totalWins } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { Facts } from "../../ui/page.tsx";
import { JourneyRecords } from "./journey-records.tsx";
import { Ledger, percent } from "./ledger.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";

function RunRecords({ records }: { records: readonly RunRecord[] }): JSX.Element {
  const { profile } = useGame().saves;
  const wins = totalWins(profile);
  const { modded } = profile;
  const runs = profile.runs - (modded?.runs ?? 0);
  const rows = Object.entries(profile.worlds).flatMap(([id, world]) => (world.runs > 0 ? { ...world, id } : []));
  return (
    <>
      <section class="panel by-world-panel" aria-label="Single worlds">
        <h2>Single worlds</h2>
        <Facts
          facts={{
            Runs: runs,
            Wins: wins,
            "Win rate": percent(wins, runs),
            Streak: profile.streak,
            "Best streak": profile.bestStreak,
          }}
        />
        <Ledger by="World" unit="Runs" rows={rows} />
        {modded && (
          <p>
            Counted apart: {counted(modded.runs, "run")} with add-on packs, with {counted(modded.wins, "win")}.
          </p>
        )}
      </section>
      <WinRateChart of="run" records={records.filter(({ packs }) => !packs)} />
    </>
  );
}

/** The figures are the profile's. The records are only the latest, and are for the charts. */
export function Records(props: { runs: readonly RunRecord[]; journeys: readonly JourneyRecord[] }): JSX.Element {
  const { runs, journeys } = useGame().saves.profile;
  return (
    <>
      {(journeys.count > 0 || runs === 0) && <JourneyRecords records={props.journeys} />}
      {runs > 0 && <RunRecords records={props.runs} />}
    </>
  );
}

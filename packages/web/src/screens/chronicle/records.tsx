import { counted } from "@walkers-wake/engine";
import { type Profile, type RunRecord, totalWins } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { Facts } from "../../ui/page.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";

const percent = (part: number, whole: number): string => (whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`);

const COLUMNS: Readonly<Record<string, (world: Profile["worlds"][string]) => string | number>> = {
  Runs: ({ runs }) => runs,
  Wins: ({ wins }) => wins,
  "Win rate": ({ wins, runs }) => percent(wins, runs),
  "Deepest win": ({ deepestWin }) => deepestWin ?? "–",
  "Fastest win": ({ fewestTurns }) => (fewestTurns === null ? "–" : counted(fewestTurns, "turn")),
};

export function Records({ records }: { records: readonly RunRecord[] }): JSX.Element {
  const { profile } = useGame().saves;
  const wins = totalWins(profile);
  return (
    <>
      <section class="panel by-world-panel">
        <Facts
          facts={{
            Runs: profile.runs,
            Wins: wins,
            "Win rate": percent(wins, profile.runs),
            Streak: profile.streak,
            "Best streak": profile.bestStreak,
          }}
        />
        <table class="ledger by-world">
          <thead>
            <tr>
              <th>World</th>
              {Object.keys(COLUMNS).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(profile.worlds)
              .filter(([, { runs }]) => runs > 0)
              .map(([id, world]) => (
                <tr key={id}>
                  <th>{world.name}</th>
                  {Object.entries(COLUMNS).map(([name, of]) => (
                    <td key={name} data-label={name}>
                      {of(world)}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      </section>
      <WinRateChart records={records} />
    </>
  );
}

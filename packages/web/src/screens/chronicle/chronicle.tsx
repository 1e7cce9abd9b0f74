import { type RunRecord, totalWins } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { Facts, Page } from "../../ui/page.tsx";
import { Compendium } from "./compendium.tsx";
import { History } from "./history.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";

const PAGE = 100;
const TABS = ["History", "Records", "Compendium"] as const;

const percent = (part: number, whole: number): string => (whole === 0 ? "–" : `${Math.round((100 * part) / whole)}%`);

function Records({ records }: { records: readonly RunRecord[] }): JSX.Element {
  const { profile } = useGame().saves;
  const wins = totalWins(profile);
  return (
    <>
      <section class="panel">
        <Facts
          facts={{
            Runs: profile.runs,
            Wins: wins,
            "Win rate": percent(wins, profile.runs),
            Streak: profile.streak,
            "Best streak": profile.bestStreak,
          }}
        />
        <table class="ledger">
          <thead>
            <tr>
              {["World", "Runs", "Wins", "Win rate", "Deepest win", "Fastest win"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {Object.entries(profile.worlds).map(([id, world]) => (
              <tr key={id}>
                <th>{world.name}</th>
                <td>{world.runs}</td>
                <td>{world.wins}</td>
                <td>{percent(world.wins, world.runs)}</td>
                <td>{world.deepestWin ?? "–"}</td>
                <td>{world.fewestTurns === null ? "–" : `${world.fewestTurns} turns`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <WinRateChart records={records} />
    </>
  );
}

export function Chronicle(): JSX.Element {
  const game = useGame();
  const { saves } = game;
  const [tab, setTab] = useState<(typeof TABS)[number]>("History");
  /** `next` is the id of the newest run that has not been read. */
  const [read, setRead] = useState({ records: [] as RunRecord[], next: saves.profile.runs });
  const readMore = (): Promise<void> =>
    game.attempt(async () =>
      setRead({ records: [...read.records, ...(await saves.history(read.next, PAGE))], next: read.next - PAGE }),
    );
  useEffect(() => void readMore(), []);
  return (
    <Page title="Chronicle">
      <nav class="buttons tabs" aria-label="Chronicle">
        {TABS.map((name) => (
          <button
            key={name}
            type="button"
            class={`button ${name === tab ? "primary" : ""}`}
            aria-pressed={name === tab}
            onClick={() => setTab(name)}
          >
            {name}
          </button>
        ))}
      </nav>
      {tab === "History" && (
        <History records={read.records} onMore={read.next > 0 && read.records.length > 0 ? readMore : null} />
      )}
      {tab === "Records" && <Records records={read.records} />}
      {tab === "Compendium" && <Compendium />}
    </Page>
  );
}

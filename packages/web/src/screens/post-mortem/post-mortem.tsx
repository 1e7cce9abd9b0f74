import { costliest, type TurnTally } from "@walkers-wake/bots";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { REVIEW_ROUNDS } from "../../services/coach/jobs.ts";
import { useJob } from "../../services/coach/use-job.ts";
import { useGame } from "../../services/game.ts";
import { Reel } from "../../services/replay/reel.ts";
import { Chart } from "../../ui/chart.tsx";
import { Page } from "../../ui/page.tsx";
import type { ReplayProps } from "../../ui/share.tsx";
import { type ReviewedTurn, turnsOf } from "./turns.ts";

const MOST_MARKED = 3;

function percent(wins: number, { rounds }: TurnTally): number {
  return Math.round((100 * wins) / rounds);
}

interface FindingsProps {
  readonly turns: readonly ReviewedTurn[];
  readonly tallies: readonly TurnTally[];
  /** Null for a run that was abandoned. */
  readonly outcome: "won" | "lost" | null;
  readonly isFinal: boolean;
  onOpen(place: number): void;
}

function Findings({ turns, tallies, outcome, isFinal, onOpen }: FindingsProps): JSX.Element {
  const numbers = turns.map(({ start }) => start.turn);
  const chances = tallies.map((tally) => percent(tally.winsFromStart, tally));
  const marked = costliest(tallies, MOST_MARKED);
  const dots = chances.map((chance, place) => (marked.includes(place) ? chance : null));
  // The line ends where the run did, one step past the start of its last turn.
  const ending = outcome === null ? [] : [outcome === "won" ? 100 : 0];
  return (
    <>
      <section class="panel">
        <h2>Chance of winning as each turn began</h2>
        <Chart
          label={`Chance of winning, by turn: ${chances.map((chance) => `${chance}%`).join(", ")}.`}
          unit="Turn"
          data={[
            [...numbers, ...ending.map(() => numbers.length + 1)],
            [...chances, ...ending],
            [...dots, ...ending.map(() => null)],
          ]}
          onPick={(place) => onOpen(Math.min(place, turns.length - 1))}
        />
        <small>
          An estimate: how often a fair bot wins from what you could see. Pick any turn to open the replay there, take
          over, and ask for a Hint.
        </small>
      </section>
      <section class="panel">
        <h2>The turns that cost most</h2>
        {marked.length === 0 && <p>{isFinal ? "No turn clearly lowered your chances." : "None stands out yet."}</p>}
        <ul class="rows">
          {marked.map((place) => {
            const tally = tallies[place] as TurnTally;
            return (
              <li key={place}>
                <span class="outcome lost">Turn {numbers[place]}</span>
                <p>
                  <b>
                    From {chances[place]}% to {percent(tally.winsFromEnd, tally)}%
                  </b>
                  <small>{turns[place]?.deeds}</small>
                </p>
                <button type="button" class="chip primary" onClick={() => onOpen(place)}>
                  Open turn {numbers[place]}
                </button>
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}

/** Where a run was won or lost. The estimates sharpen round by round, and can be stopped at any. */
export function PostMortem({ entry, recording }: ReplayProps): JSX.Element {
  const game = useGame();
  const { world } = entry;
  const input = useMemo(() => ({ world, turns: turnsOf(world, new Reel(world, recording.story).moves) }), []);
  const [isStopped, setStopped] = useState(false);
  const job = useJob("review", isStopped ? null : input);
  const tallies = (job.status === "done" ? job.result : job.progress) ?? [];
  const rounds = tallies[0]?.rounds ?? 0;
  const last = recording.story.log.at(-1)?.type;
  const isWorking = job.status === "working" && !isStopped;
  const open = (place: number): void => game.go({ screen: "replay", entry, recording, move: input.turns[place]?.move });
  return (
    <Page title="Post-mortem" class="review">
      <div class="meter">
        <b>{entry.meta.name}</b>
        <progress aria-label="Tries of each turn" value={rounds} max={REVIEW_ROUNDS} />
        <span>
          {rounds} / {REVIEW_ROUNDS} tries
        </span>
        {isWorking && (
          <button type="button" class="chip" onClick={() => setStopped(true)}>
            Stop
          </button>
        )}
      </div>
      {job.status === "failed" && (
        <p class="alert" role="alert">
          The post-mortem could not be worked out. Check your connection.
        </p>
      )}
      {input.turns.length === 0 && <p class="lead">This run did not finish a turn.</p>}
      {rounds === 0 && isWorking && <p class="lead">A bot is playing on from each of your turns.</p>}
      {rounds > 0 && (
        <Findings
          turns={input.turns}
          tallies={tallies}
          outcome={last === "RunWon" ? "won" : last === "RunLost" ? "lost" : null}
          isFinal={!isWorking}
          onOpen={open}
        />
      )}
    </Page>
  );
}

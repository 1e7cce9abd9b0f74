import { costliest, type TurnTally } from "@walkers-wake/bots";
import type { JSX } from "preact";
import { Chart } from "../../ui/chart.tsx";
import { BetterMove } from "./better-move.tsx";
import type { MadeMove } from "./parting.ts";

export const MOST_MARKED = 3;

export function percent(wins: number, { rounds }: TurnTally): number {
  return Math.round((100 * wins) / rounds);
}

/** The rest of the way to the chart's next point, which is the work of the cards that were dealt next. */
function luck(after: number, next: number | undefined): string {
  return next === undefined || next === after ? "" : `, then to ${next}% by what came next`;
}

interface FindingsProps {
  /** What the tallies count: "winning", or getting through one world. */
  readonly goal?: string;
  readonly turns: readonly { readonly turn: number; readonly deeds: string }[];
  readonly tallies: readonly TurnTally[];
  /** Null for a run that was abandoned. */
  readonly outcome: "won" | "lost" | null;
  readonly isFinal: boolean;
  movesOf(place: number): readonly MadeMove[];
  onOpen(place: number): void;
}

export function Findings(props: FindingsProps): JSX.Element {
  const { goal = "winning", turns, tallies, outcome, isFinal, movesOf, onOpen } = props;
  const numbers = turns.map(({ turn }) => turn);
  const chances = tallies.map((tally) => percent(tally.winsFromStart, tally));
  const marked = costliest(tallies, MOST_MARKED);
  const dots = chances.map((chance, place) => (marked.includes(place) ? chance : null));
  // The line ends where the run did, one step past the start of its last turn.
  const ending = outcome === null ? [] : [outcome === "won" ? 100 : 0];
  const line = [...chances, ...ending];
  return (
    <>
      <section class="panel">
        <h2>Chance of {goal} as each turn began</h2>
        <Chart
          label={`Chance of ${goal}, by turn: ${chances.map((chance) => `${chance}%`).join(", ")}.`}
          unit="Turn"
          data={[
            [...numbers, ...ending.map(() => (numbers.at(-1) ?? 0) + 1)],
            line,
            [...dots, ...ending.map(() => null)],
          ]}
          onPick={(place) => onOpen(Math.min(place, turns.length - 1))}
        />
        <small>
          A try is a bot playing on from one of your turns, knowing only what you could see. A chance is the share of
          its tries that succeeded. To see the coach’s move in any turn, pick that turn, take over, and press Hint.
        </small>
      </section>
      <section class="panel">
        <h2>The turns that cost most</h2>
        {marked.length === 0 && <p>{isFinal ? "No turn clearly lowered your chances." : "None stands out yet."}</p>}
        <ul class="rows">
          {marked.map((place) => {
            const tally = tallies[place] as TurnTally;
            const after = percent(tally.winsFromEnd, tally);
            return (
              <li key={place}>
                <span class="outcome lost">Turn {numbers[place]}</span>
                <p>
                  <b>
                    From {chances[place]}% to {after}% by your play{luck(after, line[place + 1])}
                  </b>
                  <small>{turns[place]?.deeds}</small>
                  <small>
                    The bot succeeded in {tally.winsFromStart} of {tally.rounds} tries from the start of this turn, and
                    in {tally.winsFromEnd} from where you left it.
                  </small>
                  {isFinal && <BetterMove moves={movesOf(place)} />}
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

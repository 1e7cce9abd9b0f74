import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Section } from "../panels/section.tsx";
import { useBench } from "../shell/bench.ts";
import { type Balance, RUNS } from "./balance.ts";
import { Reading } from "./meter.tsx";
import { Runs } from "./runs.tsx";
import { useBalance } from "./use-balance.ts";
import { rateFigure, verdictOf } from "./words.ts";

function Rates({ balance: { before, endings, runs } }: { balance: Balance }): JSX.Element {
  const rates = { Before: before?.endings.slice(0, runs) ?? [], Now: endings };
  return (
    <dl class="ws-rates">
      {Object.entries(rates).map(([label, played]) => {
        const { value, unit, interval } = rateFigure(played);
        return (
          <div key={label}>
            <dt class="kicker">{label}</dt>
            <dd class="ws-figure">
              <b>{value}</b>
              {unit}
              <small>{interval}</small>
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

/** One button for all of these, so that the focus stays on it as the bots start and stop. */
function commandOf(balance: Balance): [label: string, take: () => void] {
  if (balance.hasFailed) return ["Try again", () => balance.retry()];
  if (balance.runs === balance.goal) return [`Play ${RUNS} more`, () => balance.playMore()];
  return [balance.isPaused ? "Resume" : "Pause", () => balance.setPaused(!balance.isPaused)];
}

export function BalancePanel(): JSX.Element {
  const { draft } = useBench();
  const balance = useBalance();
  useEffect(() => balance.want(), []);
  const { isEdited, comparison, now } = balance;
  const [label, take] = commandOf(balance);
  const pin = (): void => {
    draft.pin();
    balance.pin();
  };
  return (
    <div class="ws-pane ws-columns">
      <Section
        title={isEdited ? "Change in win rate" : "Win rate"}
        hint={
          isEdited
            ? "A bot plays the same seeds before your edits and after them. It sees only what a player would."
            : "A bot plays your world, and sees only what a player would. Change a rule that a run can meet, to see what that does."
        }
      >
        {now && !draft.report.value && (
          <p class="ws-note ws-error">The draft has an error. These runs are of the last version that had none.</p>
        )}
        <div class="ws-meter ws-large">
          <Reading balance={balance} />
          <p class="ws-verdict" role="status">
            {verdictOf(balance) ?? (isEdited && "The interval narrows as the runs come in.")}
          </p>
        </div>
        {comparison && isEdited && <Rates balance={balance} />}
        <div class="ws-groups">
          <button type="button" class="button" disabled={!now} onClick={take}>
            {label}
          </button>
          <button type="button" class="button" disabled={!isEdited} onClick={pin}>
            Compare from here
          </button>
        </div>
        <p class="ws-hint">
          “Before” is the draft as it began, until you press Compare from here. The bots stop at {RUNS} runs, and wait
          while this tab is hidden.
        </p>
      </Section>
      <Runs balance={balance} />
    </div>
  );
}

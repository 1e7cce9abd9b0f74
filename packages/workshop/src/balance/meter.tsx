import type { Comparison } from "@walkers-wake/bots";
import type { JSX } from "preact";
import { useBench } from "../shell/bench.ts";
import type { Balance } from "./balance.ts";
import { useBalance } from "./use-balance.ts";
import { figureOf, progressOf, rateFigure } from "./words.ts";

/** The ends of the scale, as a change in the rate. The first that holds the interval is taken. */
const REACHES = [0.1, 0.25, 0.5, 1];

/** The change and its interval, on a scale with no change in the middle. */
function Scale({ change, changeInterval: { low, high } }: Comparison): JSX.Element {
  const reach = REACHES.find((each) => each >= Math.max(-low, high)) ?? 1;
  const at = (rate: number): number => 50 + (50 * rate) / reach;
  return (
    <span class="ws-scale" aria-hidden="true">
      <span>
        <i style={{ left: `${at(low)}%`, right: `${100 - at(high)}%` }} />
        <b style={{ left: `${at(change)}%` }} />
      </span>
      <small>−{reach * 100} harder</small>
      <small>0</small>
      <small>easier +{reach * 100}</small>
    </span>
  );
}

export function Reading({ balance }: { balance: Balance }): JSX.Element {
  const [figure, { comparison, isEdited, runs, goal }] = [figureOf(balance), balance];
  return (
    <>
      <span class={`ws-figure ${figure?.unit === "" ? "ws-unclear" : ""}`}>
        <b>{figure?.value ?? "…"}</b>
        {figure?.unit}
        {figure && <small>95% interval {figure.interval}</small>}
      </span>
      {comparison && isEdited && <Scale {...comparison} />}
      <span class="ws-progress" style={{ "--done": `${(100 * runs) / goal}%` }}>
        {progressOf(balance)}
      </span>
    </>
  );
}

/** The figure in brief, beside a form. It leads to the Balance tab. */
export function Meter(): JSX.Element | null {
  const { open } = useBench();
  const balance = useBalance();
  // A pack for the Journey has no world of its own to play.
  if (!balance.now) return null;
  const faults = balance.endings.filter(({ result }) => result === "stalled" || result === "aborted").length;
  return (
    <button type="button" class="ws-meter" onClick={() => open("balance")}>
      <span class="kicker">{balance.isEdited ? "Change in win rate" : "Win rate"}</span>
      {balance.isEdited || balance.runs > 0 ? (
        <Reading balance={balance} />
      ) : (
        <span class="ws-hint">Change a rule that a run can meet, and bots measure what that does.</span>
      )}
      {balance.isEdited && figureOf(balance) && (
        <span class="ws-hint">The bot now wins {rateFigure(balance.endings).value}.</span>
      )}
      {faults > 0 && <span class="ws-note ws-warning">{faults} stalled or aborted</span>}
    </button>
  );
}

function Badge(): JSX.Element | null {
  const balance = useBalance();
  const figure = figureOf(balance);
  const text = figure?.unit ? figure.value : balance.runs < balance.goal && "…";
  return balance.isEdited && text ? <span class="ws-count ws-remark">{text}</span> : null;
}

export function balanceBadge(): JSX.Element {
  return <Badge />;
}

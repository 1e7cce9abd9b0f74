import type { RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { Chart } from "../../ui/chart.tsx";
import { rollingWinRate, WINDOW } from "./win-rate.ts";

export function WinRateChart({ records }: { records: readonly RunRecord[] }): JSX.Element {
  const data = rollingWinRate(records);
  return (
    <section class="panel">
      <h2>Win rate, over {WINDOW} runs at a time</h2>
      {records.length < 2 ? (
        <p>The chart starts with your second run.</p>
      ) : (
        <Chart label={`Win rate chart. It is now ${data[1].at(-1)}%.`} unit="Run" data={data} />
      )}
    </section>
  );
}

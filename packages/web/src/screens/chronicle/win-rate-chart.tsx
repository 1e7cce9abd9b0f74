import type { JSX } from "preact";
import { Chart } from "../../ui/chart.tsx";
import type { Entry } from "./entries.ts";
import { rollingWinRate, WINDOW } from "./win-rate.ts";

export function WinRateChart({ unit, records }: { unit: "Run" | "Journey"; records: readonly Entry[] }): JSX.Element {
  const data = rollingWinRate(records);
  const noun = unit === "Run" ? "run" : unit;
  return (
    <section class="panel">
      <h2>
        Win rate, over {WINDOW} {noun}s at a time
      </h2>
      {records.length < 2 ? (
        <p>The chart starts with your second {noun}.</p>
      ) : (
        <Chart
          label={`Win rate chart. It is now ${data[1].at(-1)}%.`}
          unit={unit === "Run" ? unit : "No."}
          data={data}
        />
      )}
    </section>
  );
}

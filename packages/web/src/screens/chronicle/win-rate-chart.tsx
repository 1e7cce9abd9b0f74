import type { JSX } from "preact";
import { Chart } from "../../ui/chart.tsx";
import type { Entry } from "./entries.ts";
import { rollingWinRate, WINDOW } from "./win-rate.ts";

const WORDS = {
  run: {
    title: `Win rate, over ${WINDOW} runs at a time`,
    empty: "The chart starts with your second run.",
    unit: "Run",
  },
  journey: {
    title: `Win rate, over ${WINDOW} Journeys at a time`,
    empty: "The chart starts with your second Journey.",
    unit: "No.",
  },
};

export function WinRateChart({ of, records }: { of: keyof typeof WORDS; records: readonly Entry[] }): JSX.Element {
  const data = rollingWinRate(records);
  const { title, empty, unit } = WORDS[of];
  return (
    <section class="panel">
      <h2>{title}</h2>
      {records.length < 2 ? (
        <p>{empty}</p>
      ) : (
        <Chart label={`Win rate chart. It is now ${data[1].at(-1)}%.`} unit={unit} data={data} />
      )}
    </section>
  );
}

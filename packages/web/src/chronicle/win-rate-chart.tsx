import type { RunRecord } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { rollingWinRate, WINDOW } from "./win-rate.ts";

const HEIGHT = 260;
const AXIS = {
  stroke: "#a9bccf",
  font: '14px "Barlow Semi Condensed"',
  grid: { stroke: "#a9bccf22", width: 1 },
  ticks: { show: false },
};

function plot(host: HTMLElement, data: [number[], number[]]): Plot {
  const options: Plot.Options = {
    width: host.clientWidth,
    height: HEIGHT,
    cursor: { drag: { x: false }, y: false },
    legend: { show: false },
    scales: { x: { time: false }, y: { range: [0, 100] } },
    axes: [
      {
        ...AXIS,
        incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1000],
        space: 80,
        values: (_, ids) => ids.map((id) => `Run ${id}`),
      },
      { ...AXIS, splits: [0, 25, 50, 75, 100], values: (_, rates) => rates.map((rate) => `${rate}%`) },
    ],
    series: [{}, { stroke: "#ffa040", fill: "#ffa04022", width: 2 }],
  };
  return new Plot(options, data, host);
}

export function WinRateChart({ records }: { records: readonly RunRecord[] }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const data = rollingWinRate(records);
  useLayoutEffect(() => {
    const host = ref.current;
    if (!host) return;
    const chart = plot(host, data);
    const observer = new ResizeObserver(() => chart.setSize({ width: host.clientWidth, height: HEIGHT }));
    observer.observe(host);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [records]);
  return (
    <section class="panel">
      <h2>Win rate, over {WINDOW} runs at a time</h2>
      {records.length < 2 ? (
        <p>The chart starts with your second run.</p>
      ) : (
        <div ref={ref} class="chart" role="img" aria-label={`Win rate chart. It is now ${data[1].at(-1)}%.`} />
      )}
    </section>
  );
}

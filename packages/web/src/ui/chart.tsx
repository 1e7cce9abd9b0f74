import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import Plot from "uplot";
import { settings, TEXT_SCALES } from "../services/settings.ts";

const HEIGHT = 260;
const AXIS = {
  stroke: "#a9bccf",
  grid: { stroke: "#a9bccf22", width: 1 },
  ticks: { show: false },
};

interface ChartProps {
  readonly label: string;
  /** What is counted along the bottom. */
  readonly unit: string;
  /** The places along the bottom, their percentages, and then the percentage of each that is marked, or null. */
  readonly data: [number[], number[], (number | null)[]?];
  onPick?(index: number): void;
}

function plot(host: HTMLElement, unit: string): Plot {
  const scale = TEXT_SCALES[settings.textSize];
  const axis = { ...AXIS, font: `${Math.round(14 * scale)}px "Barlow Semi Condensed"`, size: 50 * scale };
  const marks = { show: true, size: 17, width: 3, stroke: "#f2ecdd", fill: "#ff5a48" };
  const options: Plot.Options = {
    width: host.clientWidth,
    height: HEIGHT,
    padding: [14, 26 * scale, 0, 0],
    cursor: { drag: { x: false }, y: false },
    legend: { show: false },
    scales: { x: { time: false }, y: { range: [0, 100] } },
    axes: [
      {
        ...axis,
        incrs: [1, 2, 5, 10, 20, 50, 100, 500, 1000],
        space: 70 * scale,
        values: (_, places) => places.map((place) => `${unit} ${place}`),
      },
      { ...axis, splits: [0, 25, 50, 75, 100], values: (_, rates) => rates.map((rate) => `${rate}%`) },
    ],
    series: [{}, { stroke: "#ffa040", fill: "#ffa04022", width: 2 }, { paths: () => null, points: marks }],
  };
  return new Plot(options, [[], [], []], host);
}

/** A line of percentages. */
export function Chart({ label, unit, data, onPick }: ChartProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const chart = useRef<Plot | null>(null);
  useLayoutEffect(() => {
    const host = ref.current as HTMLElement;
    const made = plot(host, unit);
    chart.current = made;
    const observer = new ResizeObserver(() => made.setSize({ width: host.clientWidth, height: HEIGHT }));
    observer.observe(host);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, []);
  useLayoutEffect(() => {
    const [places, rates, marked = places.map(() => null)] = data;
    const { current } = chart;
    if (!current) return;
    current.setData([places, rates, marked]);
    current.over.style.cursor = onPick ? "pointer" : "";
    current.over.onclick = ({ offsetX }) => onPick?.(current.posToIdx(offsetX));
  });
  return <div ref={ref} class="chart" role="img" aria-label={label} />;
}

import { type CardCount, type CardFigures, LOSS_CAUSES } from "@walkers-wake/bots";
import { BarChart } from "echarts/charts";
import { GridComponent, LegendComponent } from "echarts/components";
import { init, use } from "echarts/core";
import { SVGRenderer } from "echarts/renderers";
import { CAUSE_LABELS, COUNT_LABELS, cardsOf, type Report } from "./report.ts";

use([BarChart, GridComponent, LegendComponent, SVGRenderer]);

interface Bars {
  readonly labels: readonly string[];
  readonly series: readonly { readonly name: string; readonly data: readonly number[] }[];
  /** What the bars measure. */
  readonly unit: string;
  readonly layout: "columns" | "rows";
  readonly isStacked: boolean;
  readonly colours?: readonly string[];
}

const WIDTH = 560;
/** From Okabe and Ito's palette, which colour-blind readers can tell apart. */
const [BLUE, VERMILION, ORANGE] = ["#0072b2", "#d55e00", "#e69f00"];

/** An SVG picture. The library escapes the labels. */
export function draw({ labels, series, unit, layout, isStacked, colours = [BLUE, ORANGE] }: Bars): string {
  const isRows = layout === "rows";
  const height = isRows ? 80 + 29 * labels.length : 260;
  const chart = init(null, null, { renderer: "svg", ssr: true, width: WIDTH, height });
  const names = { type: "category", data: [...labels], inverse: isRows };
  const values = { type: "value", name: unit, nameLocation: "middle", minInterval: isRows ? 0 : 1 };
  chart.setOption({
    animation: false,
    color: [...colours],
    legend: { top: 0 },
    grid: { top: 36, right: 16, bottom: 8, left: 8 },
    xAxis: isRows ? values : names,
    yAxis: isRows ? names : values,
    series: series.map((bars) => ({ ...bars, type: "bar", stack: isStacked ? "all" : undefined })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return svg;
}

export function turnChart({ turns }: Report): string {
  return draw({
    labels: turns.map(({ turn }) => String(turn)),
    series: [
      { name: "Won", data: turns.map(({ won }) => won) },
      { name: "Lost", data: turns.map(({ lost }) => lost) },
    ],
    unit: "Runs",
    layout: "columns",
    isStacked: true,
    colours: [BLUE, VERMILION],
  });
}

export function lossChart({ losses }: Report): string {
  return draw({
    labels: [...new Set(losses.map(({ act }) => `Act ${act}`))],
    series: LOSS_CAUSES.map((cause) => ({
      name: CAUSE_LABELS[cause],
      data: losses.filter((loss) => loss.cause === cause).map(({ count }) => count),
    })),
    unit: "Runs",
    layout: "columns",
    isStacked: true,
    colours: [VERMILION, ORANGE],
  });
}

export function cardChart(report: Report, kind: CardFigures["kind"]): string {
  const cards = cardsOf(report, kind);
  const counts: CardCount[] = kind === "player" ? ["played", "gained"] : ["cleared", "discarded"];
  return draw({
    labels: cards.map(({ id }) => id),
    series: counts.map((count) => ({
      name: COUNT_LABELS[count],
      data: cards.map((card) => card[count] / report.runs),
    })),
    unit: "Times a run",
    layout: "rows",
    isStacked: kind === "world",
  });
}

import { cardChart, lossChart, turnChart } from "./charts.ts";
import {
  cardGrid,
  counterGrid,
  type Grid,
  type Headline,
  headlines,
  lossGrid,
  offerGrid,
  type Report,
  subtitleOf,
  titleOf,
} from "./report.ts";

const STYLE = `
body { max-width: 1120px; margin: 2rem auto; padding: 0 1rem; font: 15px/1.4 system-ui, sans-serif; color: #1c2430; }
h1 { margin: 0; }
h2 { margin: 2rem 0 0.5rem; padding-bottom: 0.25rem; border-bottom: 1px solid #ccd3dc; font-size: 1.15rem; }
p, small { margin: 0; color: #505b6b; }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(200px, 1fr)); gap: 1rem; margin: 1.5rem 0; }
dl div { padding: 0.75rem 1rem; border-radius: 6px; background: #eef2f6; }
dd { margin: 0; }
dd b { display: block; font-size: 1.8rem; }
section > div { display: flex; flex-wrap: wrap; gap: 1rem 2rem; align-items: start; }
figure { margin: 0; max-width: 100%; }
svg { max-width: 100%; height: auto; }
table { flex: 1; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 0.6rem; border-bottom: 1px solid #e3e8ee; text-align: right; white-space: nowrap; }
th:first-child { text-align: left; }
tbody th { font-weight: normal; }`;

const text = (value: string): string => Bun.escapeHTML(value);

function table({ head, rows }: Grid): string {
  const row = ([name = "", ...cells]: readonly string[]): string =>
    `<tr><th scope="row">${text(name)}</th>${cells.map((cell) => `<td>${text(cell)}</td>`).join("")}</tr>`;
  const header = head.map((cell) => `<th scope="col">${text(cell)}</th>`).join("");
  return `<table><thead><tr>${header}</tr></thead><tbody>\n${rows.map(row).join("\n")}\n</tbody></table>`;
}

export function section(title: string, svg: string, grid?: Grid): string {
  const figure = `<figure role="img" aria-label="Chart: ${text(title)}">${svg}</figure>`;
  return `<section><h2>${text(title)}</h2><div>${figure}${grid ? table(grid) : ""}</div></section>`;
}

export function tableSection(title: string, grid: Grid): string {
  return grid.rows.length === 0 ? "" : `<section><h2>${text(title)}</h2><div>${table(grid)}</div></section>`;
}

/** One page that needs nothing else: no script, and no request. */
export function page(title: string, subtitle: string, lines: readonly Headline[], sections: readonly string[]): string {
  const tiles = lines.map(
    ({ label, value, note }) =>
      `<div><dt>${text(label)}</dt><dd><b>${text(value)}</b><small>${text(note)}</small></dd></div>`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text(title)}: bot runs</title>
<style>${STYLE}</style>
</head>
<body>
<h1>${text(title)}</h1>
<p>${text(subtitle)}</p>
<dl>${tiles.join("\n")}</dl>
${sections.join("\n")}
</body>
</html>
`;
}

export function formatHtml(report: Report): string {
  return page(titleOf(report), subtitleOf(report), headlines(report), [
    section("The turn on which runs ended", turnChart(report)),
    section("Losses by cause and act", lossChart(report), lossGrid(report)),
    section("Player cards", cardChart(report, "player"), cardGrid(report, "player")),
    section("Hazards", cardChart(report, "world"), cardGrid(report, "world")),
    tableSection("Keepsakes", cardGrid(report, "keepsake")),
    tableSection("Boons", offerGrid(report)),
    tableSection("Counters", counterGrid(report)),
  ]);
}

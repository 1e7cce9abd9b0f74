import Table from "cli-table3";
import { inert, print } from "../output.ts";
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

export function printGrid({ head, rows }: Grid, align: "left" | "right" = "right"): void {
  const table = new Table({
    head: head.map(inert),
    colAligns: head.map((_, column) => (column === 0 ? "left" : align)),
    style: { head: [], border: [], compact: true },
  });
  // Made inert first, or the table would take a name's line breaks and colour codes as its own.
  for (const row of rows) table.push(row.map(inert));
  for (const line of table.toString().split("\n")) print(line);
}

export function printPage(title: string, lines: readonly Headline[], grids: readonly Grid[]): void {
  print(title);
  for (const { label, value, note } of lines) print(`${label}: ${value} (${note})`);
  for (const grid of grids) if (grid.rows.length > 0) printGrid(grid);
}

export function printReport(report: Report): void {
  const cardGrids = (["player", "world", "keepsake"] as const).map((kind) => cardGrid(report, kind));
  const grids = [lossGrid(report), ...cardGrids, offerGrid(report), counterGrid(report)];
  printPage(`${titleOf(report)}: ${subtitleOf(report)}`, headlines(report), grids);
}

import type { WareFigures } from "@walkers-wake/bots";
import type { Atlas } from "@walkers-wake/journey";
import { draw } from "../charts.ts";
import { page, section, tableSection } from "../html.ts";
import { titleOf } from "../report.ts";
import {
  type JourneyReport,
  journeyHeadlines,
  journeySubtitle,
  stageGrid,
  triesGrids,
  wareGrid,
  waresOf,
} from "./report.ts";

function pickChart(report: JourneyReport, kind: WareFigures["kind"]): string {
  const wares = waresOf(report, kind);
  return draw({
    labels: wares.map(({ id }) => id),
    series: [{ name: "Taken", data: wares.map(({ pickRate }) => 100 * (pickRate ?? 0)) }],
    unit: "% of its offers",
    layout: "rows",
    isStacked: false,
  });
}

export function formatJourneyHtml(atlas: Atlas, report: JourneyReport): string {
  const stages = stageGrid(report);
  const [decks, worlds] = triesGrids(atlas, report);
  const losses = draw({
    labels: stages.rows.map(([name = ""]) => name),
    series: [{ name: "Lost", data: report.losses }],
    unit: "Journeys",
    layout: "columns",
    isStacked: false,
  });
  return page(titleOf(report), journeySubtitle(report), journeyHeadlines(report), [
    section("Losses by stage", losses, stages),
    tableSection("Starter decks", decks),
    tableSection("Worlds", worlds),
    section("Cards", pickChart(report, "card"), wareGrid(report, "card")),
    section("Keepsakes and Memories", pickChart(report, "keepsake"), wareGrid(report, "keepsake")),
  ]);
}

import { type Atlas, isKeepsake } from "@walkers-wake/journey";
import { type Interval, meanInterval } from "../../batch/interval.ts";
import { meanOf } from "../../judge/curves.ts";
import type { JourneyRecord } from "./record.ts";

/** A card, a Keepsake or a Memory. */
export interface WareFigures {
  readonly id: string;
  readonly kind: "card" | "keepsake";
  readonly offered: number;
  readonly taken: number;
  /** Null if it was never offered. */
  readonly pickRate: number | null;
  /**
   * How much more often the Journeys that took it were won than all those that had the same kind of offer at the same
   * stage, from -1 to 1. Null until it has been taken twice.
   */
  readonly adds: number | null;
  readonly addsInterval: Interval | null;
}

export function waresOf(atlas: Atlas, records: readonly JourneyRecord[]): WareFigures[] {
  const picks = records.flatMap(({ row, occasions }) =>
    row.picks.map((pick, place) => ({ ...pick, occasion: occasions[place], won: Number(row.won) })),
  );
  const usual = new Map(
    Array.from(
      Map.groupBy(picks, ({ occasion }) => occasion),
      ([key, all]) => [key, meanOf(all.map(({ won }) => won))],
    ),
  );
  const ids = new Set([...Object.keys(atlas.wares), ...atlas.guests.flatMap(({ memories }) => memories)]);
  return Array.from(ids, (id) => {
    const offers = picks.filter(({ offered }) => offered.includes(id));
    const leads = offers
      .filter(({ taken }) => taken === id)
      .map(({ won, occasion }) => won - (usual.get(occasion) ?? 0));
    return {
      id,
      kind: isKeepsake(atlas, id) ? "keepsake" : "card",
      offered: offers.length,
      taken: leads.length,
      pickRate: offers.length === 0 ? null : leads.length / offers.length,
      adds: leads.length < 2 ? null : meanOf(leads),
      addsInterval: leads.length < 2 ? null : meanInterval(leads),
    };
  });
}

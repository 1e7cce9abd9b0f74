// What became of a world's own counters in one run, for its feats to name.
import type { PlayerView, SeenEvent } from "@walkers-wake/engine";
import * as z from "zod";

const whole = z.int().min(0);

export const gaugeSchema = z.strictObject({ final: whole, highest: whole, rose: whole, fell: whole, emptied: whole });
export const GAUGE_FIGURES = gaugeSchema.keyof().options;
export type Gauge = z.output<typeof gaugeSchema>;

function gaugeOf(name: string, final: number, log: readonly SeenEvent[]): Gauge {
  const gauge = { final, highest: final, rose: 0, fell: 0, emptied: 0 };
  for (const event of log) {
    if (event.type !== "CounterChanged" || event.counter !== name) continue;
    const { value, delta } = event;
    gauge.highest = Math.max(gauge.highest, value, value - delta);
    gauge[delta > 0 ? "rose" : "fell"] += Math.abs(delta);
    if (delta < 0 && value === 0) gauge.emptied++;
  }
  return gauge;
}

/** The part of a record that holds them, which is empty in a world with none. */
export function gaugesOf({ counters }: PlayerView, log: readonly SeenEvent[]): { gauges?: Record<string, Gauge> } {
  const gauges = Object.entries(counters ?? {}).map(([name, final]) => [name, gaugeOf(name, final, log)] as const);
  return gauges.length > 0 ? { gauges: Object.fromEntries(gauges) } : {};
}

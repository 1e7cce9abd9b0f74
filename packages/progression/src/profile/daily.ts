import * as z from "zod";
import type { RunRecord } from "../runs/record.ts";

const DAY_MS = 86_400_000;

const whole = z.int().min(0);

/** The first attempt at the latest daily that was tried. A Journey's `act` is its stage. */
export const dailySchema = z.strictObject({
  date: z.iso.date(),
  outcome: z.enum(["won", "lost", "abandoned"]),
  turns: whole,
  act: whole,
  hp: whole,
  hints: whole,
  /** Days won in a row, up to and including this one. */
  streak: whole,
  bestStreak: whole,
});

export type DailyResult = Readonly<z.output<typeof dailySchema>>;

/** The streak that stands on `date`. Missing a day ends it. */
export function dailyStreak(latest: DailyResult | null, date: string): number {
  // biome-ignore lint/style/noRestrictedGlobals: parsing a date reads no clock.
  return latest && Date.parse(date) - Date.parse(latest.date) <= DAY_MS ? latest.streak : 0;
}

type Attempt = Pick<RunRecord, "daily" | "outcome" | "turns" | "act" | "hints" | "finalResources">;

/** Only the first attempt at a day counts, and none at a day before the latest. */
export function countDaily(latest: DailyResult | null, record: Attempt): DailyResult | null {
  const { daily: date, outcome, turns, act, hints = 0, finalResources } = record;
  if (!date || (latest && date <= latest.date)) return latest;
  const streak = outcome === "won" ? dailyStreak(latest, date) + 1 : 0;
  const bestStreak = Math.max(latest?.bestStreak ?? 0, streak);
  return { date, outcome, turns, act, hp: finalResources?.hp ?? 0, hints, streak, bestStreak };
}

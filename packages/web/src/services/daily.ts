import { counted } from "@walkers-wake/engine";
import type { DailyResult } from "@walkers-wake/progression";
import { Refused } from "./saves/refused.ts";

export type DailyKind = "run" | "Journey";

/** How each kind's result is worded. A `part` is what its `act` counts. */
const WORDS = {
  run: { title: "daily", won: "Escaped", parts: ["act 1", "act 2", "act 3"] },
  Journey: {
    title: "daily Journey",
    won: "Undid The Walker",
    parts: ["world 1", "world 2", "world 3", "the Wake"],
  },
} as const;

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

function describeResult({ outcome, turns, act, hp, hints }: DailyResult, kind: DailyKind = "run"): string {
  const { won, parts } = WORDS[kind];
  const [where, help] = [parts[act - 1] ?? `act ${act}`, hints === 0 ? "no hints" : counted(hints, "hint")];
  if (outcome === "won") return `${won} in ${counted(turns, "turn")} with ${hp} HP, using ${help}.`;
  return outcome === "lost"
    ? `Lost in ${where}, on turn ${turns}, using ${help}.`
    : `Left in ${where}, on turn ${turns}, using ${help}.`;
}

/** A result to paste anywhere. It names no card, so it spoils nothing. `name` is the world's, or the deck's. */
export function shareText(result: DailyResult, name: string, address: string, kind: DailyKind = "run"): string {
  const { title, parts } = WORDS[kind];
  const marks = parts.map((_, place) => (place + 1 < result.act || result.outcome === "won" ? "■" : "□"));
  return [
    `Walker’s Wake ${title}, ${result.date}: ${name}`,
    `${marks.join("")} ${describeResult(result, kind)} Streak: ${result.streak}.`,
    address,
  ].join("\n");
}

export function dayIsOver(kind: DailyKind, date: string): string {
  return `The daily ${kind} of ${date} is over. This is today’s.`;
}

/** The date in `daily-<date>`, which names a bot's win. It refuses one that would spoil an attempt still to come. */
export function dateOfWin(name: string, kind: DailyKind, latest: DailyResult | null): string | null {
  const date = /^daily-(\d{4}-\d\d-\d\d)$/.exec(name)?.[1];
  if (!date || Number.isNaN(Date.parse(date))) return null;
  if (date >= today() && latest?.date !== date)
    throw new Refused(`The bot’s win can be watched after your own attempt at that daily ${kind}.`);
  return date;
}

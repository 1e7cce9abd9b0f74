import { counted } from "@walkers-wake/engine";
import type { DailyResult } from "@walkers-wake/progression";

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function describeResult({ outcome, turns, act, hp, hints }: DailyResult): string {
  const ending =
    outcome === "won"
      ? `Escaped in ${counted(turns, "turn")} with ${hp} HP`
      : `${outcome === "lost" ? "Lost" : "Left"} in act ${act}, on turn ${turns}`;
  return `${ending}, using ${hints === 0 ? "no hints" : counted(hints, "hint")}.`;
}

/** A result to paste anywhere. It names no card, so it spoils nothing. */
export function shareText(result: DailyResult, worldName: string, address: string): string {
  const acts = [1, 2, 3].map((act) => (act < result.act || result.outcome === "won" ? "■" : "□"));
  return [
    `Walker’s Wake daily, ${result.date}: ${worldName}`,
    `${acts.join("")} ${describeResult(result)} Streak: ${result.streak}.`,
    address,
  ].join("\n");
}

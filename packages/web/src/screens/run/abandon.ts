import { dailyStreak, type Profile } from "@walkers-wake/progression";
import type { SavedRun } from "../../services/saves/saves.ts";

const LIST = new Intl.ListFormat("en");

export function costOfAbandoning({ slot, run }: Pick<SavedRun, "slot" | "run">, profile: Profile): string {
  if (slot === "practice") return "It is practice, so nothing is recorded.";
  const { isMod, daily } = run.info;
  const isFirstAttempt = daily !== undefined && daily > (profile.daily?.date ?? "");
  const days = isFirstAttempt ? dailyStreak(profile.daily, daily) : 0;
  const streaks = [
    ...(!isMod && profile.streak > 0 ? [`your winning streak of ${profile.streak}`] : []),
    ...(days > 0 ? [`your daily streak of ${days}`] : []),
  ];
  const ends = streaks.length > 0 ? `, and ends ${LIST.format(streaks)}` : "";
  return `It goes in your Chronicle as abandoned${ends}.${isFirstAttempt ? " It stands as your attempt at that day’s run." : ""}`;
}

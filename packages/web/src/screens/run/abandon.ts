import { dailyStreak, type Finished, type Profile } from "@walkers-wake/progression";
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

/** An abandoned run shows no summary, so what it earned has to be said. */
export function earnedByAbandoning(finished: Finished | null): string | null {
  if (!finished || finished.newFeats.length === 0) return null;
  const { newFeats, fragments } = finished;
  const feats = `${newFeats.length === 1 ? "feat" : "feats"} ${LIST.format(newFeats.map(({ name }) => name))}`;
  return `The run that you abandoned earned the ${feats}${fragments > 0 ? `, and ${fragments} Memory Fragments` : ""}.`;
}

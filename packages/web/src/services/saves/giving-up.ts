import { dailyStreak, type Profile } from "@walkers-wake/progression";
import type { DailyKind } from "../daily.ts";

const LIST = new Intl.ListFormat("en");

/** What abandoning would do to these streaks. `date` is given for a daily. */
export function costOfGivingUp(
  kind: DailyKind,
  { streak, daily }: Pick<Profile, "streak" | "daily">,
  date: string | undefined,
): string {
  const isFirstAttempt = date !== undefined && date > (daily?.date ?? "");
  const days = isFirstAttempt ? dailyStreak(daily, date) : 0;
  const streaks = [
    ...(streak > 0 ? [`your winning streak of ${streak}`] : []),
    ...(days > 0 ? [`your daily streak of ${days}`] : []),
  ];
  const ends = streaks.length > 0 ? `, and ends ${LIST.format(streaks)}` : "";
  const attempt = isFirstAttempt ? ` It stands as your attempt at that day’s ${kind}.` : "";
  return `It goes in your Chronicle as abandoned${ends}.${attempt}`;
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { changeSettings, settings } from "../../services/settings.ts";
import { JOURNEY_WORDS, type Topic } from "../../ui/journey-words.ts";

/** The lines for those of these topics that are new to the player. Each stays while its topic does, and is not said again. */
export function useTeaching(topics: readonly Topic[]): string[] {
  const fresh = useMemo(() => topics.filter((topic) => !settings.learned.includes(topic)), [String(topics)]);
  // It is learned as the player moves on, so a reload finds it still there.
  useLayoutEffect(
    () => () => void (fresh.length > 0 && changeSettings({ learned: [...new Set([...settings.learned, ...fresh])] })),
    [fresh],
  );
  return fresh.map((topic) => JOURNEY_WORDS[topic]);
}

export function Teaching({ topics }: { topics: readonly Topic[] }): JSX.Element | null {
  const lines = useTeaching(topics);
  if (lines.length === 0) return null;
  return (
    <p class="teaching" role="note">
      {lines.join(" ")}
    </p>
  );
}

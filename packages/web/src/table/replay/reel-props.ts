import { narrate, type PlayerView, type SeenEvent, type World } from "@walkers-wake/engine";
import type { Reel } from "../../services/replay/reel.ts";
import type { Story } from "../../services/run/story.ts";

/** What a `ReplayTable` shows of a run, at its reel's present move. */
export function reelProps(
  world: World,
  { info, log }: Story,
  reel: Reel,
): { feed: Reel; view: PlayerView; log: readonly SeenEvent[]; sentences: readonly string[] } {
  const { index, move } = reel;
  const sentences =
    index === 0 ? [`Replay of seed ${info.seed}.`] : move.events.flatMap((event) => narrate(world, event) ?? []);
  return { feed: reel, view: move.view, log: log.slice(0, move.logLength), sentences };
}

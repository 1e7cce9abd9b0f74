import type { JSX } from "preact";
import type { Game } from "../../services/game.ts";
import { worldPoster } from "../../services/pictures.ts";
import { type Move, Reel } from "../../services/replay/reel.ts";
import type { PastRun } from "../../services/route/source.ts";
import { Summary } from "./summary.tsx";

/** A run's summary, when it is come back to. */
export async function loadSummary(past: PastRun, { saves }: Game): Promise<() => JSX.Element> {
  const { source, entry, recording } = past;
  const { view } = new Reel(entry.world, recording.story).moves.at(-1) as Move;
  const [record] = Number(source) ? await saves.history(Number(source), 1) : [];
  return () => (
    <main class="screen page">
      <img class="screen-picture" src={worldPoster(entry)} alt="" />
      <Summary past={past} view={view} feats={record?.feats} />
    </main>
  );
}

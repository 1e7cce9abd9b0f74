import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import type { RunRequest } from "../../services/route.ts";
import { describeRun } from "../../services/saves/describe.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { TitlePicture } from "../../ui/page.tsx";

export const ABANDONING = "It goes in your Chronicle as abandoned, and ends any winning streak.";

export function ReplaceRun({ request, current }: { request: RunRequest; current: SavedRun }): JSX.Element {
  const game = useGame();
  async function replace(): Promise<void> {
    // A second press while the first is being stored must not start a second run.
    if (current.ended) return;
    await game.saves.finish(current);
    game.start(request);
  }
  return (
    <main class="screen page">
      <TitlePicture />
      <Dialog title="Abandon your run in progress?" kicker={describeRun(current)} onClose={() => game.go("title")}>
        <p>
          Starting {request.entry.meta.name} ends it. {ABANDONING}
        </p>
        <footer>
          <button type="button" class="button primary" onClick={() => current.ended || game.resume(current)}>
            Continue my run
          </button>
          <button type="button" class="button" onClick={replace}>
            Abandon and start
          </button>
        </footer>
      </Dialog>
    </main>
  );
}

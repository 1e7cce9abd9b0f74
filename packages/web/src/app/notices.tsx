import type { JSX } from "preact";
import { useGame } from "../services/game.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ExportButton } from "../ui/export-button.tsx";

const WARNINGS = {
  failing: "Your progress is not being saved: this browser’s storage is full or blocked.",
  newer: "Your save is from a newer version of the game. It is untouched, and nothing that you play here is saved.",
} as const;

/** What the player must know of their saves, on whichever screen they are. */
export function Notices(): JSX.Element {
  const game = useGame();
  const { saves, message } = game;
  const { trouble } = saves.database;
  const said = [...saves.notices, ...(message ? [message] : [])];
  const dismiss = (): void => {
    game.go(game.route);
    saves.dismissNotices();
  };
  return (
    <aside class="notices" aria-label="Notices">
      {(trouble === "failing" || trouble === "newer") && (
        <div class="alert" role="alert">
          <p>{WARNINGS[trouble]}</p>
          <ExportButton look="chip" />
        </div>
      )}
      {said.length > 0 && (
        <div class="alert" role="alert">
          <p>{said.join(" ")}</p>
          <button type="button" class="chip" onClick={dismiss}>
            Dismiss
          </button>
        </div>
      )}
      {trouble === "stale" && (
        <Dialog title="The game is open in another tab">
          <p>That tab has saved since this one loaded, so this one has stopped. Nothing was overwritten.</p>
          <footer>
            <button type="button" class="button primary" onClick={() => location.assign(location.pathname)}>
              Play here
            </button>
          </footer>
        </Dialog>
      )}
    </aside>
  );
}

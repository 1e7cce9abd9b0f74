import type { JSX } from "preact";
import { useGame } from "../services/game.ts";
import { Dialog } from "../ui/dialog.tsx";
import { ExportButton } from "../ui/export-button.tsx";
import { RiskNotice } from "./risk-notice.tsx";

const WARNINGS = {
  failing: "Your progress is not being saved: this browser’s storage is full or blocked.",
  newer: "Your save is from a newer version of the game. It is untouched, and this play is not being saved.",
  unread: "Your save could not be opened. It is untouched, and this play is not being saved.",
} as const;

/** What the player must know of their saves, on whichever screen they are. */
export function Notices(): JSX.Element {
  const game = useGame();
  const { saves, message } = game;
  const { trouble } = saves.database;
  // Drafts are stored apart, so the Workshop goes on while another tab plays.
  const isEditing = new URLSearchParams(game.navigation.visit.search).has("workshop");
  const said = [...saves.notices.map(({ text }) => text), ...(message ? [message] : [])];
  const dismiss = (): void => {
    game.say(null);
    saves.dismissNotices();
  };
  return (
    <aside class="notices" aria-label="Notices">
      {trouble && trouble !== "stale" && (
        <div class="alert" role="alert">
          <p>{WARNINGS[trouble]}</p>
          <div class="notice-actions">
            {trouble !== "failing" && (
              <button type="button" class="chip" onClick={() => location.reload()}>
                Reload
              </button>
            )}
            <ExportButton look="chip" />
          </div>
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
      <RiskNotice />
      {trouble === "stale" && !isEditing && (
        <Dialog title="The game is open in another tab">
          <p>That tab has saved since this one loaded, so this one has stopped. Nothing was overwritten.</p>
          <footer>
            <button type="button" class="button primary" onClick={() => location.assign(location.pathname)}>
              Play here
            </button>
            <ExportButton look="button" />
          </footer>
        </Dialog>
      )}
    </aside>
  );
}

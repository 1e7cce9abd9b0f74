import type { JSX } from "preact";
import { useGame } from "../../services/game.ts";
import { InstallButton } from "../../ui/install-button.tsx";

/** Whether the browser has promised to keep the save and, if not, what the player can do about it. */
export function Standing(): JSX.Element | null {
  const { persistence, database } = useGame().saves;
  if (persistence.isPromised === null || database.trouble) return null;
  return (
    <section class="panel">
      <h2>In this browser</h2>
      {persistence.isPromised ? (
        <p>This browser has promised to keep your save, unless you clear the site’s data yourself.</p>
      ) : (
        <p>
          This browser has not promised to keep your save. It may clear it when space runs short, or after a week or so
          without a visit. {persistence.install ? "Install the game, or export" : "Export"} a copy now and then.
        </p>
      )}
      {!persistence.isPromised && persistence.install && (
        <div class="buttons">
          <InstallButton look="button" />
        </div>
      )}
    </section>
  );
}

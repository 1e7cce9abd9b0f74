import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { Dialog } from "./dialog.tsx";
import { ExportButton } from "./export-button.tsx";

function HomeScreenSteps({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Add to Home Screen" class="install-steps" onClose={onClose}>
      <p>Your save is safe there, but it does not move by itself:</p>
      <ol>
        <li>Export your save.</li>
        <li>
          Tap the browser’s <b>Share</b> button, and then <b>Add to Home Screen</b>.
        </li>
        <li>
          Open the game from the Home Screen, and import the file in <b>Save data</b>.
        </li>
      </ol>
      <footer>
        <ExportButton look="button primary" />
        <button type="button" class="button" onClick={onClose}>
          Close
        </button>
      </footer>
    </Dialog>
  );
}

/** Nothing, in a browser that has no way to install the game. */
export function InstallButton({ look }: { look: string }): JSX.Element | null {
  const { persistence } = useGame().saves;
  const [isExplaining, setExplaining] = useState(false);
  const { install } = persistence;
  if (!install) return null;
  return (
    <>
      <button
        type="button"
        class={look}
        onClick={() => (install === "prompt" ? persistence.promptToInstall() : setExplaining(true))}
      >
        Install
      </button>
      {isExplaining && <HomeScreenSteps onClose={() => setExplaining(false)} />}
    </>
  );
}

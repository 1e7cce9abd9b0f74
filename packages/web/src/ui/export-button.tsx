import type { JSX } from "preact";
import { useGame } from "../services/game.ts";
import { exportSaves } from "../services/saves/transfer.ts";
import { download } from "./download.ts";

export const SAVE_NAME = "walkers-wake-save.json";

export function ExportButton({ look }: { look: string }): JSX.Element {
  const game = useGame();
  return (
    <button
      type="button"
      class={look}
      onClick={() => game.attempt(async () => download(SAVE_NAME, await exportSaves(game.saves)))}
    >
      Export save
    </button>
  );
}

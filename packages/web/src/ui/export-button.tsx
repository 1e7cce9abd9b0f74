import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../services/game.ts";
import { exportSaves } from "../services/saves/export.ts";
import { download } from "./download.ts";

export const SAVE_NAME = "walkers-wake-save.json";

export function ExportButton({ look }: { look: string }): JSX.Element {
  const game = useGame();
  const [isBusy, setBusy] = useState(false);
  async function save(): Promise<void> {
    setBusy(true);
    const { text, isWhole } = await exportSaves(game.saves).finally(() => setBusy(false));
    download(SAVE_NAME, text);
    if (!isWhole) game.saves.notify("The export lacks some parts, which this browser could not read.");
  }
  return (
    <button type="button" class={look} onClick={() => isBusy || game.attempt(save)}>
      {isBusy ? "Exporting…" : "Export save"}
    </button>
  );
}

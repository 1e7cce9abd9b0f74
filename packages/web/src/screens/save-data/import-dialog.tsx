import { counted } from "@walkers-wake/engine";
import { type Profile, totalWins } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import { importSaves } from "../../services/saves/import.ts";
import type { SaveFile } from "../../services/saves/save-file.ts";
import { Dialog } from "../../ui/dialog.tsx";

const FAULTS_SHOWN = 3;

function outline(
  profile: Profile,
  [run, journey]: (string | undefined)[],
  mods: number,
): Record<string, string | number> {
  return {
    Runs: profile.runs,
    Wins: totalWins(profile),
    Feats: Object.keys(profile.feats).length,
    "Memory Fragments": profile.fragments,
    "Blessings and decks": profile.owned.length,
    Mods: mods,
    "Run in progress": run ?? "None",
    "Journey in progress": journey ?? "None",
  };
}

export function ImportDialog({ file, onClose }: { file: SaveFile; onClose(): void }): JSX.Element {
  const game = useGame();
  const { saves } = game;
  const { faults } = file;
  const [busy, setBusy] = useState(false);
  const here = outline(
    saves.profile,
    [saves.runs.main?.run.info.worldName, saves.journeys.caption("journey")],
    saves.mods.installed.length + (saves.mods.packs?.installed.length ?? 0),
  );
  const there = outline(file.profile, [file.suspended, file.journey], file.modCount);
  async function replace(): Promise<void> {
    setBusy(true);
    await importSaves(saves, file).catch((error) => {
      onClose();
      throw error;
    });
    location.assign(location.pathname);
  }
  return (
    <Dialog title="Replace your save?" class="import-dialog" onClose={onClose}>
      {faults.length > 0 && (
        <p class="alert" role="alert">
          This save file is damaged in {counted(faults.length, "part")}, and only the rest will be imported.{" "}
          {faults.slice(0, FAULTS_SHOWN).join(" ")}
          {faults.length > FAULTS_SHOWN && " …"}
        </p>
      )}
      <table class="ledger">
        <thead>
          <tr>
            <td />
            <th>Now</th>
            <th>After the import</th>
          </tr>
        </thead>
        <tbody>
          {Object.keys(here).map((name) => (
            <tr key={name}>
              <th>{name}</th>
              <td>{here[name]}</td>
              <td>{there[name]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        What you have now is kept in Save data, where you can restore it.
        {file.drafts.length > 0 &&
          ` The Workshop keeps your drafts, and gains the file’s ${counted(file.drafts.length, "draft")}.`}
      </p>
      <footer>
        <button type="button" class="button primary" disabled={busy} onClick={() => game.attempt(replace)}>
          {busy ? "Importing…" : "Replace"}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {busy ? "Close" : "Cancel"}
        </button>
      </footer>
    </Dialog>
  );
}

import { type Profile, totalWins } from "@walkers-wake/progression";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Key } from "../../services/saves/database.ts";
import type { Kept } from "../../services/saves/formats.ts";
import { parseSaveFile, type SaveFile } from "../../services/saves/save-file.ts";
import { importSaves, listKept } from "../../services/saves/transfer.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { ExportButton, SAVE_NAME } from "../../ui/export-button.tsx";
import { Page } from "../../ui/page.tsx";

function outline(profile: Profile, suspended: string | undefined, mods: number): Record<string, string | number> {
  return {
    Runs: profile.runs,
    Wins: totalWins(profile),
    Feats: Object.keys(profile.feats).length,
    "Memory Fragments": profile.fragments,
    "Blessings and decks": profile.owned.length,
    Mods: mods,
    "Run in progress": suspended ?? "None",
  };
}

function ImportDialog({ file, onClose }: { file: SaveFile; onClose(): void }): JSX.Element {
  const game = useGame();
  const { saves } = game;
  const [busy, setBusy] = useState(false);
  const here = outline(saves.profile, saves.runs.main?.run.info.worldName, saves.mods.installed.length);
  const there = outline(
    file.current.profile,
    file.current.main?.progress.story.info.worldName,
    Object.keys(file.mods).length,
  );
  async function replace(): Promise<void> {
    setBusy(true);
    await importSaves(saves, file).catch((error) => {
      onClose();
      throw error;
    });
    location.assign(location.pathname);
  }
  return (
    <Dialog title="Replace your save?" onClose={busy ? undefined : onClose}>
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
      <p>What you have now is kept in Save data, where you can restore it.</p>
      <footer>
        <button type="button" class="button primary" disabled={busy} onClick={() => game.attempt(replace)}>
          Replace
        </button>
        <button type="button" class="button" disabled={busy} onClick={onClose}>
          Cancel
        </button>
      </footer>
    </Dialog>
  );
}

export function SaveData(): JSX.Element {
  const game = useGame();
  const [incoming, setIncoming] = useState<SaveFile | null>(null);
  const [reading, setReading] = useState(false);
  const [kept, setKept] = useState<[Key, Kept][]>([]);
  useEffect(() => void game.attempt(async () => setKept(await listKept(game.saves.database))), []);
  async function read(file: Blob): Promise<void> {
    game.go("saves");
    setReading(true);
    await game.attempt(async () => setIncoming(await parseSaveFile(file)));
    setReading(false);
  }
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const file = input.files?.[0];
    if (file) read(file).then(() => Object.assign(input, { value: "" }));
  };
  return (
    <Page title="Save data" class="narrow">
      <section class="panel">
        <h2>Move or back up</h2>
        <p>
          Every action is saved in this browser as you play. One file holds it all: your profile, your run in progress,
          every past run with its replay, and your mods.
        </p>
        <div class="buttons">
          <ExportButton look="button primary" />
          <label class="button file">
            {reading ? "Reading…" : "Import save"}
            <input class="unseen" type="file" accept=".json,application/json" disabled={reading} onChange={chosen} />
          </label>
        </div>
      </section>
      {kept.length > 0 && (
        <section class="panel">
          <h2>Kept for you</h2>
          <ul class="rows">
            {kept.map(([key, { reason, at, name, text }]) => (
              <li key={key}>
                <p>
                  <b>
                    {reason === "replaced"
                      ? "The save that an import replaced"
                      : `A record that could not be read (${name})`}
                  </b>
                  <small>{new Date(at).toLocaleString()}</small>
                </p>
                {reason === "replaced" && (
                  <button type="button" class="chip" onClick={() => read(new Blob([text]))}>
                    Restore
                  </button>
                )}
                <button
                  type="button"
                  class="chip"
                  onClick={() => download(reason === "replaced" ? SAVE_NAME : "walkers-wake-unreadable.json", text)}
                >
                  Download
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {incoming && <ImportDialog file={incoming} onClose={() => setIncoming(null)} />}
    </Page>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { Key } from "../../services/saves/connection.ts";
import { keptIn } from "../../services/saves/export.ts";
import type { Kept } from "../../services/saves/formats.ts";
import { parseSaveFile, type SaveFile } from "../../services/saves/save-file.ts";
import { download } from "../../ui/download.ts";
import { ExportButton, SAVE_NAME } from "../../ui/export-button.tsx";
import { Page } from "../../ui/page.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { Standing } from "./standing.tsx";

export function SaveData(): JSX.Element {
  const game = useGame();
  const [incoming, setIncoming] = useState<SaveFile | null>(null);
  const [reading, setReading] = useState(false);
  const [kept, setKept] = useState<[Key, Kept][]>([]);
  useEffect(() => void game.saves.database.all("kept").then(({ found }) => setKept(keptIn(found))), []);
  async function read(file: Blob): Promise<void> {
    game.say(null);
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
            <input class="unseen" type="file" disabled={reading} onChange={chosen} />
          </label>
        </div>
      </section>
      <Standing />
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

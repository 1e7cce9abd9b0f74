import { counted } from "@walkers-wake/engine";
import { importDrafts } from "../drafts/import.ts";
import { storingMod } from "../mods/stored.ts";
import type { Change } from "./connection.ts";
import { exportSaves } from "./export.ts";
import type { Kept } from "./formats.ts";
import { Refused } from "./refused.ts";
import type { SaveFile } from "./save-file.ts";
import type { Saves } from "./saves.ts";
import { remember } from "./told.ts";

/** Replaces everything with a file's contents, and keeps what was there. The page must then load again. */
export async function importSaves(saves: Saves, file: SaveFile): Promise<void> {
  const at = Date.now();
  const replaced: Kept = { reason: "replaced", at, name: "save", text: (await exportSaves(saves)).text };
  const changes: Change[] = [
    ...file.changes,
    ...file.mods.flatMap((mod) => storingMod(mod).changes),
    { store: "kept", key: `replaced ${at}`, value: replaced },
  ];
  await importDrafts(file.drafts).catch(() =>
    Promise.reject(new Refused("Its Workshop drafts could not be stored here, so your save was not changed.")),
  );
  if (!(await saves.database.replace(["current", "records", "replays", "worlds", "mods"], changes)))
    throw new Refused("The save could not be stored here, so nothing was changed.");
  const mods = file.modCount > 0 ? ` and ${counted(file.modCount, "mod")}` : "";
  remember("import", `Your save was imported, with ${counted(file.profile.runs, "run")}${mods}.`);
}

import type { JSX } from "preact";
import type { SavedRun } from "../../services/saves/saves.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { PlayTable } from "../../table/play-table.tsx";
import { RunMenu } from "./run-menu.tsx";
import { Summary } from "./summary.tsx";

/** Fetches a world's art, and gives the screen that plays a saved run. */
export async function loadTable(saved: SavedRun): Promise<() => JSX.Element> {
  const { entry, run, slot } = saved;
  const look = await firstLookOf(entry, run.position.view);
  return () => (
    <PlayTable
      entry={entry}
      run={run}
      look={look}
      banner={slot === "practice" ? `Practice · ${entry.meta.name}` : undefined}
      menu={(props) => <RunMenu saved={saved} {...props} />}
      ending={() => <Summary saved={saved} />}
    />
  );
}

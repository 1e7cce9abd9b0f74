import { DEFAULT_RUN_MODIFIERS } from "@walkers-wake/engine";
import type { TableProps } from "@walkers-wake/workshop";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { hidePictures, showPictures } from "../../services/mods/pictures.ts";
import { toMod } from "../../services/mods/read.ts";
import { deal, Run } from "../../services/run/run.ts";
import { freshSeed } from "../../services/run/seed.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { PlayTable } from "../../table/play-table.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loader } from "../../ui/loader.tsx";

const TITLES = { won: "Won", lost: "Lost", aborted: "Stopped", playing: "" };

async function loadRun(
  entry: WorldEntry,
  seed: string,
  onAgain: () => void,
  onLeave: () => void,
): Promise<() => JSX.Element> {
  const { id, meta, world } = entry;
  const info = { worldId: id, worldName: meta.name, seed, depth: 0, unlocks: [], isMod: true as const };
  const run = new Run(world, deal(world, info, DEFAULT_RUN_MODIFIERS));
  const look = await firstLookOf(entry, run.position.view);
  const ending = (): JSX.Element => {
    const { status, turn } = run.position.view;
    const words =
      status === "won"
        ? meta.victory
        : status === "lost"
          ? meta.defeat
          : "The run passed a limit: some rules were looping.";
    return (
      <Dialog title={`${TITLES[status]} on turn ${turn}`} kicker={meta.name} class="question">
        <p>{words}</p>
        <footer>
          <Button onClick={onAgain}>Deal again</Button>
          <Button primary onClick={onLeave}>
            Back to the Workshop
          </Button>
        </footer>
      </Dialog>
    );
  };
  return () => (
    <PlayTable
      {...{ entry, run, look, ending }}
      banner={`Draft · ${meta.name}`}
      menu={(props) => (
        <MenuDialog
          {...props}
          title="Your draft"
          kicker={`Seed ${seed}`}
          note={<p>This run is not saved, and earns nothing.</p>}
        >
          <Button onClick={onAgain}>Deal again</Button>
          <Button onClick={onLeave}>Back to the Workshop</Button>
        </MenuDialog>
      )}
    />
  );
}

/** A draft on the real table, as it would play once installed, with no Blessings. */
export function DraftTable({ world, onLeave }: TableProps): JSX.Element {
  const mod = useMemo(() => toMod(world), [world]);
  const [seed, setSeed] = useState(freshSeed);
  useLayoutEffect(() => {
    showPictures(mod);
    return () => hidePictures(mod);
  }, [mod]);
  return (
    <Loader
      key={seed}
      name={mod.entry.meta.name}
      load={() => loadRun(mod.entry, seed, () => setSeed(freshSeed()), onLeave)}
    />
  );
}

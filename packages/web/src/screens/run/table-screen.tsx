import { atDepth, buildRunModifiers, deepestOpen, type Profile, UNLOCK_CATALOG } from "@walkers-wake/progression";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Game, placeOfSaved, useGame } from "../../services/game.ts";
import { loadoutIn } from "../../services/mods/entry.ts";
import { placeOfRecording } from "../../services/route/address.ts";
import { linkTo, type PastRun } from "../../services/route/source.ts";
import { deal, Run } from "../../services/run/run.ts";
import type { SavedRun } from "../../services/saves/saves.ts";
import { earnedByAbandoning } from "../../services/text/run-text.ts";
import { firstLookOf } from "../../table/canvas/look.ts";
import { PlayTable } from "../../table/play-table.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { runNumber, type Wanted } from "./plan.ts";
import { RunMenu } from "./run-menu.tsx";
import { Summary } from "./summary.tsx";

/** Records the run, and gives the summary its address. */
function Ending({ saved, openBefore }: { saved: SavedRun; openBefore: number }): JSX.Element | null {
  const { saves, navigation } = useGame();
  const { entry, run } = saved;
  const [ended, setEnded] = useState<{ past: PastRun; feats?: readonly string[] } | null>(null);
  useEffect(() => {
    saves.finish(saved).then(async (finished) => {
      const { recording } = run;
      const past = finished ? { source: String(finished.record.id), entry, recording } : await linkTo(entry, recording);
      setEnded({ past, feats: finished?.record.feats });
    });
  }, []);
  useEffect(() => void (ended && navigation.amend(placeOfRecording("summary", ended.past.source))), [ended]);
  const open = deepestOpen(saves.profile, entry.id);
  return ended && <Summary {...ended} view={run.position.view} opened={open > openBefore ? open : undefined} />;
}

interface TableProps extends Pick<SavedRun, "slot" | "entry" | "run"> {
  readonly look: Look;
  /** Called when the first hand is on the screen. It gives the run, once that is being saved. */
  begin(): Promise<SavedRun>;
}

function TableScreen({ slot, entry, run, look, begin }: TableProps): JSX.Element {
  const { saves, navigation } = useGame();
  const [saved, setSaved] = useState<SavedRun | null>(null);
  const [openBefore] = useState(deepestOpen(saves.profile, entry.id));
  const banner = slot === "practice" ? `Practice · ${entry.meta.name}` : undefined;
  useTitle(banner ?? `${run.info.daily ? "Daily run · " : ""}${entry.meta.name}`);
  async function onShown(): Promise<void> {
    const { screen } = navigation.visit;
    const begun = await begin();
    if (navigation.visit.screen !== screen) return;
    navigation.settle(placeOfSaved(begun), slot === "main" ? runNumber(saves) : undefined);
    setSaved(begun);
  }
  const nothing = <></>;
  return (
    <PlayTable
      entry={entry}
      run={run}
      look={look}
      banner={banner}
      menu={(props) => (saved ? <RunMenu saved={saved} {...props} /> : nothing)}
      ending={() => (saved ? <Ending saved={saved} openBefore={openBefore} /> : nothing)}
      onShown={onShown}
    />
  );
}

/** Fetches a world's art, and gives the screen that plays a run. */
async function loadTable(props: Omit<TableProps, "look">): Promise<() => JSX.Element> {
  const look = await firstLookOf(props.entry, props.run.position.view);
  return () => <TableScreen {...props} look={look} />;
}

export function loadSavedRun(saved: SavedRun): Promise<() => JSX.Element> {
  return loadTable({ ...saved, begin: async () => saved });
}

function dealFor({ entry, request: { seed, depth, daily } }: Wanted, profile: Profile): Run {
  const { id, meta, world, isMod } = entry;
  const unlocks = daily ? [] : loadoutIn(entry, profile);
  const info = {
    worldId: id,
    worldName: meta.name,
    seed,
    depth,
    unlocks,
    ...(daily && { daily }),
    ...(isMod && { isMod }),
    ...(world.packs && { packs: world.packs }),
  };
  return new Run(world, deal(world, info, atDepth(buildRunModifiers(unlocks, UNLOCK_CATALOG), depth, meta)));
}

/** Until its first hand is shown, the new run is not saved, and the one that it replaces is not abandoned. */
export function loadNewRun(game: Game, wanted: Wanted): Promise<() => JSX.Element> {
  const { saves } = game;
  const entry = (!wanted.request.daily && saves.mods.packs?.onWorld(wanted.entry)) || wanted.entry;
  const run = dealFor({ ...wanted, entry }, saves.profile);
  async function begin(): Promise<SavedRun> {
    const old = saves.runs.main;
    if (old?.run === run) return old;
    const earned = old && earnedByAbandoning(await saves.finish(old));
    if (earned) game.say(earned);
    return saves.begin("main", entry, run);
  }
  return loadTable({ slot: "main", entry, run, begin });
}

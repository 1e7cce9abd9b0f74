import { narrate } from "@walkers-wake/engine";
import { type Look, layoutTable, loadLook, type PileName } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { CSSProperties, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { fontsLoaded } from "../fonts.ts";
import { tablePictures } from "../pictures.ts";
import type { Run } from "../run/run.ts";
import { Help } from "../screens/help.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { CardButtons } from "./card-buttons.tsx";
import { ChoiceDialog } from "./choice-dialog.tsx";
import { Controls } from "./controls.ts";
import { EndTurn } from "./end-turn.tsx";
import { Gauges } from "./gauges.tsx";
import { ONE_ACTION_A_PRESS } from "./guards.ts";
import { PileButtons, PileDialog } from "./piles.tsx";
import { place } from "./place.ts";
import { Prompt } from "./prompt.tsx";
import { Summary } from "./summary.tsx";
import { useTable } from "./use-table.ts";
import { useViewport } from "./use-viewport.ts";

export interface TableProps {
  readonly entry: WorldEntry;
  readonly run: Run;
  /** With a null seed, a fresh deal. */
  onRestart(seed: string | null): void;
  onLeave(): void;
}

type Panel = "help" | "leave" | PileName;

function themeStyle({ theme, tones }: Look, unit: number): CSSProperties {
  const variables = Object.fromEntries(Object.entries(tones).map(([icon, color]) => [`--tone-${icon}`, color]));
  return {
    ...variables,
    "--u": `${unit}px`,
    "--night": theme.colors.night,
    "--accent": theme.colors.danger,
    "--hue": theme.intrusionHue,
  };
}

function OpenPanel({
  panel,
  look,
  onClose,
  entry,
  run,
  onLeave,
}: TableProps & { panel: Panel; look: Look; onClose(): void }): JSX.Element {
  if (panel === "help") return <Help entry={entry} onClose={onClose} />;
  if (panel !== "leave") return <PileDialog look={look} view={run.position.view} pile={panel} onClose={onClose} />;
  return (
    <Dialog title="Abandon this run?" kicker={`Seed ${run.seed}`} onClose={onClose}>
      <footer>
        <button type="button" class="button primary" onClick={onClose}>
          Keep playing
        </button>
        <button type="button" class="button" onClick={onLeave}>
          Abandon run
        </button>
      </footer>
    </Dialog>
  );
}

function TableScreen(props: TableProps & { look: Look }): JSX.Element {
  const { entry, run, look } = props;
  const { world, position } = run;
  const { view } = position;
  const viewport = useViewport();
  const { host, table, playhead } = useTable(run, look, entry.meta.name, viewport);
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const controls = useMemo(() => new Controls(run, refresh), []);
  const layout = useMemo(() => layoutTable(world, view, viewport.size), [view, viewport]);
  const [panel, setPanel] = useState<Panel | null>(null);
  const [narration, setNarration] = useState("");

  useLayoutEffect(() => table?.mark(controls.marks));
  useEffect(
    () =>
      run.subscribe((_, events) =>
        setNarration(events?.flatMap((event) => narrate(world, event) ?? []).join(" ") ?? "Undone."),
      ),
    [],
  );
  useEffect(() => {
    const listening = new AbortController();
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === "Escape" && !document.querySelector("dialog[open]")) controls.cancel();
    };
    window.addEventListener("keydown", onKey, listening);
    window.addEventListener("blur", () => controls.letGo(), listening);
    return () => listening.abort();
  }, []);

  const settled = table !== null && !playhead.isPlaying;
  return (
    <main
      class="table"
      style={themeStyle(look, layout.unit)}
      aria-label={entry.meta.name}
      aria-busy={!settled}
      {...ONE_ACTION_A_PRESS}
      onPointerDownCapture={() => table?.hurry()}
      onContextMenu={(event) => {
        if (!controls.held && !view.choice) return;
        event.preventDefault();
        controls.cancel();
      }}
    >
      <div ref={host} aria-hidden="true" />
      {table && (
        <>
          <Gauges view={view} layout={layout} />
          <CardButtons world={world} position={position} layout={layout} controls={controls} drawn={playhead.slots} />
          <Prompt position={position} layout={layout} controls={controls} />
          <EndTurn
            world={world}
            position={position}
            rect={layout.endTurn}
            onEnd={() => controls.take({ type: "EndTurn" })}
          />
          <PileButtons view={view} layout={layout} onOpen={setPanel} />
          <nav class="table-menu" style={place(layout.menu)} aria-label="Table">
            <button type="button" class="chip" disabled={!position.canUndo} onClick={() => controls.undo()}>
              Undo
            </button>
            <button type="button" class="chip" onClick={() => setPanel("help")}>
              Help
            </button>
            <button type="button" class="chip" onClick={() => setPanel("leave")}>
              Leave
            </button>
          </nav>
        </>
      )}
      <p class="unseen" aria-live="polite">
        {narration}
      </p>
      {panel && <OpenPanel {...props} panel={panel} onClose={() => setPanel(null)} />}
      {settled && view.choice && controls.options.length === 0 && (
        <ChoiceDialog
          key={view.choice}
          look={look}
          choice={view.choice}
          controls={controls}
          canUndo={position.canUndo}
        />
      )}
      {settled && view.status !== "playing" && <Summary {...props} />}
    </main>
  );
}

/** Fetches a world's art, and gives the screen that plays it. */
export async function loadTable(entry: WorldEntry): Promise<(props: TableProps) => JSX.Element> {
  const [look] = await Promise.all([loadLook(entry.world, entry.theme, tablePictures(entry)), fontsLoaded]);
  return (props) => <TableScreen {...props} look={look} />;
}

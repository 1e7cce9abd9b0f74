import { narrate } from "@walkers-wake/engine";
import { type Look, layoutTable, type PileName } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { Help } from "../screens/help.tsx";
import type { SavedRun } from "../storage/saves.ts";
import { CardButtons } from "./card-buttons.tsx";
import { ChoiceDialog } from "./choice-dialog.tsx";
import { Controls } from "./controls.ts";
import { EndTurn } from "./end-turn.tsx";
import { Gauges } from "./gauges.tsx";
import { ONE_ACTION_A_PRESS } from "./guards.ts";
import { LeaveDialog } from "./leave-dialog.tsx";
import { lookOf, themeStyle } from "./look.ts";
import { PileButtons, PileDialog } from "./piles.tsx";
import { place } from "./place.ts";
import { Prompt } from "./prompt.tsx";
import { Summary } from "./summary.tsx";
import { useTable } from "./use-table.ts";
import { useViewport } from "./use-viewport.ts";

type Panel = "help" | "leave" | PileName;

interface TableProps {
  readonly saved: SavedRun;
  readonly look: Look;
}

function OpenPanel({ saved, look, panel, onClose }: TableProps & { panel: Panel; onClose(): void }): JSX.Element {
  const { view } = saved.run.position;
  if (panel === "help") return <Help entry={saved.entry} modifiers={view.modifiers} onClose={onClose} />;
  if (panel === "leave") return <LeaveDialog saved={saved} onClose={onClose} />;
  return <PileDialog look={look} view={view} pile={panel} onClose={onClose} />;
}

function TableScreen(props: TableProps): JSX.Element {
  const { saved, look } = props;
  const { entry, run } = saved;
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
            {saved.slot === "practice" && <span class="chip primary">Practice</span>}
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
      {settled && view.status !== "playing" && <Summary saved={saved} />}
    </main>
  );
}

/** Fetches a world's art, and gives the screen that plays it. */
export async function loadTable(saved: SavedRun): Promise<() => JSX.Element> {
  const look = await lookOf(saved.entry);
  return () => <TableScreen saved={saved} look={look} />;
}

import { narrate } from "@walkers-wake/engine";
import { faceOf, type Layout, type Look, layoutTable } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Run } from "../services/run/run.ts";
import { Chip } from "../ui/chip.tsx";
import { ONE_ACTION_A_PRESS } from "../ui/guards.ts";
import { Ambience } from "./canvas/ambience.tsx";
import { themeStyle } from "./canvas/look.ts";
import { useTable } from "./canvas/use-table.ts";
import { useViewport } from "./canvas/use-viewport.ts";
import { Controls, type Gate, NO_UNDO } from "./controls/controls.ts";
import { useKeys } from "./controls/use-keys.ts";
import { ChoiceDialog } from "./dialogs/choice-dialog.tsx";
import { type MenuProps, type Panel, Panels } from "./dialogs/panels.tsx";
import { RiskDialog } from "./dialogs/risk-dialog.tsx";
import { HintBar } from "./hint/hint-bar.tsx";
import { useHint } from "./hint/use-hint.ts";
import { CardButtons } from "./parts/card-buttons.tsx";
import { EndTurn } from "./parts/end-turn.tsx";
import { Gauges } from "./parts/gauges.tsx";
import { OutcomeTags } from "./parts/outcome-tags.tsx";
import { PileButtons } from "./parts/piles.tsx";
import { place } from "./parts/place.ts";
import { Bar, Prompt } from "./parts/prompt.tsx";
import { tipFor } from "./parts/tips.ts";

interface PlayTableProps {
  readonly entry: WorldEntry;
  readonly run: Run;
  readonly look: Look;
  /** Says what kind of run this is, if it is not an ordinary one. */
  readonly banner?: string;
  /** A lesson holds the player to its moves, and has a place for its text. */
  readonly lesson?: { readonly gate: Gate; text(layout: Layout): JSX.Element };
  menu(props: MenuProps): JSX.Element;
  /** Shown once the run is over and the table has come to rest. */
  ending(): JSX.Element;
  /** Called once, when the first hand is on the screen and before any input can reach it. */
  onShown?(): void;
}

function useNarration(run: Run): string {
  const [narration, setNarration] = useState("");
  useEffect(
    () =>
      run.subscribe(
        (_, events) =>
          events?.length !== 0 &&
          setNarration(events?.flatMap((event) => narrate(run.world, event) ?? []).join(" ") ?? "Undone."),
      ),
    [],
  );
  return narration;
}

/** A table that is played: the canvas, and all the controls over it. */
export function PlayTable(props: PlayTableProps): JSX.Element {
  const { entry, run, look: firstLook, banner, lesson, menu, ending, onShown } = props;
  const { world, position } = run;
  const { view } = position;
  const viewport = useViewport(lesson !== undefined);
  const { host, table, playhead, look } = useTable(run, entry, firstLook, viewport, banner);
  const [, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const controls = useMemo(() => new Controls(run, refresh, lesson?.gate), []);
  const layout = useMemo(() => layoutTable(world, view, viewport.screen), [view, viewport]);
  const [panel, open] = useState<Panel | null>(null);
  const narration = useNarration(run);
  const hint = useHint(controls);
  const ask = lesson ? undefined : hint.ask;
  const advised = [...(hint.advice?.roles.keys() ?? [])];
  useLayoutEffect(() => table?.mark({ ...controls.marks, advised }));
  useLayoutEffect(() => void (table && onShown?.()), [table !== null]);
  useKeys(controls, { open, ask }, table !== null);

  const settled = table !== null && !playhead.isPlaying;
  const isWide = layout.shape === "wide";
  const tip = lesson ? null : tipFor(entry, position, viewport.screen.touch);
  const hintChip = ask && (
    <Chip shortcut="H" onClick={ask}>
      Hint
    </Chip>
  );
  const idle = tip ? (
    <Bar text={[{ text: tip }]} class="remark">
      {!isWide && hintChip}
    </Bar>
  ) : (
    !isWide && hintChip
  );
  const hintBar = hint.status !== "unasked" && <HintBar hint={hint} />;
  return (
    <main
      class={`table ${layout.shape}`}
      style={themeStyle(look, layout.unit)}
      aria-label={entry.meta.name}
      aria-busy={!settled}
      data-art={look === firstLook ? "first" : "whole"}
      {...ONE_ACTION_A_PRESS}
      onPointerDownCapture={() => table?.hurry()}
      onContextMenu={(event) => {
        const target = event.target as HTMLElement;
        if (target.closest("dialog")) return;
        event.preventDefault();
        const card = controls.card(Number(target.dataset.cardId));
        if (card && !controls.held) open({ inspect: faceOf(card) });
        else controls.cancel();
      }}
    >
      <h1 class="unseen">
        {entry.meta.name}, act {view.act + 1}, turn {view.turn}
      </h1>
      <div ref={host} aria-hidden="true" onPointerDown={() => controls.selected !== null && controls.cancel()} />
      <Ambience theme={look.theme} view={view} />
      {table && (
        <>
          {lesson?.text(layout)}
          <Gauges view={view} layout={layout} onPoint={(meaning) => controls.tell(meaning)} />
          <CardButtons
            layout={layout}
            controls={controls}
            hasDiscards={isWide && !viewport.screen.touch}
            advised={hint.advice?.roles}
            drawn={playhead.slots}
          />
          {settled && <OutcomeTags controls={controls} layout={layout} />}
          <Prompt
            layout={layout}
            controls={controls}
            idle={idle}
            hintBar={hintBar}
            onInspect={(inspect) => open({ inspect })}
          />
          <EndTurn controls={controls} rect={layout.endTurn} isAdvised={hint.advice?.actions[0]?.type === "EndTurn"} />
          <PileButtons view={view} layout={layout} onOpen={open} />
          <div
            class="table-menu"
            style={place(layout.undo)}
            onPointerEnter={() => position.canUndo || controls.tell(NO_UNDO)}
            onPointerLeave={({ pointerType }) => pointerType === "touch" || controls.tell(null)}
          >
            <Chip shortcut="U" disabled={!position.canUndo} onClick={() => controls.undo()}>
              Undo
            </Chip>
          </div>
          <nav class="table-menu" style={place(layout.menu)} aria-label="Table">
            {isWide && (
              <>
                {hintChip}
                <Chip shortcut="L" onClick={() => open("log")}>
                  Log
                </Chip>
                <Chip shortcut="?" onClick={() => open("help")}>
                  Help
                </Chip>
              </>
            )}
            <Chip shortcut="M" onClick={() => open("menu")}>
              Menu
            </Chip>
          </nav>
        </>
      )}
      <p class="unseen" role="log" aria-live="polite">
        {narration}
      </p>
      <Panels entry={entry} look={look} position={position} panel={panel} menu={menu} open={open} />
      {settled && view.choice && controls.options.length === 0 && (
        <ChoiceDialog
          key={view.choice}
          look={look}
          choice={view.choice}
          controls={controls}
          hint={lesson ? undefined : hint}
        />
      )}
      {controls.risk && <RiskDialog {...controls.risk} onAnswer={(accepted) => controls.resolveRisk(accepted)} />}
      {settled && view.status !== "playing" && ending()}
    </main>
  );
}

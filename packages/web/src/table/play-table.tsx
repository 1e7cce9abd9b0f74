import { type CardId, narrate } from "@walkers-wake/engine";
import { faceNow, type Layout, type Look, layoutTable } from "@walkers-wake/renderer-pixi";
import type { WorldEntry } from "@walkers-wake/worlds";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Playable, Position } from "../services/run/run.ts";
import { isStill, useSettings } from "../services/settings.ts";
import { spokenTitle } from "../services/text/spoken.ts";
import { ONE_ACTION_A_PRESS } from "../ui/guards.ts";
import { Ambience } from "./canvas/ambience.tsx";
import { themeStyle } from "./canvas/look.ts";
import { useTable } from "./canvas/use-table.ts";
import { useViewport } from "./canvas/use-viewport.ts";
import { Controls, type Gate } from "./controls/controls.ts";
import { marksOf } from "./controls/marks.ts";
import { isApart } from "./controls/move.ts";
import { type Commands, useKeys } from "./controls/use-keys.ts";
import { notesOf } from "./controls/wording.ts";
import { ChoiceDialog } from "./dialogs/choice-dialog.tsx";
import { type MenuProps, type Panel, Panels } from "./dialogs/panels.tsx";
import { RiskDialog } from "./dialogs/risk-dialog.tsx";
import { useHint } from "./hint/use-hint.ts";
import { BossBar } from "./parts/boss-bar.tsx";
import { BarButtons, TableButtons } from "./parts/buttons.tsx";
import { CardButtons } from "./parts/card-buttons.tsx";
import { EndTurn } from "./parts/end-turn.tsx";
import { forecastOf, useShownForecast } from "./parts/forecast.ts";
import { Gauges } from "./parts/gauges.tsx";
import { Notes } from "./parts/notes.tsx";
import { PileButtons } from "./parts/piles.tsx";
import { Prompt } from "./parts/prompt.tsx";
import { NO_TIPS, tipsFor } from "./parts/tips.ts";
import { TrayButtons } from "./parts/tray.tsx";

interface PlayTableProps {
  readonly entry: WorldEntry;
  readonly run: Playable;
  readonly look: Look;
  /** Says what kind of run this is, if it is not an ordinary one. */
  readonly banner?: string;
  /** A lesson holds the player to its moves, says how to make them, and has a place for its text. */
  readonly lesson?: { readonly gate: Gate; how(isTouch: boolean): string | null; text(layout: Layout): JSX.Element };
  /** Takes the place of the table's own advice. */
  readonly advice?: string;
  /** A Journey's Pack, and its own dialog for the offer that is pending. */
  pack?(onClose: () => void): JSX.Element;
  offer?(onSeeTable: () => void): JSX.Element;
  /** Asks for a hint about that offer. */
  onOfferHint?(): void;
  menu(props: MenuProps): JSX.Element;
  /** Shown once the run is over and the table has come to rest. */
  ending(): JSX.Element;
  /** Called once, when the first hand is on the screen and before any input can reach it. */
  onShown?(): void;
}

function useNarration(run: Playable): string {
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
  const { entry, run, look: firstLook, banner, lesson, advice, pack, offer, menu, ending, onShown } = props;
  const { world, position } = run;
  const { view } = position;
  const viewport = useViewport(lesson !== undefined);
  const { host, table, isPlaying, isDealing, drawn, look } = useTable(run, entry, firstLook, viewport, banner);
  const [changes, refresh] = useReducer<number, void>((count) => count + 1, 0);
  const controls = useMemo(() => new Controls(run, refresh, lesson?.gate), []);
  const layout = useMemo(() => layoutTable(world, view, viewport.screen), [view, viewport]);
  const [panel, open] = useState<Panel | null>(null);
  const narration = useNarration(run);
  const hint = useHint(controls);
  const settings = useSettings();
  const [putAside, setPutAside] = useState<Position["view"] | null>(null);
  const apart = view.choice && isApart(view.choice) ? view.choice : null;
  const inspect = (cardId: CardId | undefined): void => {
    const card = controls.card(cardId);
    open(card ? { inspect: faceNow(world, view, card) } : "hand");
  };
  const askOfOffer = (): void => {
    setPutAside(null);
    props.onOfferHint?.();
  };
  const commands: Commands = {
    open,
    endTurn: () => (table?.isDealing === false ? controls.take({ type: "EndTurn" }) : table?.hurry()),
    ask: lesson ? undefined : offer ? askOfOffer : hint.ask,
    showPack: pack && (() => open("pack")),
    inspect: () => inspect(controls.subject?.id),
    showChoice: () => setPutAside(null),
    back() {
      if (hint.status !== "unasked" && !controls.held) hint.dismiss();
      else if (apart) setPutAside(null);
      else controls.cancel();
    },
  };
  const advised = [...(hint.advice?.roles.keys() ?? [])];
  useLayoutEffect(() => table?.mark({ ...marksOf(controls), advised }));
  useLayoutEffect(() => void (table && onShown?.()), [table !== null]);
  useKeys(controls, layout, commands, table !== null);

  const { touch } = viewport.screen;
  const settled = table !== null && !isPlaying;
  // Several renders of each move are only for the canvas's progress, and leave these as they were.
  const inputs = [props, position, layout, changes, hint.status, hint.advice];
  const notes = useMemo(() => {
    const all = notesOf(controls);
    // A note would hide the hint's flag, and the hint says as much.
    if (view.choice) for (const id of advised.flatMap((each) => layout.slots.get(each)?.stack ?? [])) all.delete(id);
    return all;
  }, inputs);
  const forecast = useShownForecast(forecastOf(controls, layout), isPlaying, isDealing);
  const usual = lesson
    ? { ...NO_TIPS, advice: lesson.how(touch) }
    : tipsFor(entry, position, touch, isStill(settings) || settings.speed === "instant");
  const tips = advice ? { ...usual, advice } : usual;
  const onPoint = (meaning: string | null): void => controls.tell(meaning);
  const parts = { layout, controls, commands, hint };
  const style = useMemo(() => themeStyle(look, layout), [look, layout.unit, layout.noteSize]);
  // Preact skips an element that it has rendered before.
  const ambience = useMemo(() => <Ambience look={look} view={view} />, [look, view]);
  const [gauges, stores] = useMemo(
    () => [
      <Gauges {...{ world, view, layout, onPoint }} />,
      <>
        <PileButtons {...{ view, layout }} onOpen={open} />
        <TrayButtons {...{ world, view, layout, onPoint }} onOpen={open} />
      </>,
    ],
    [layout],
  );
  const cards = useMemo(
    () => (
      <CardButtons
        {...{ layout, controls, notes }}
        hasDiscards={layout.shape === "wide" && !touch}
        advised={hint.advice?.roles}
        drawn={drawn}
        onInspect={inspect}
      />
    ),
    inputs,
  );
  const buttons = useMemo(() => <TableButtons {...parts} />, inputs);
  return (
    <main
      class={`table ${layout.shape}`}
      style={style}
      aria-label={entry.meta.name}
      aria-busy={!settled || isDealing}
      data-art={look === firstLook ? "first" : "whole"}
      {...ONE_ACTION_A_PRESS}
      onPointerDownCapture={() => table?.hurry()}
      onContextMenu={(event) => {
        const target = event.target as HTMLElement;
        if (target.closest("dialog")) return;
        event.preventDefault();
        if (target.dataset.cardId && !controls.held) inspect(Number(target.dataset.cardId));
        else controls.cancel();
      }}
      // A click takes no focus, so that no later Enter or Space can repeat it.
      onMouseDown={(event) => (event.target as Element).closest("dialog") ?? event.preventDefault()}
    >
      <h1 class="unseen">{spokenTitle(entry.meta.name, look, view)}</h1>
      <div
        ref={host}
        aria-hidden="true"
        onPointerDown={() => (view.choice ? controls.tell(null) : controls.putDown())}
      />
      {ambience}
      {table && (
        <>
          {lesson?.text(layout)}
          {gauges}
          <BossBar {...{ look, view, layout }} drawn={drawn} />
          {cards}
          {settled && <Notes notes={notes} layout={layout} />}
          <Prompt {...{ layout, controls, notes, forecast, tips, hint }} isEarly={isDealing && isPlaying}>
            {!layout.dock && <BarButtons {...parts} />}
          </Prompt>
          <EndTurn
            {...{ layout, controls, forecast, isDealing }}
            onPress={commands.endTurn}
            isAdvised={hint.advice?.actions[0]?.type === "EndTurn"}
          />
          {stores}
          {buttons}
        </>
      )}
      <p class="unseen" role="log" aria-live="polite">
        {narration}
      </p>
      <Panels entry={entry} look={look} position={position} panel={panel} pack={pack} menu={menu} open={open} />
      {settled && putAside !== view && offer?.(() => setPutAside(view))}
      {settled && apart && !offer && putAside !== view && (
        <ChoiceDialog
          key={apart}
          look={look}
          choice={apart}
          controls={controls}
          hint={lesson ? undefined : hint}
          onSeeTable={() => setPutAside(view)}
        />
      )}
      {controls.risk && <RiskDialog move={controls.risk} onAnswer={(accepted) => controls.resolveRisk(accepted)} />}
      {settled && view.status !== "playing" && ending()}
    </main>
  );
}

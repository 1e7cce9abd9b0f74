import type { CardId, PlayerView, SeenEvent } from "@walkers-wake/engine";
import { faceNow, type Look, layoutTable, NO_MARKS, type Slot } from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../../services/game.ts";
import type { TableEntry } from "../../services/pictures.ts";
import type { Feed } from "../../services/run/feed.ts";
import { accessibleName } from "../../services/text/spoken.ts";
import { Chip } from "../../ui/chip.tsx";
import { Ambience } from "../canvas/ambience.tsx";
import { themeStyle } from "../canvas/look.ts";
import { useTable } from "../canvas/use-table.ts";
import { useViewport } from "../canvas/use-viewport.ts";
import { type MenuProps, type Panel, Panels } from "../dialogs/panels.tsx";
import { BossBar } from "../parts/boss-bar.tsx";
import { Gauges } from "../parts/gauges.tsx";
import { PileButtons } from "../parts/piles.tsx";
import { Place, place } from "../parts/place.tsx";
import { TrayButtons } from "../parts/tray.tsx";
import { type Playback, useAutoStep, useCarriedFocus } from "./playback.ts";
import { Transport } from "./transport.tsx";

interface ReplayTableProps {
  readonly entry: TableEntry;
  readonly look: Look;
  readonly feed: Feed;
  readonly playback: Playback;
  readonly view: PlayerView;
  readonly log: readonly SeenEvent[];
  readonly sentences: readonly string[];
  /** In End turn's place, where there is nothing to take over. */
  readonly ending?: JSX.Element;
  /** What a wide table has beside Menu. */
  readonly chips: ComponentChildren;
  /** Shown once the table has come to rest. */
  readonly atRest?: ComponentChildren;
  readonly children?: ComponentChildren;
  pack?(onClose: () => void): JSX.Element;
  menu(props: MenuProps): JSX.Element;
  takeOver(): void;
  /** Without this, Leave goes to the screen before. */
  onLeave?(): void;
}

/** A table that is watched: a run's, or one world's of a Journey. */
export function ReplayTable(props: ReplayTableProps): JSX.Element {
  const { entry, look: firstLook, feed, playback, view, log, sentences, ending, chips, atRest, pack, menu } = props;
  const { navigation } = useGame();
  const { world } = entry;
  const viewport = useViewport();
  const { host, table, isPlaying, drawn, look } = useTable(feed, entry, firstLook, viewport);
  const [focus, setFocus] = useState<CardId | null>(null);
  const [panel, setPanel] = useState<Panel | null>(null);
  const layout = layoutTable(world, view, viewport.screen);
  const isBusy = !table || isPlaying;

  useLayoutEffect(() => table?.mark({ ...NO_MARKS, focus }), [table, focus]);
  useLayoutEffect(() => playback.onHurry(() => table?.hurry()), [table]);
  useAutoStep(playback, isBusy || panel !== null);
  useCarriedFocus(playback);

  const takeOver = (): void => {
    playback.pause();
    props.takeOver();
  };
  return (
    <main
      class={`table replay ${layout.shape}`}
      style={themeStyle(look, layout)}
      aria-label={`Replay of ${entry.meta.name}`}
      aria-busy={isBusy}
      data-art={look === firstLook ? "first" : "whole"}
    >
      <h1 class="unseen">Replay of {entry.meta.name}</h1>
      <div ref={host} aria-hidden="true" />
      {!table && <p class="notice">Replay</p>}
      <Ambience look={look} view={view} />
      <Gauges world={world} view={view} layout={layout} />
      <BossBar {...{ look, view, layout }} drawn={drawn} />
      <section aria-label="Hand">
        {view.hand.map((card) => (
          <button
            key={card.id}
            type="button"
            class="hit usable"
            onClick={() => setPanel({ inspect: faceNow(world, view, card) })}
            data-card={card.templateId ?? undefined}
            data-card-id={card.id}
            aria-label={accessibleName(world, view, card)}
            style={place((layout.slots.get(card.id) as Slot).rect)}
            onPointerEnter={() => setFocus(card.id)}
            onPointerLeave={() => setFocus(null)}
          />
        ))}
      </section>
      <PileButtons {...{ view, layout }} onOpen={setPanel} />
      <TrayButtons {...{ world, view, layout }} onOpen={setPanel} />
      <Transport {...{ playback, layout, sentences }} />
      <div class="end-turn-place" style={place(layout.endTurn)}>
        <div class="end-turn">
          {ending ?? (
            <>
              <button type="button" disabled={view.status !== "playing"} aria-describedby="practice" onClick={takeOver}>
                Take over
              </button>
              <p id="practice">{layout.dock ? "As practice" : "Practice: earns nothing"}</p>
            </>
          )}
        </div>
      </div>
      <Place rect={layout.undo}>
        <Chip onClick={props.onLeave ?? (() => navigation.back())}>Leave</Chip>
      </Place>
      <nav class="table-menu" style={place(layout.menu)} aria-label="Replay">
        {layout.shape === "wide" && pack && <Chip onClick={() => setPanel("pack")}>Pack</Chip>}
        {layout.shape === "wide" && chips}
        <Chip onClick={() => setPanel("menu")}>Menu</Chip>
      </nav>
      <Panels {...{ entry, look, panel, pack, menu }} position={{ view, log }} open={setPanel} />
      {!isBusy && atRest}
      {props.children}
    </main>
  );
}

import type { CardId } from "@walkers-wake/engine";
import { faceNow, type Look, layoutTable, NO_MARKS, type Slot } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Game, useGame } from "../../services/game.ts";
import { Reel } from "../../services/replay/reel.ts";
import { countIn, placeOfRecording } from "../../services/route/address.ts";
import type { PastRun } from "../../services/route/source.ts";
import { Ambience } from "../../table/canvas/ambience.tsx";
import { firstLookOf, themeStyle } from "../../table/canvas/look.ts";
import { accessibleName } from "../../table/canvas/spoken.ts";
import { useTable } from "../../table/canvas/use-table.ts";
import { useViewport } from "../../table/canvas/use-viewport.ts";
import { MenuDialog } from "../../table/dialogs/menu-dialog.tsx";
import { type Panel, Panels } from "../../table/dialogs/panels.tsx";
import { Gauges } from "../../table/parts/gauges.tsx";
import { PileButtons } from "../../table/parts/piles.tsx";
import { Place, place } from "../../table/parts/place.tsx";
import { TrayButtons } from "../../table/parts/tray.tsx";
import { Chip } from "../../ui/chip.tsx";
import { PostMortemButton, ShareButton } from "../../ui/past-run.tsx";
import { useTitle } from "../../ui/use-title.ts";
import { useTakeOver } from "./take-over.tsx";
import { Transport } from "./transport.tsx";

/** How long a move rests before the next is played, in milliseconds. */
const REST = 550;

function ReplayScreen({
  source,
  entry,
  recording,
  look: firstLook,
  reel,
}: PastRun & { look: Look; reel: Reel }): JSX.Element {
  const { navigation } = useGame();
  const { world } = entry;
  const viewport = useViewport();
  const { host, table, playhead, look } = useTable(reel, entry, firstLook, viewport);
  const [index, setIndex] = useState(reel.index);
  const [playing, setPlaying] = useState(false);
  const [focus, setFocus] = useState<CardId | null>(null);
  const [panel, setPanel] = useState<Panel | null>(null);
  const { takeOver, question } = useTakeOver(entry, reel);
  const { view } = reel.move;
  const layout = layoutTable(world, view, viewport.screen);
  const isRunning = playing && !reel.isAtEnd;

  useTitle(`Replay · ${entry.meta.name}`);
  useLayoutEffect(() => navigation.amend(placeOfRecording("replay", source, index)), [index]);
  useLayoutEffect(() => reel.subscribe(() => setIndex(reel.index)), []);
  useLayoutEffect(() => table?.mark({ ...NO_MARKS, focus }), [table, focus]);
  useEffect(() => {
    if (!isRunning || playhead.isPlaying || panel) return;
    const timer = setTimeout(() => reel.step(), REST);
    return () => clearTimeout(timer);
  }, [isRunning, playhead.isPlaying, panel, index]);

  const byHand = (move: () => void): void => {
    setPlaying(false);
    table?.hurry();
    move();
  };
  const togglePlay = (): void => {
    if (reel.isAtEnd) reel.seek(0);
    setPlaying(!isRunning);
  };
  const log = recording.story.log.slice(0, reel.move.logLength);
  const share = { entry, recording, onOpen: () => setPlaying(false) };
  return (
    <main
      class={`table replay ${layout.shape}`}
      style={themeStyle(look, layout)}
      aria-label={`Replay of ${entry.meta.name}`}
      aria-busy={!table || playhead.isPlaying}
      data-art={look === firstLook ? "first" : "whole"}
    >
      <h1 class="unseen">Replay of {entry.meta.name}</h1>
      <div ref={host} aria-hidden="true" />
      <Ambience look={look} view={view} />
      <Gauges world={world} view={view} layout={layout} />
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
      <PileButtons {...{ world, view, layout }} onOpen={setPanel} />
      <TrayButtons {...{ world, view, layout }} onOpen={setPanel} />
      <Transport
        {...{ world, reel, layout, isRunning }}
        seed={recording.story.info.seed}
        onSeek={(move) => byHand(() => reel.seek(move))}
        onStep={() => byHand(() => reel.step())}
        onToggle={togglePlay}
      />
      <div class="end-turn-place" style={place(layout.endTurn)}>
        <div class="end-turn">
          <button
            type="button"
            disabled={view.status !== "playing"}
            aria-describedby="practice"
            onClick={() => byHand(takeOver)}
          >
            Take over
          </button>
          <p id="practice">{layout.dock ? "As practice" : "Practice: earns nothing"}</p>
        </div>
      </div>
      <Place rect={layout.undo}>
        <Chip onClick={() => navigation.back()}>Leave</Chip>
      </Place>
      <nav class="table-menu" style={place(layout.menu)} aria-label="Replay">
        {layout.shape === "wide" && <ShareButton {...share} look="chip" />}
        <Chip onClick={() => setPanel("menu")}>Menu</Chip>
      </nav>
      <Panels
        entry={entry}
        look={look}
        position={{ view, log }}
        panel={panel}
        open={setPanel}
        menu={(props) => (
          <MenuDialog title="Replay" resume="Keep watching" {...props}>
            <PostMortemButton source={source} />
            <ShareButton {...share} />
          </MenuDialog>
        )}
      />
      {question}
    </main>
  );
}

export async function loadReplay(past: PastRun, { navigation }: Game): Promise<() => JSX.Element> {
  const reel = new Reel(past.entry.world, past.recording.story);
  reel.seek(countIn(new URLSearchParams(navigation.visit.search), "move"));
  const look = await firstLookOf(past.entry, reel.move.view);
  return () => <ReplayScreen {...past} look={look} reel={reel} />;
}

import { type CardId, narrate } from "@walkers-wake/engine";
import { type Look, layoutTable, NO_MARKS, type PileName, type Slot } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useGame } from "../game.ts";
import { accessibleName } from "../table/card-buttons.tsx";
import { Gauges } from "../table/gauges.tsx";
import { lookOf, themeStyle } from "../table/look.ts";
import { PileButtons, PileDialog } from "../table/piles.tsx";
import { place } from "../table/place.ts";
import { useTable } from "../table/use-table.ts";
import { useViewport } from "../table/use-viewport.ts";
import { Reel } from "./reel.ts";
import { type ReplayProps, ShareDialog } from "./share.tsx";

/** How long a move rests before the next is played, in milliseconds. */
const REST = 550;

function ReplayScreen({ entry, recording, look, reel }: ReplayProps & { look: Look; reel: Reel }): JSX.Element {
  const game = useGame();
  const { world } = entry;
  const viewport = useViewport();
  const { host, table, playhead } = useTable(reel, look, entry.meta.name, viewport);
  const [index, setIndex] = useState(reel.index);
  const [playing, setPlaying] = useState(false);
  const [focus, setFocus] = useState<CardId | null>(null);
  const [panel, setPanel] = useState<PileName | "share" | null>(null);
  const { view, events } = reel.move;
  const layout = layoutTable(world, view, viewport.size);
  const isRunning = playing && !reel.isAtEnd;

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
  const lines = events.flatMap((event) => narrate(world, event) ?? []);
  const caption =
    index === 0
      ? `Replay of seed ${recording.story.info.seed}.`
      : (lines.length > 4 ? [...lines.slice(0, 2), "…", lines.at(-1)] : lines).join(" ");
  const captionRect = { ...layout.prompt, y: layout.prompt.y - layout.unit * 42 };
  return (
    <main
      class="table"
      style={themeStyle(look, layout.unit)}
      aria-label={`Replay of ${entry.meta.name}`}
      aria-busy={!table || playhead.isPlaying}
    >
      <div ref={host} aria-hidden="true" />
      <Gauges view={view} layout={layout} />
      <section aria-label="Hand">
        {view.hand.map((card) => (
          <div
            key={card.id}
            role="img"
            data-card={card.templateId ?? undefined}
            data-card-id={card.id}
            aria-label={accessibleName(world, card)}
            style={place((layout.slots.get(card.id) as Slot).exposed)}
            onPointerEnter={() => setFocus(card.id)}
            onPointerLeave={() => setFocus(null)}
          />
        ))}
      </section>
      <PileButtons view={view} layout={layout} onOpen={setPanel} />
      <div class="prompt" role="status" style={place(captionRect)}>
        <p class="caption">{caption}</p>
      </div>
      <div class="prompt" style={place({ ...layout.prompt, y: layout.prompt.y + layout.unit * 4 })}>
        <div class="prompt-bar transport">
          <button type="button" class="chip" disabled={index === 0} onClick={() => byHand(() => reel.seek(index - 1))}>
            Step back
          </button>
          <button type="button" class="chip primary" onClick={togglePlay}>
            {isRunning ? "Pause" : "Play"}
          </button>
          <button type="button" class="chip" disabled={reel.isAtEnd} onClick={() => byHand(() => reel.step())}>
            Step
          </button>
          <input
            type="range"
            aria-label="Move"
            min={0}
            max={reel.moves.length - 1}
            value={index}
            onInput={({ currentTarget: { valueAsNumber } }) => byHand(() => reel.seek(valueAsNumber))}
          />
          <span class="kicker">
            {index} / {reel.moves.length - 1}
          </span>
        </div>
      </div>
      <div class="end-turn" style={place(layout.endTurn)}>
        <button
          type="button"
          disabled={view.status !== "playing"}
          aria-describedby="practice"
          onClick={() => game.resume(game.saves.begin("practice", entry, reel.takeOver()))}
        >
          Take over
        </button>
        <p id="practice">Practice: earns nothing</p>
      </div>
      <nav class="table-menu" style={place(layout.menu)} aria-label="Replay">
        <button type="button" class="chip" onClick={() => setPanel("share")}>
          Share
        </button>
        <button type="button" class="chip" onClick={() => game.go("chronicle")}>
          Leave
        </button>
      </nav>
      {panel === "share" && <ShareDialog entry={entry} recording={recording} onClose={() => setPanel(null)} />}
      {panel && panel !== "share" && <PileDialog look={look} view={view} pile={panel} onClose={() => setPanel(null)} />}
    </main>
  );
}

export async function loadReplay({ entry, recording }: ReplayProps): Promise<() => JSX.Element> {
  const reel = new Reel(entry.world, recording.story);
  const look = await lookOf(entry);
  return () => <ReplayScreen entry={entry} recording={recording} look={look} reel={reel} />;
}

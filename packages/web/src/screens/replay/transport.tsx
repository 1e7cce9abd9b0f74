import { narrate, type World } from "@walkers-wake/engine";
import { fitsIn, type Layout, LEGIBLE, type Size } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import type { Reel } from "../../services/replay/reel.ts";
import { Place, place } from "../../table/parts/place.tsx";
import { useFit } from "../../table/parts/use-fit.ts";

/** The height of the slider's row, and the width of the buttons and slider on a wide table, in pixels. */
const [SLIDER, WIDE_CONTROLS] = [46, 380];

interface TransportProps {
  readonly world: World;
  readonly reel: Reel;
  readonly seed: string;
  readonly layout: Layout;
  readonly isRunning: boolean;
  onSeek(index: number): void;
  onStep(): void;
  onToggle(): void;
}

/** As many of a move's first sentences as there is room for. The log has them all. */
function captionOf(sentences: readonly string[], room: Size): string | undefined {
  const beginnings = sentences.map((_, cut) => sentences.slice(0, sentences.length - cut).join(" "));
  return beginnings.find((text) => fitsIn([{ text }], room, LEGIBLE + 2));
}

/** The controls that move through a replay, and what its last move did. */
export function Transport({
  world,
  reel,
  seed,
  layout,
  isRunning,
  onSeek,
  onStep,
  onToggle,
}: TransportProps): JSX.Element {
  const { index, moves, move } = reel;
  const { dock, prompt, noteSize } = layout;
  const sentences =
    index === 0 ? [`Replay of seed ${seed}.`] : move.events.flatMap((event) => narrate(world, event) ?? []);
  const caption = captionOf(
    sentences,
    dock
      ? { width: prompt.width - 16, height: prompt.height - SLIDER - 8 }
      : { width: prompt.width - (WIDE_CONTROLS * noteSize) / 12, height: prompt.height - 10 },
  );
  const back = (
    <button type="button" class="chip" aria-label="Step back" disabled={index === 0} onClick={() => onSeek(index - 1)}>
      ‹ Back
    </button>
  );
  const step = (
    <button type="button" class="chip" aria-label="Step" disabled={reel.isAtEnd} onClick={onStep}>
      Step ›
    </button>
  );
  const toggle = (
    <button type="button" class="chip primary" onClick={onToggle}>
      {isRunning ? "Pause" : "Play"}
    </button>
  );
  return (
    <>
      <p class="unseen" role="status">
        {sentences.join(" ")}
      </p>
      <div class="prompt" style={place(prompt)}>
        <div class="prompt-bar transport">
          <div ref={useFit<HTMLDivElement>(layout)} class="prompt-text" aria-hidden="true">
            <p>{caption}</p>
          </div>
          {!dock && [back, toggle, step]}
          <label class="seek kicker">
            <input
              type="range"
              aria-label="Move"
              min={0}
              max={moves.length - 1}
              value={index}
              onInput={({ currentTarget }) => onSeek(currentTarget.valueAsNumber)}
            />
            {index} / {moves.length - 1}
          </label>
        </div>
      </div>
      {dock && (
        <>
          <Place rect={dock.hint}>{back}</Place>
          <Place rect={dock.inspect}>{step}</Place>
          <Place rect={dock.confirm}>{toggle}</Place>
        </>
      )}
    </>
  );
}

import { fitsIn, type Layout, LEGIBLE, type Size } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { Place, place } from "../parts/place.tsx";
import { useFit } from "../parts/use-fit.ts";
import { Seek, steppers } from "./controls.tsx";
import type { Playback } from "./playback.ts";

/** The height of the slider's row, and the width of the buttons and slider on a wide table, in pixels. */
const [SLIDER, WIDE_CONTROLS] = [46, 380];

interface TransportProps {
  readonly playback: Playback;
  readonly layout: Layout;
  /** What the last move did. */
  readonly sentences: readonly string[];
}

/** As many of a move's first sentences as there is room for. The log has them all. */
function captionOf(sentences: readonly string[], room: Size): string | undefined {
  const beginnings = sentences.map((_, cut) => sentences.slice(0, sentences.length - cut).join(" "));
  return beginnings.find((text) => fitsIn([{ text }], room, LEGIBLE + 2));
}

/** The controls that move through a replay, and what its last move did. */
export function Transport({ playback, layout, sentences }: TransportProps): JSX.Element {
  const { dock, prompt, noteSize } = layout;
  const caption = captionOf(
    sentences,
    dock
      ? { width: prompt.width - 16, height: prompt.height - SLIDER - 8 }
      : { width: prompt.width - (WIDE_CONTROLS * noteSize) / 12, height: prompt.height - 10 },
  );
  const [back, toggle, step] = steppers(playback);
  return (
    <>
      <div class="prompt" style={place(prompt)}>
        <div class="prompt-bar transport">
          <div ref={useFit<HTMLDivElement>(layout)} class="prompt-text" aria-hidden="true">
            <p>{caption}</p>
          </div>
          {!dock && [back, toggle, step]}
          <Seek playback={playback} />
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

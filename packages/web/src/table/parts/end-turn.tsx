import { previewPhrases } from "@walkers-wake/engine";
import type { Rect } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { Key } from "../../ui/chip.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { place } from "./place.ts";

export function EndTurn({
  controls,
  rect,
  isAdvised,
}: {
  controls: Controls;
  rect: Rect;
  isAdvised: boolean;
}): JSX.Element {
  const foreseen = controls.run.position.available.canEndTurn ? controls.foresight.of({ type: "EndTurn" }) : null;
  const phrases = foreseen ? previewPhrases(foreseen) : [];
  return (
    <div class="end-turn-place" style={place(rect)}>
      <div class={`end-turn ${foreseen && foreseen.loses !== "never" ? "fatal" : ""} ${isAdvised ? "advised" : ""}`}>
        <button
          type="button"
          disabled={!foreseen}
          aria-describedby="forecast"
          aria-keyshortcuts="E"
          onClick={() => controls.take({ type: "EndTurn" })}
        >
          End turn
          <Key name="E" />
        </button>
        <p id="forecast">
          <span>
            {foreseen && phrases.length === 0 && "No harm"}
            {phrases.map((phrase, place) => (
              <span key={place} class="phrase">
                <RichText spans={phrase} />
                {place < phrases.length - 1 && ", "}
              </span>
            ))}
          </span>
        </p>
      </div>
    </div>
  );
}

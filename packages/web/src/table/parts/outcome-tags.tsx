import { previewText } from "@walkers-wake/engine";
import type { Layout, Slot } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { place } from "./place.ts";

export function outcomeId(cardId: number): string {
  return `outcome-${cardId}`;
}

/** Over each hazard that could be hit, what the hit would do. */
export function OutcomeTags({ controls, layout }: { controls: Controls; layout: Layout }): JSX.Element {
  return (
    <>
      {[...controls.outcomes].map(([cardId, foreseen]) => {
        const { rect, exposed } = layout.slots.get(cardId) as Slot;
        const mood = foreseen.loses !== "never" ? "fatal" : foreseen.hit?.short === 0 ? "clears" : "";
        return (
          <div
            key={cardId}
            class={`outcome-place ${rect.width > rect.height ? "on-strip" : ""}`}
            style={place(exposed)}
          >
            <p id={outcomeId(cardId)} class={`outcome-tag ${mood}`}>
              <RichText spans={previewText(foreseen)} />
            </p>
          </div>
        );
      })}
    </>
  );
}

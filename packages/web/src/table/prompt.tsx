import { choicePrompt } from "@walkers-wake/engine";
import type { Layout } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import type { Position } from "../run/run.ts";
import { RichText } from "../ui/rich-text.tsx";
import type { Controls } from "./controls.ts";
import { place } from "./place.ts";

interface PromptProps {
  readonly position: Position;
  readonly layout: Layout;
  readonly controls: Controls;
}

function Question({ position: { view, canUndo }, controls }: Omit<PromptProps, "layout">): JSX.Element | null {
  const { choice } = view;
  if (!choice || controls.options.length === 0) return null;
  const { picked } = controls;
  return (
    <div class={`prompt-bar ${controls.hint ? "nudged" : ""}`}>
      <p>
        <RichText spans={choicePrompt(choice)} />
      </p>
      {(choice.min !== 1 || choice.max !== 1) && (
        <button
          type="button"
          class="chip primary"
          disabled={picked.length < choice.min}
          onClick={() => controls.answer(picked)}
        >
          {picked.length === 0 && choice.min === 0 ? "Skip" : `Confirm ${picked.length} of ${choice.max}`}
        </button>
      )}
      {canUndo && (
        <button type="button" class="chip" onClick={() => controls.cancel()}>
          Cancel
        </button>
      )}
    </div>
  );
}

function hintOf({ position: { view, available }, controls: { held, hint } }: PromptProps): string | null {
  if (held) return `Drop it ${held.aims.length > 0 ? "on a lit card" : "above your hand"} to play it, or put it back.`;
  if (available.question) return null;
  if (hint || view.turn > 1 || view.playsThisTurn > 0) return hint;
  return "Click or drag a card to deal Progress. Clear a hazard by reaching its cost this turn.";
}

/** The line between the two rows: what the game is asking, or why something did not work. */
export function Prompt(props: PromptProps): JSX.Element {
  const hint = hintOf(props);
  return (
    <div class="prompt" role="status" style={place(props.layout.prompt)}>
      <Question {...props} />
      {hint && <p class="prompt-bar hint">{hint}</p>}
    </div>
  );
}

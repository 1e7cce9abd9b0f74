import { type Choice, choicePrompt, formatLine, nameOf, type SeenCard } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shortcutOf } from "../../services/input/keys.ts";
import { Dialog } from "../../ui/dialog.tsx";
import type { Controls } from "../controls/controls.ts";
import { HintLine } from "../hint/hint-line.tsx";
import { advisedPicks, type Hint } from "../hint/use-hint.ts";
import { type Exhibit, Gallery } from "./gallery.tsx";
import { InspectDialog } from "./inspect-dialog.tsx";

interface OfferDialogProps {
  readonly look: Look;
  readonly choice: Choice<SeenCard>;
  readonly controls: Controls;
  readonly hint?: Hint;
  /** Puts the offer aside, unanswered. */
  onSeeTable(): void;
}

/** A boon's cards, which are the only options that are not on the table. */
export function OfferDialog({ look, choice, controls, hint, onSeeTable }: OfferDialogProps): JSX.Element {
  const { offer = [], min, max, cause } = choice;
  const { picked } = controls;
  const [inspected, setInspected] = useState<string | null>(null);
  const cancel = controls.run.position.canUndo ? () => controls.undo() : undefined;
  const exhibits = offer.map(
    (face, place): Exhibit => ({
      face,
      frame: (picture) => (
        <button
          type="button"
          class={`option ${hint && advisedPicks(hint).includes(place) ? "advised" : ""}`}
          aria-pressed={max > 1 ? picked.includes(place) : undefined}
          onClick={() => (max > 1 ? controls.toggle(place) : controls.answer([place]))}
          onKeyDown={(event) => shortcutOf(event) === "i" && setInspected(face)}
          onContextMenu={(event) => {
            event.preventDefault();
            setInspected(face);
          }}
        >
          {picture}
        </button>
      ),
      caption: (
        <button type="button" class="chip" aria-label={`Inspect ${face}`} onClick={() => setInspected(face)}>
          Inspect
        </button>
      ),
    }),
  );
  const button = (label: string, onClick: () => void, look = ""): JSX.Element => (
    <button type="button" class={`button ${look}`} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Dialog
      title={formatLine(choicePrompt(controls.run.world, choice))}
      kicker={"card" in cause ? nameOf(cause.card) : undefined}
      class="choice gallery"
      onClose={cancel}
    >
      <Gallery look={look} exhibits={exhibits} widest={220} />
      <p aria-live="polite">{hint && hint.status !== "unasked" && <HintLine hint={hint} />}</p>
      <footer>
        {picked.length > 0
          ? button(`Take ${picked.length}`, () => controls.answer(picked), "primary")
          : min === 0 && button("Take nothing", () => controls.answer([]))}
        {button("See table", onSeeTable)}
        {hint && button("Hint", hint.ask)}
        {cancel && button("Cancel", cancel)}
      </footer>
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </Dialog>
  );
}

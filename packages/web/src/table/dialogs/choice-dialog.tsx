import { askerOf, type Choice, choicePrompt, formatLine, type Line, line, type SeenCard } from "@walkers-wake/engine";
import { faceNow, type Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { describe } from "../controls/wording.ts";
import { HintLine } from "../hint/hint-line.tsx";
import { advisedPicks, type Hint } from "../hint/use-hint.ts";
import { Branches } from "../parts/branches.tsx";
import { type AnyPile, contentsOf } from "../parts/piles.tsx";
import { BranchNotes } from "./branch-notes.tsx";
import { ChoiceCards } from "./choice-cards.tsx";

interface ChoiceDialogProps {
  readonly look: Look;
  readonly choice: Choice<SeenCard>;
  readonly controls: Controls;
  readonly hint?: Hint;
  /** Puts the choice aside, unanswered. */
  onSeeTable(): void;
}

/** What the picks from a pile would do, or else the card that is pointed at. */
function outcomeOf(controls: Controls, choice: Choice<SeenCard>, pointed: number | null): Line {
  const picks = controls.picked.length === 0 && pointed !== null ? [pointed] : controls.picked;
  if (picks.length < Math.max(1, choice.min)) return [];
  const outcome = describe(controls, controls.answering(picks));
  return line`This ${outcome.length > 0 ? line`choice: ${outcome}` : "changes nothing"}.`;
}

/** A choice whose options are not on the table: a boon's cards, a pile's, or the branches of an event. */
export function ChoiceDialog({ look, choice, controls, hint, onSeeTable }: ChoiceDialogProps): JSX.Element {
  const { kind, min, max, cause } = choice;
  const { picked, run } = controls;
  const [pointed, onPoint] = useState<number | null>(null);
  const cancel = run.position.canUndo ? () => controls.undo() : undefined;
  const advised = hint ? advisedPicks(hint) : [];
  const button = (label: string, onClick: () => void, look = "", disabled = false): JSX.Element => (
    <button type="button" class={`button ${look}`} disabled={disabled} onClick={onClick}>
      {label}
    </button>
  );
  const answer = (): void => controls.answer(picked);
  const isSkipped = picked.length === 0 && min === 0;
  const prompt = formatLine(choicePrompt(run.world, choice));
  const flavour =
    "card" in cause && kind === "branch" && faceNow(run.world, run.position.view, cause.card).template.flavour;
  return (
    <Dialog
      title={kind === "pile" ? contentsOf(run.world, run.position.view, choice.pile as AnyPile).title : prompt}
      kicker={askerOf(choice)}
      class={`choice ${kind === "branch" ? "either" : "gallery"} ${kind === "pile" ? "picking" : ""}`}
      onClose={cancel}
    >
      {flavour && <p class="flavour">{flavour}</p>}
      {kind === "pile" && (
        <p class="choice-task">
          <RichText spans={choicePrompt(run.world, choice)} />
        </p>
      )}
      {kind === "branch" ? (
        <>
          <Branches {...{ controls, advised }} />
          <BranchNotes {...{ look, choice, controls }} />
        </>
      ) : (
        <ChoiceCards {...{ look, choice, controls, advised, onPoint }} />
      )}
      <p aria-live="polite" class={kind === "pile" ? "choice-outcome" : undefined}>
        {hint && hint.status !== "unasked" && picked.length === 0 ? (
          <HintLine hint={hint} />
        ) : (
          kind === "pile" && <RichText spans={outcomeOf(controls, choice, pointed)} />
        )}
      </p>
      <footer>
        {kind === "boon" &&
          (isSkipped
            ? button("Take nothing", answer)
            : picked.length > 0 && button(`Take ${picked.length}`, answer, "primary"))}
        {kind === "pile" &&
          (isSkipped
            ? button("Skip", answer)
            : button(`Confirm ${picked.length} of ${max}`, answer, "primary", picked.length < min))}
        {button("See table", onSeeTable)}
        {hint && button("Hint", hint.ask)}
        {cancel && button("Cancel", cancel)}
      </footer>
    </Dialog>
  );
}

import { branchText, type Choice, choicePrompt, formatLine, nameOf, type SeenCard } from "@walkers-wake/engine";
import type { Look } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { Dialog } from "../../ui/dialog.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import { CardPicture, fittingWidth } from "../canvas/card-picture.tsx";
import type { Controls } from "../controls/controls.ts";
import { HintBar } from "../hint/hint-bar.tsx";
import type { Hint } from "../hint/use-hint.ts";
import { describe } from "../parts/prompt.tsx";

interface ChoiceDialogProps {
  readonly look: Look;
  readonly choice: Choice<SeenCard>;
  readonly controls: Controls;
  readonly hint?: Hint;
}

function advised(hint: Hint | undefined, option: number): string {
  const [action] = hint?.advice?.actions ?? [];
  return action?.type === "Choose" && action.picks.includes(option) ? "advised" : "";
}

function Branches({ look, choice, controls, hint }: ChoiceDialogProps): JSX.Element {
  return (
    <div class="options">
      {choice.options.map((branch) => {
        const text = branchText(look.world, choice, branch);
        const named = text.find((span) => span.card)?.card;
        return (
          <button
            key={branch}
            type="button"
            class={`option branch ${advised(hint, branch)}`}
            onClick={() => controls.answer([branch])}
          >
            {named && <CardPicture look={look} face={named} width={fittingWidth(190)} />}
            <span>
              <RichText spans={text} />
            </span>
            <small>
              <RichText spans={describe(controls, { type: "Choose", picks: [branch] })} />
            </small>
          </button>
        );
      })}
    </div>
  );
}

function Offer({ look, choice: { offer = [], max }, controls, hint }: ChoiceDialogProps): JSX.Element {
  return (
    <div class="options">
      {offer.map((templateId, place) => (
        <button
          key={templateId}
          type="button"
          class={`option ${advised(hint, place)}`}
          aria-pressed={max > 1 ? controls.picked.includes(place) : undefined}
          onClick={() => (max > 1 ? controls.toggle(place) : controls.answer([place]))}
        >
          <CardPicture look={look} face={templateId} width={fittingWidth(220)} />
        </button>
      ))}
    </div>
  );
}

/** The choices whose options are not on the table: a modal's branches, and a boon's offer. */
export function ChoiceDialog(props: ChoiceDialogProps): JSX.Element {
  const { choice, controls, hint } = props;
  const { canUndo } = controls.run.position;
  const { picked } = controls;
  const cancel = canUndo ? () => controls.cancel() : undefined;
  return (
    <Dialog
      title={formatLine(choicePrompt(choice))}
      kicker={"card" in choice.cause ? nameOf(choice.cause.card) : undefined}
      class="choice"
      onClose={cancel}
    >
      {choice.offer ? <Offer {...props} /> : <Branches {...props} />}
      <div aria-live="polite">{hint && hint.status !== "unasked" && <HintBar hint={hint} />}</div>
      <footer>
        {picked.length > 0 && (
          <button type="button" class="button primary" onClick={() => controls.answer(picked)}>
            Take {picked.length}
          </button>
        )}
        {choice.min === 0 && (
          <button type="button" class="button" onClick={() => controls.answer([])}>
            Take nothing
          </button>
        )}
        {hint && (
          <button type="button" class="button" onClick={hint.ask}>
            Hint
          </button>
        )}
        {cancel && (
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </footer>
    </Dialog>
  );
}

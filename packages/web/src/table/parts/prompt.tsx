import {
  type Action,
  choicePrompt,
  joinLines,
  type Line,
  line,
  nameOf,
  previewText,
  type SeenCard,
} from "@walkers-wake/engine";
import { type Face, faceOf, isHazard, type Layout } from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, JSX } from "preact";
import { Chip } from "../../ui/chip.tsx";
import { RichText } from "../../ui/rich-text.tsx";
import type { Controls } from "../controls/controls.ts";
import { place } from "./place.ts";

interface PromptProps {
  readonly layout: Layout;
  readonly controls: Controls;
  /** What stands here while there is nothing else to say. */
  readonly idle: ComponentChildren;
  /** A hint that was asked for. It gives way to what the player has begun since. */
  readonly hintBar: ComponentChildren;
  onInspect(face: Face): void;
}

export function Bar({
  text,
  class: variant = "",
  children,
}: {
  text: Line;
  class?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`prompt-bar ${variant}`}>
      <p>
        <RichText spans={text} />
      </p>
      {children}
    </div>
  );
}

/** What an action would do, or why it cannot be done. */
export function describe(controls: Controls, action: Action): Line {
  const why = controls.explain(action);
  const foreseen = why === null ? controls.foresight.of(action) : null;
  if (!foreseen) return line`${why ?? "What follows depends on what you cannot see."}`;
  const card = "cardId" in action ? controls.card(action.cardId) : undefined;
  const subject = card ? `${action.type === "DiscardHazard" ? "Discard " : ""}${nameOf(card)}` : "Result";
  const asks = foreseen.asks && choicePrompt(foreseen.asks);
  const parts = [previewText(foreseen), asks ?? []].filter((part) => part.length > 0);
  const nothing = action.type === "DiscardHazard" ? "no penalty" : "nothing happens";
  return line`${subject}: ${parts.length > 0 ? joinLines(parts, ". ") : nothing}`;
}

function Question({ controls }: PromptProps): JSX.Element | null {
  const { view, canUndo } = controls.run.position;
  const { choice } = view;
  const { picked, hint, pointed, options } = controls;
  if (!choice || options.length === 0) return null;
  const isSingle = choice.min === 1 && choice.max === 1;
  const picks = isSingle ? options.filter((id) => id === pointed?.cardId) : picked;
  const isForeseen = picks.length >= Math.max(1, choice.min) && !controls.outcomes.has(picks[0] as number);
  const then = isForeseen ? line`. ${describe(controls, { type: "Choose", picks })}` : [];
  return (
    <Bar text={hint ? line`${hint}` : line`${choicePrompt(choice)}${then}`} class={hint ? "nudged" : ""}>
      {!isSingle && (
        <Chip primary shortcut="C" disabled={picked.length < choice.min} onClick={() => controls.answer(picked)}>
          {picked.length === 0 && choice.min === 0 ? "Skip" : `Confirm ${picked.length} of ${choice.max}`}
        </Chip>
      )}
      {canUndo && (
        <Chip shortcut="Esc" onClick={() => controls.cancel()}>
          Cancel
        </Chip>
      )}
    </Bar>
  );
}

function Selection({ controls, card, onInspect }: PromptProps & { card: SeenCard }): JSX.Element {
  const type = isHazard(controls.run.world, card) ? "DiscardHazard" : "PlayCard";
  const action: Action = { type, cardId: card.id };
  return (
    <Bar text={describe(controls, action)}>
      {controls.explain(action) === null && (
        <Chip primary shortcut={type === "DiscardHazard" ? "D" : undefined} onClick={() => controls.take(action)}>
          {type === "PlayCard" ? "Play" : "Discard"}
        </Chip>
      )}
      <Chip shortcut="I" onClick={() => onInspect(faceOf(card))}>
        Inspect
      </Chip>
    </Bar>
  );
}

function remark(controls: Controls): Line | null {
  const { held, hint, pointed, subject: card } = controls;
  if (held)
    return line`Drop it ${held.aims.length > 0 ? "on a lit card" : "above your hand"} to play it, or put it back.`;
  if (hint) return line`${hint}`;
  if (!card || controls.run.position.view.status !== "playing") return null;
  if (pointed?.atDiscard) return describe(controls, { type: "DiscardHazard", cardId: card.id });
  if (!isHazard(controls.run.world, card)) return describe(controls, { type: "PlayCard", cardId: card.id });
  if (card.templateId === null) return line`With ${card.depth} Light you would see it. It acts all the same.`;
  return line`To clear it, play your cards on it. Right-click or press I to inspect it.`;
}

function Contents(props: PromptProps): ComponentChildren {
  const { controls, hintBar } = props;
  if (hintBar && !controls.held && !controls.hint && controls.selected === null && controls.picked.length === 0)
    return hintBar;
  if (controls.run.position.available.question) return <Question {...props} />;
  const selected = controls.card(controls.selected);
  if (selected && selected === controls.subject) return <Selection {...props} card={selected} />;
  const text = remark(controls);
  return text ? <Bar text={text} class="remark" /> : props.idle;
}

/** The line between the two rows: what the game is asking, what a move would do, or why it cannot be made. */
export function Prompt(props: PromptProps): JSX.Element {
  return (
    <div class="prompt" role="status" style={place(props.layout.prompt)}>
      <Contents {...props} />
    </div>
  );
}

import { type CardId, nameOf, type SeenCard } from "@walkers-wake/engine";
import { isHazard, type Layout, type Rect, type Slot } from "@walkers-wake/renderer-pixi";
import { type CSSProperties, Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { accessibleName } from "../../services/text/spoken.ts";
import { Key } from "../../ui/chip.tsx";
import { Glyph } from "../../ui/rich-text.tsx";
import { type Drawn, useDrawn } from "../canvas/drawn.ts";
import type { Controls } from "../controls/controls.ts";
import { pointing, useGestures } from "../controls/use-gestures.ts";
import { numbered } from "../controls/use-keys.ts";
import type { Note } from "../controls/wording.ts";
import { spoken } from "./notes.tsx";
import { place } from "./place.tsx";

/** The focus ring goes round the card as it is drawn while focused, which is larger than its button. */
function ringAround(card: Rect, button: Rect): CSSProperties {
  const [top, left] = [card.y - button.y, card.x - button.x];
  const [bottom, right] = [button.height - card.height - top, button.width - card.width - left];
  return { "--ring": `${top}px ${right}px ${bottom}px ${left}px` };
}

interface CardButtonsProps {
  readonly layout: Layout;
  readonly controls: Controls;
  readonly notes: ReadonlyMap<CardId, Note>;
  /** Without a Discard button under each, a hazard is selected and then discarded. */
  readonly hasDiscards: boolean;
  /** What a hint says to do with each of its cards. */
  readonly advised?: ReadonlyMap<CardId, string>;
  /** Where the canvas has each card, which may trail the run: a click must hit what the player sees. */
  readonly drawn: Drawn;
  onInspect(cardId: CardId): void;
}

/** A real button over each card on the canvas. These take all input: pointer, keyboard and screen reader. */
export function CardButtons(props: CardButtonsProps): JSX.Element {
  const { layout, controls, notes, hasDiscards, advised, onInspect } = props;
  const drawn = useDrawn(props.drawn);
  const { world, position } = controls.run;
  const { view, available } = position;
  const { options, picked, targets } = controls;
  const keys = numbered(controls, layout);
  const gestures = useGestures(controls, layout, onInspect);
  // As the canvas moves some cards, the others keep their elements, which Preact then skips.
  const known = useMemo(() => new Map<string, JSX.Element>(), [props, position]);
  const isDealt = view.hand.every((card) => drawn.has(card.id));

  /** One mark at most, over the picture. A note there says more than any of them. */
  function flag({ id }: SeenCard, { rect, note, stack }: Slot, shortcut?: string): JSX.Element | null {
    const isStrip = rect.width > rect.height;
    if (stack.at(-1) !== id || (notes.has(id) && note.y < rect.y + rect.height)) return null;
    const picks = stack.filter((each) => picked.includes(each)).length;
    const role = stack.map((each) => advised?.get(each)).find(Boolean);
    const text = picks > 0 ? `✓${stack.length > 1 ? picks : ""}` : role;
    const room = isStrip
      ? { ...note, x: 0, y: note.y - rect.y }
      : { ...rect, x: 0, y: rect.width * 0.29, height: rect.width * 0.14 };
    return (
      <span class="flag-place" style={place(room)} aria-hidden="true">
        {text ? <i class={picks > 0 ? "pick-flag" : "hint-flag"}>{text}</i> : shortcut && <Key name={shortcut} />}
      </span>
    );
  }

  function cardButton(card: SeenCard, slot: Slot): JSX.Element {
    const { id } = card;
    const isOption = options.includes(id);
    const isUsable = isOption || targets.has(id) || available.playable.includes(id);
    const shortcut = keys.includes(id) ? String((keys.indexOf(id) + 1) % 10) : undefined;
    const note = notes.get(id);
    return (
      <button
        type="button"
        class={`hit ${drawn.has(id) ? "" : "undealt"} ${isUsable ? "usable" : ""}`}
        style={{ ...place(slot.rect), ...ringAround(slot.raised, slot.rect) }}
        data-card={card.templateId ?? undefined}
        data-card-id={id}
        aria-label={accessibleName(world, view, card)}
        aria-pressed={isOption ? picked.includes(id) : undefined}
        aria-current={controls.selected === id || undefined}
        aria-describedby={note ? `note-${id}` : undefined}
        aria-keyshortcuts={shortcut}
        {...gestures(id)}
      >
        {flag(card, slot, shortcut)}
        {note && (
          <span id={`note-${id}`} hidden>
            {spoken(note)}
          </span>
        )}
      </button>
    );
  }

  function discardButton(card: SeenCard, { note }: Slot): JSX.Element {
    const width = Math.min(note.width, layout.noteSize * 10);
    const rect = { x: note.x + (note.width - width) / 2, y: note.y + 2, width, height: layout.undo.height };
    return (
      <button
        type="button"
        // It lies where the hazard's note goes, and is back as soon as the pointer leaves the card that brought the note.
        class={`chip ${notes.has(card.id) ? "veiled" : ""}`}
        style={place(rect)}
        aria-label={`Discard ${nameOf(card)}`}
        {...pointing(controls, card.id)}
        onClick={() => controls.take({ type: "DiscardHazard", cardId: card.id })}
      >
        <Glyph icon="discard" />
        Discard{view.discardsLeft > 1 && ` ×${view.discardsLeft}`}
        <Key name="D" />
      </button>
    );
  }

  const row = (label: string, hazards: boolean): JSX.Element => (
    <section aria-label={label}>
      {view.hand
        .filter((card) => isHazard(world, card) === hazards)
        .map((card) => {
          const slot = drawn.get(card.id) ?? (layout.slots.get(card.id) as Slot);
          const hasRoom = hasDiscards && slot.rect.width < slot.rect.height && slot.stack.at(-1) === card.id;
          const canDiscard = hasRoom && available.discardable.includes(card.id) && isDealt && !controls.held;
          const state = JSON.stringify([card.id, slot, drawn.has(card.id), canDiscard]);
          const buttons = known.get(state) ?? (
            <Fragment key={card.id}>
              {cardButton(card, slot)}
              {canDiscard && discardButton(card, slot)}
            </Fragment>
          );
          known.set(state, buttons);
          return buttons;
        })}
    </section>
  );
  return (
    <>
      {row("Hazards", true)}
      {row("Your cards", false)}
    </>
  );
}

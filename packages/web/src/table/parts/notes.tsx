import { type CardId, formatLine } from "@walkers-wake/engine";
import { fitsIn, type Layout, type Slot } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { RichText } from "../../ui/rich-text.tsx";
import type { Note } from "../controls/wording.ts";
import { tagText, tailOf } from "./note-text.ts";
import { place } from "./place.tsx";
import { useFit } from "./use-fit.ts";

/** All that a note says, for a screen reader. */
export function spoken(note: Note): string {
  return formatLine([...note.verdict, ...tailOf(note)]);
}

/** Whether a note has room beside its card for all that it says. */
export function isWhole(note: Note, cardId: CardId, { slots, noteSize }: Layout): boolean {
  const { rect, note: { width = 0, height = 0 } = {} } = slots.get(cardId) ?? {};
  // On a strip it is set in bold, which is wider.
  const size = rect && rect.width > rect.height ? noteSize * 1.25 : noteSize;
  return fitsIn([...note.verdict, ...tailOf(note)], { width: width - 10, height: height - 4 }, size);
}

function Tag({ note, cardId, layout }: { note: Note; cardId: CardId; layout: Layout }): JSX.Element {
  const { rect, note: room } = layout.slots.get(cardId) as Slot;
  const isStrip = rect.width > rect.height;
  return (
    <div class={`note-place ${isStrip ? "on-strip" : ""}`} style={place(room)}>
      <p ref={useFit<HTMLParagraphElement>(layout)} aria-hidden="true" class={`note ${note.mood}`}>
        <RichText spans={tagText(note, isStrip, isWhole(note, cardId, layout))} />
      </p>
    </div>
  );
}

/** Beside each card that a move could reach, what would come of it. */
export function Notes({ notes, layout }: { notes: ReadonlyMap<CardId, Note>; layout: Layout }): JSX.Element {
  // Alike cards in one place fare alike.
  const byPlace = new Map([...notes].map(([cardId, note]) => [layout.slots.get(cardId), { cardId, note }]));
  return (
    <>
      {[...byPlace.values()].map((tag) => (
        <Tag key={tag.cardId} {...tag} layout={layout} />
      ))}
    </>
  );
}

import type { PlayerView } from "@walkers-wake/engine";
import { type Face, faceOf, type Look, type PileName } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { type Contents, contentsOf } from "../parts/piles.tsx";
import { type Exhibit, Gallery } from "./gallery.tsx";
import { InspectDialog } from "./inspect-dialog.tsx";

/** The card that is asking a question is shown first, though it has left the hand. */
function handOf({ hand, choice }: PlayerView): Contents {
  const faceUp = choice && "card" in choice.cause ? [choice.cause.card] : [];
  return { title: "Your hand", faceUp, rest: hand.map(faceOf) };
}

interface PileDialogProps {
  readonly look: Look;
  readonly view: PlayerView;
  readonly pile: PileName | "hand";
  onClose(): void;
}

export function PileDialog({ look, view, pile, onClose }: PileDialogProps): JSX.Element {
  const { title, faceUp, rest } = pile === "hand" ? handOf(view) : contentsOf(view)[pile];
  const [inspected, setInspected] = useState<Face | null>(null);
  const act = `What is left of act ${view.act + 1}: ${look.world.acts[view.act]?.name}`;
  const exhibit = (face: Face, caption: string): Exhibit => ({
    face,
    caption,
    frame: (picture) => (
      <button type="button" class="option" onClick={() => setInspected(face)}>
        {picture}
      </button>
    ),
  });
  const place = (index: number): string =>
    pile === "hand" ? "Asking" : `Face up · ${index === 0 ? "next" : index + 1}`;
  const exhibits = [
    ...faceUp.map((card, index) => exhibit(faceOf(card), place(index))),
    ...[...new Set(rest)].map((face) => exhibit(face, `× ${rest.filter((each) => each === face).length}`)),
  ];
  return (
    <Dialog
      title={`${title} · ${rest.length + (pile === "hand" ? 0 : faceUp.length)}`}
      kicker={pile === "world" ? act : exhibits.length > 0 ? "Pick a card to inspect it" : undefined}
      class="gallery"
      onClose={onClose}
    >
      {exhibits.length === 0 ? <p>No cards are here.</p> : <Gallery look={look} exhibits={exhibits} widest={200} />}
      <CloseFooter onClose={onClose} />
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </Dialog>
  );
}

import type { PlayerView, World } from "@walkers-wake/engine";
import { type Face, faceNow, type Look, sheetOf, WORLD_RULES } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialog.tsx";
import { type AnyPile, type Contents, contentsOf } from "../parts/piles.tsx";
import { alike, type Exhibit, Gallery } from "./gallery.tsx";
import { InspectDialog } from "./inspect-dialog.tsx";

export type Collection = AnyPile | "hand" | "keepsakes";

function collect(world: World, view: PlayerView, pile: Collection): Contents {
  if (pile !== "hand" && pile !== "keepsakes") return contentsOf(world, view, pile);
  const { choice } = view;
  const rest = view[pile].map((card) => faceNow(world, view, card));
  if (pile === "keepsakes") return { title: "Keepsakes", faceUp: [], rest };
  // The card that is asking a question is shown first, though it may have left the hand.
  return { title: "Your hand", faceUp: choice && "card" in choice.cause ? [choice.cause.card] : [], rest };
}

interface PileDialogProps {
  readonly look: Look;
  readonly view: PlayerView;
  readonly pile: Collection;
  open(panel: Collection | "rules" | null): void;
}

export function PileDialog({ look, view, pile, open }: PileDialogProps): JSX.Element {
  const { world } = look;
  const { title, faceUp, rest } = collect(world, view, pile);
  const [inspected, setInspected] = useState<Face | null>(null);
  const act = `What is left of act ${view.act + 1}: ${world.acts[view.act]?.name}`;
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
    ...faceUp.map((card, index) => exhibit(faceNow(world, view, card), place(index))),
    ...alike(rest, (face) => sheetOf(world, face)).map(([sheet, copies]) => exhibit(sheet, `× ${copies.length}`)),
  ];
  // These two have no place of their own on the table, and so are reached from the player's other piles.
  const others = (["held", "destroyed"] as const).filter(
    (other) => pile !== other && pile !== "world" && pile !== "hand" && view[other].length > 0,
  );
  return (
    <Dialog
      title={`${title} · ${rest.length + (pile === "hand" ? 0 : faceUp.length)}`}
      kicker={pile === "world" ? act : exhibits.length > 0 ? "Pick a card to inspect it" : undefined}
      class="gallery"
      onClose={() => open(null)}
    >
      {exhibits.length === 0 ? <p>No cards are here.</p> : <Gallery look={look} exhibits={exhibits} widest={200} />}
      <footer>
        {pile === "keepsakes" && (
          <button type="button" class="button lesser" onClick={() => open("rules")}>
            {WORLD_RULES}
          </button>
        )}
        {others.map((other) => (
          <button key={other} type="button" class="button lesser" onClick={() => open(other)}>
            {contentsOf(world, view, other).title} · {view[other].length}
          </button>
        ))}
        <button type="button" class="button primary" onClick={() => open(null)}>
          Close
        </button>
      </footer>
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </Dialog>
  );
}

import { counted, nameOf, type PlayerView, type SeenCard } from "@walkers-wake/engine";
import { type Face, faceOf, type Layout, type Look, type PileName } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CloseFooter, Dialog } from "../../ui/dialog.tsx";
import { fittingWidth } from "../canvas/card-picture.tsx";
import { CardLink, InspectDialog } from "../dialogs/inspect-dialog.tsx";
import { place } from "./place.ts";

interface Contents {
  readonly title: string;
  readonly faceUp: readonly SeenCard[];
  /** In no telling order. */
  readonly rest: readonly Face[];
}

function contentsOf(view: PlayerView): Record<PileName, Contents> {
  const sorted = (cards: readonly SeenCard[]): Face[] => cards.map(faceOf).sort();
  return {
    world: { title: "World deck", faceUp: view.worldTop, rest: view.worldDraw },
    draw: { title: "Draw pile", faceUp: view.playerTop, rest: sorted(view.playerDraw) },
    discard: { title: "Discard pile", faceUp: [], rest: sorted(view.playerDiscard) },
    played: { title: "Played this turn", faceUp: [], rest: sorted(view.played) },
  };
}

export function PileButtons({
  view,
  layout,
  onOpen,
}: {
  view: PlayerView;
  layout: Layout;
  onOpen(pile: PileName): void;
}): JSX.Element {
  const piles = Object.entries(contentsOf(view)) as [PileName, Contents][];
  return (
    <section aria-label="Piles">
      {piles.map(([name, { title, faceUp, rest }]) => {
        const next = faceUp.length > 0 ? `. Face up: ${faceUp.map(nameOf).join(", ")}` : "";
        const label = `${title}, ${counted(faceUp.length + rest.length, "card")}${next}`;
        if (name === "played" && rest.length === 0) return null;
        return (
          <button
            key={name}
            type="button"
            class="hit pile"
            style={place(layout.piles[name])}
            aria-label={label}
            onClick={() => onOpen(name)}
          />
        );
      })}
    </section>
  );
}

export function PileDialog({
  look,
  view,
  pile,
  onClose,
}: {
  look: Look;
  view: PlayerView;
  pile: PileName;
  onClose(): void;
}): JSX.Element {
  const { title, faceUp, rest } = contentsOf(view)[pile];
  const [inspected, setInspected] = useState<Face | null>(null);
  const kicker =
    pile === "world" ? `What is left of act ${view.act + 1}: ${look.world.acts[view.act]?.name}` : undefined;
  const shown = [
    ...faceUp.map((card, index) => ({
      face: faceOf(card),
      caption: index === 0 ? "Face up · next" : `Face up · ${index + 1}`,
    })),
    ...Array.from(
      Map.groupBy(rest, (face) => face),
      ([face, copies]) => ({ face, caption: `× ${copies.length}` }),
    ),
  ];
  return (
    <Dialog title={`${title} · ${faceUp.length + rest.length}`} kicker={kicker} class="gallery" onClose={onClose}>
      {shown.length === 0 && <p>No cards are here.</p>}
      <ul class="cards">
        {shown.map(({ face, caption }, index) => (
          <li key={index}>
            <CardLink look={look} face={face} width={fittingWidth(190)} onPick={() => setInspected(face)} />
            <p class="kicker">{caption}</p>
          </li>
        ))}
      </ul>
      <CloseFooter onClose={onClose} />
      {inspected !== null && <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />}
    </Dialog>
  );
}

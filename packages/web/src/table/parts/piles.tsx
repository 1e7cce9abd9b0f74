import { counted, nameOf, type PlayerView, type SeenCard } from "@walkers-wake/engine";
import { type Face, faceOf, type Layout, type PileName } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { place } from "./place.tsx";

export interface Contents {
  readonly title: string;
  readonly faceUp: readonly SeenCard[];
  /** In no telling order. */
  readonly rest: readonly Face[];
}

export function contentsOf(view: PlayerView): Record<PileName, Contents> {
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

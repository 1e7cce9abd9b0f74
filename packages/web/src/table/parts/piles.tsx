import { type Card, counted, nameOf, type PlayerView, type SeenCard, type World } from "@walkers-wake/engine";
import { type Face, faceNow, type Layout, type PileName } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { place } from "./place.tsx";

export interface Contents {
  readonly title: string;
  readonly faceUp: readonly SeenCard[];
  /** In no telling order. */
  readonly rest: readonly Face[];
}

/** The piles that lie on the table, and two that do not. */
export type AnyPile = PileName | "held" | "destroyed";

export function contentsOf(world: World, view: PlayerView, pile: AnyPile): Contents {
  if (pile === "world") return { title: "World deck", faceUp: view.worldTop, rest: view.worldDraw };
  const piles: Record<typeof pile, [string, readonly Card[]]> = {
    draw: ["Draw pile", view.playerDraw],
    discard: ["Discard pile", view.playerDiscard],
    played: ["Played this turn", view.played],
    held: ["Set aside", view.held],
    destroyed: ["Destroyed", view.destroyed],
  };
  const [title, cards] = piles[pile];
  const rest = cards
    .map((card) => faceNow(world, view, card))
    .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  return { title, faceUp: pile === "draw" ? view.playerTop : [], rest };
}

export function PileButtons({
  world,
  view,
  layout,
  onOpen,
}: {
  world: World;
  view: PlayerView;
  layout: Layout;
  onOpen(pile: PileName): void;
}): JSX.Element {
  return (
    <section aria-label="Piles">
      {(Object.keys(layout.piles) as PileName[]).map((name) => {
        const { title, faceUp, rest } = contentsOf(world, view, name);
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

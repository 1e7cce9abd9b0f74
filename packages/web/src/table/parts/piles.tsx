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

type DeckEntry = PlayerView["worldDraw"][number];

/** The piles that lie on the table, and two that do not. */
export type AnyPile = PileName | "held" | "destroyed";

/** A card is left as it is, since reading its face is dear, and a pile's button only counts. */
function rawContents(
  view: PlayerView,
  pile: AnyPile,
): Omit<Contents, "rest"> & { rest: readonly (Card | DeckEntry)[] } {
  const piles: Record<AnyPile, [string, readonly (Card | DeckEntry)[]]> = {
    world: ["World deck", view.worldDraw],
    draw: ["Draw pile", view.playerDraw],
    discard: ["Discard pile", view.playerDiscard],
    played: ["Played this turn", view.played],
    held: ["Set aside", view.held],
    destroyed: ["Destroyed", view.destroyed],
  };
  const [title, rest] = piles[pile];
  return { title, faceUp: pile === "world" ? view.worldTop : pile === "draw" ? view.playerTop : [], rest };
}

export function contentsOf(world: World, view: PlayerView, pile: AnyPile): Contents {
  const { rest, ...named } = rawContents(view, pile);
  const faces = rest
    .flatMap((card) => (typeof card === "object" ? faceNow(world, view, card) : []))
    .sort((a, b) => (a.name < b.name ? -1 : Number(a.name > b.name)));
  return { ...named, rest: pile === "world" ? view.worldDraw : faces };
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
  return (
    <section aria-label="Piles">
      {(Object.keys(layout.piles) as PileName[]).map((name) => {
        const { title, faceUp, rest } = rawContents(view, name);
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

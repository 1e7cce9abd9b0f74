// The Journey's cards outside a world, by the Atlas's ids.
import { cardText, line, THE_WALKER } from "@walkers-wake/engine";
import type { Atlas } from "@walkers-wake/journey";
import { type Face, type Look, type Sheet, sheetOf } from "@walkers-wake/renderer-pixi";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import { stopSparing } from "../../services/first-visit.ts";
import type { Edition } from "../../services/journey/edition.ts";
import { RichText } from "../../ui/rich-text.tsx";
import { InspectDialog } from "../dialogs/inspect-dialog.tsx";
import { useCardsLook } from "./use-cards-look.ts";

interface Cards {
  readonly edition: Edition;
  readonly atlas: Atlas;
  readonly look: Look;
  /** Whether the cards that the screen names have their pictures. */
  readonly isReady: boolean;
  inspect(face: Face): void;
}

const CardsContext = createContext<Cards | null>(null);

export function useCards(): Cards {
  return useContext(CardsContext) as Cards;
}

interface WithCardsProps {
  readonly edition: Edition;
  /** From `firstCardsLook`. */
  readonly look: Look;
  /** The cards that are in sight, or a press away. */
  readonly named?: readonly string[];
  /** Whether a table is ahead, so that the pictures of other cards can wait for it. */
  readonly canWait?: boolean;
  readonly children: ComponentChildren;
}

/** Lets all that is inside it draw and inspect a Journey's cards. */
export function WithCards({
  edition,
  look: first,
  named = [],
  canWait = false,
  children,
}: WithCardsProps): JSX.Element {
  const [inspected, setInspected] = useState<Face | null>(null);
  const id = inspected === null ? null : sheetOf(first.world, inspected).templateId;
  const { look, isAwaited } = useCardsLook(edition, first, id ? [...named, id] : named, canWait);
  const inspect = (face: Face): void => {
    // Inspect draws a card large, and leads on to any other.
    stopSparing();
    setInspected(face);
  };
  return (
    <CardsContext.Provider value={{ edition, atlas: edition.atlas, look, isReady: !named.some(isAwaited), inspect }}>
      {children}
      {inspected !== null && !(id && isAwaited(id)) && (
        <InspectDialog look={look} face={inspected} onClose={() => setInspected(null)} />
      )}
    </CardsContext.Provider>
  );
}

/** A Mask has no cost and cannot be discarded until it is worn, so it is shown as the rule that it is. */
export function maskFace({ world }: Look, id: string): Sheet {
  const sheet = sheetOf(world, id);
  // Until then there is no card for "this card" to mean.
  const text = cardText(world, id, { self: line`${THE_WALKER}` });
  return { ...sheet, text, key: `mask ${id}`, cost: null, traits: ["Mask"] };
}

/** A card's name, which inspects it. */
export function Named({ face, copies = 1 }: { face: Face; copies?: number }): JSX.Element {
  const { look, inspect } = useCards();
  const { name, isUpgraded } = sheetOf(look.world, face);
  return (
    <button
      type="button"
      class={`named ${isUpgraded ? "upgraded" : ""}`}
      aria-haspopup="dialog"
      onClick={() => inspect(face)}
    >
      {name}
      {copies > 1 && ` × ${copies}`}
    </button>
  );
}

export function countsOf(ids: readonly string[]): [id: string, copies: number][] {
  return [...Map.groupBy(ids, (id) => id)].map(([id, { length }]) => [id, length]);
}

export function Names({ label, ids }: { label: string; ids: readonly string[] }): JSX.Element | null {
  if (ids.length === 0) return null;
  return (
    <section class="names" aria-label={label}>
      <span class="kicker">{label}</span>
      {countsOf(ids).map(([id, copies]) => (
        <Named key={id} face={id} copies={copies} />
      ))}
    </section>
  );
}

/** All of a card's rules, as running text that follows its name. */
export function RulesOf({ face }: { face: Face }): JSX.Element {
  const { text, traits, template } = sheetOf(useCards().look.world, face);
  const lead = template.kind === "player" ? traits.map((trait) => `${trait}. `).join("") : "";
  // A labelled rule goes last, or its label would seem to cover the rest.
  const spans = text
    .toSorted((a, b) => Number(a.label !== null) - Number(b.label !== null))
    .flatMap(({ label, sentences }) => [
      ...(label ? [{ text: `${label}: ` }] : []),
      ...sentences.flatMap((sentence) => [...sentence, { text: " " }]),
    ]);
  return <RichText spans={[{ text: `· ${lead}` }, ...spans]} />;
}

import { DOOR } from "../model/exit.ts";
import { own } from "../model/lists.ts";
import { resourceOf } from "../model/resources.ts";
import { templateOf, type World } from "../model/world.ts";
import { type Icon, type Span, stuffTerm } from "./line.ts";

const ICON_OF = { player: "gain", world: "hazard", keepsake: "keepsake" } as const;

export const KIND_NOUNS = { player: "card", world: "hazard", keepsake: "keepsake" } as const;

/** What to call a card that will be made at random. */
export function unmadeName(kind: keyof typeof KIND_NOUNS): string {
  return `a new ${KIND_NOUNS[kind]}`;
}

export function cardName(world: World, templateId: string): Span {
  return {
    text: templateId,
    card: templateId,
    icon: templateId === DOOR ? "door" : ICON_OF[templateOf(world, templateId).kind],
  };
}

export function markIcon(world: World, name: string): Icon {
  return own(world.marks ?? {}, name)?.icon ?? "mark";
}

export function progressTerm(amount: number | string): Span {
  return stuffTerm("progress", "Progress", amount);
}

/** "Rust", or "2 Rust". */
export function markTerm(world: World, name: string, count?: number | string): Span {
  return { ...stuffTerm(markIcon(world, name), name, count), named: name, isDeclared: true };
}

/** "Heat", or "2 Heat". */
export function counterTerm(world: World, name: string, count?: number | string): Span {
  const { icon, label, field } = resourceOf(world, name);
  return { ...stuffTerm(icon, label, count), named: name, ...(!field && { isDeclared: true }) };
}

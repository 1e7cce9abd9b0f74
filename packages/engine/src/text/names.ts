import { DOOR } from "../model/exit.ts";
import { own } from "../model/lists.ts";
import { resourceOf } from "../model/resources.ts";
import { templateOf, type World } from "../model/world.ts";
import { type Icon, type Span, term } from "./line.ts";

const ICON_OF = { player: "gain", world: "hazard", keepsake: "keepsake" } as const;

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

/** "Rust", or "2 Rust". */
export function markTerm(world: World, name: string, count?: number | string): Span {
  return { ...term(markIcon(world, name), count === undefined ? name : `${count} ${name}`), isDeclared: true };
}

/** "Heat", or "2 Heat". */
export function counterTerm(world: World, name: string, count?: number | string): Span {
  const { icon, label, field } = resourceOf(world, name);
  return { ...term(icon, count === undefined ? label : `${count} ${label}`), ...(!field && { isDeclared: true }) };
}

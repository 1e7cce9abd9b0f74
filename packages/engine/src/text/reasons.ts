import type { Change } from "../language/powers.ts";
import type { World } from "../model/world.ts";
import type { SeenCard } from "../view/seen.ts";
import { changeText } from "./change-text.ts";
import { textContext } from "./effect-text.ts";
import { sentence } from "./grammar.ts";
import { type Line, line } from "./line.ts";
import { mentionOf, nameOf } from "./narrate.ts";

/** A change that bears on a card, after the name of the mark, the card or the world that it is written on. */
export function reasonText(world: World, card: SeenCard, change: Change, host?: SeenCard, mark?: string): Line {
  const self = host && host.id !== card.id ? { self: mentionOf(host) } : {};
  const rule = sentence(changeText(change, textContext(world, "change", { mark, ...self })));
  return line`${mark ?? (host ? nameOf(host) : "This world")}: ${rule}`;
}

import { DOOR } from "../model/exit.ts";
import { templateOf, type World } from "../model/world.ts";
import type { Span } from "./line.ts";

export function cardName(world: World, templateId: string): Span {
  const hazardIcon = templateId === DOOR ? "door" : "hazard";
  return {
    text: templateId,
    card: templateId,
    icon: templateOf(world, templateId).kind === "world" ? hazardIcon : "gain",
  };
}

import type { Renderer } from "pixi.js";
import { paintCard } from "../paint/card-face.ts";
import { sheetOf } from "../sheet.ts";
import { cardPictures } from "../wanted.ts";
import type { Stage } from "./stage.ts";

/** Chores that paint each card of the decks once and send it to the GPU, so that dealing one paints nothing. */
export function prepareFaces({ look, layout, textures, view }: Stage, renderer: Renderer): (() => void)[] {
  // A strip cannot be stretched from a whole card.
  if ([...layout.slots.values()].some(({ rect }) => rect.width > rect.height)) return [];
  const size = layout.spotlight;
  const hazards = view.worldDraw.filter((entry) => typeof entry === "string");
  return [...new Set([...view.playerDraw.map(({ templateId }) => templateId), ...hazards])].map((id) => () => {
    if (look.ready(cardPictures(look, [id]))) return;
    const [texture, giveBack] = textures.borrow(sheetOf(look.world, id).key, size, (brush) =>
      paintCard(brush, look, id, size),
    );
    renderer.texture.initSource(texture.source);
    giveBack();
  });
}

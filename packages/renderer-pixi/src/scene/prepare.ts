import type { Renderer } from "pixi.js";
import { paintCard } from "../paint/card-face.ts";
import { sheetOf } from "../sheet.ts";
import type { Stage } from "./stage.ts";

/** A larger world's other cards are painted as they come. */
const MOST_FACES = 40;

/** Chores that paint each card once and send it to the GPU, so that dealing one paints nothing. */
export function prepareFaces({ look, layout, textures }: Stage, renderer: Renderer): (() => void)[] {
  const size = layout.spotlight;
  return Object.keys(look.world.templates)
    .slice(0, MOST_FACES)
    .map((id) => () => {
      const [texture, giveBack] = textures.borrow(sheetOf(look.world, id).key, size, (brush) =>
        paintCard(brush, look, id, size),
      );
      renderer.texture.initSource(texture.source);
      giveBack();
    });
}

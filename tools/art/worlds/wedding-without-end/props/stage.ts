import { clouds, mix, type Recipe, recipe, rgb, type Scene, scale, smooth, stuff } from "../../../recipe";
import { CHAMPAGNE, WEDDING } from "../palette";
import { fairyLights } from "./decor";

const linen = stuff(([x, , z]) => ({ color: rgb(0xf0a8b8, 0.34 + 0.25 * clouds(x * 1.2, z * 3)), gloss: 0.22 }));

/** A recipe in the marquee: pink linen below, and fairy lights out of focus behind. `glow` is the air's strength. */
export function reception({
  glow = 0.5,
  ...subject
}: Omit<Recipe, "stage" | "accent"> & { glow?: number }): () => Scene {
  return () => {
    const scene = recipe({ stage: "air", accent: CHAMPAGNE, ...subject })();
    const [, height] = scene.camera.aim;
    return {
      ...scene,
      palette: WEDDING,
      ambient: { color: rgb(0xffd0dc, 0.5), reach: 0.6 },
      fog: {
        depth: 13,
        color: ([x, y]) => scale(mix(rgb(0x80345c), rgb(0xffa8b4), smooth(0.5, 0, Math.hypot(x - 0.05, y))), glow),
      },
      parts: [
        scene.parts,
        linen.box("0 -0.5", "200 1 200"),
        fairyLights([-5, height + 2, 5], [1, height + 1.9, 6], 1.1, 15, 0.05),
        fairyLights([0, height + 2, 6], [5.5, height + 1.7, 5], 1.2, 14, 0.05),
        fairyLights([-7, height + 1.4, 10], [7, height + 1.5, 10], 1.1, 26, 0.06),
      ],
    };
  };
}

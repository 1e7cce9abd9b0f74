import sharp, { type Sharp } from "sharp";
import type { Artwork, Format } from "../../artwork";
import { clouds, smooth } from "../../engine";
import { finish } from "../../engine/finish";
import { render } from "../../engine/render";
import { looming } from "./figure";
import type { Guise } from "./guise";

const BOSS: Format = { width: 1280, height: 800, oversample: 1, budget: 70_000 };

/** The looming Walker on a clear ground, in a smoke of its Mask's colour. Its hem thins away to show the floor. */
export function cutOut(guise: Guise): Artwork {
  const { width, height, budget } = BOSS;
  return {
    budget,
    async draw(detail: number): Promise<Sharp> {
      const raw = { width: width * detail, height: height * detail, channels: 1 } as const;
      const coverage = new Uint8Array(raw.width * raw.height);
      const image = await finish(render(looming(guise), raw.width, raw.height, coverage), guise.palette, width, height);
      const solid = await sharp(coverage, { raw }).resize(width, height).blur(0.6).extractChannel(0).raw().toBuffer();
      const pixels = await image.ensureAlpha().raw().toBuffer();
      for (let i = 0; i < solid.length; i++) {
        const [x, y] = [((i % width) / width) * 2 - 1, i / width / height];
        const wisps = clouds(x * 3.2 + 9, y * 8 + Math.abs(x) * 3, 0, 4) - 0.5;
        const smoke =
          smooth(0.75 + guise.smoke * 0.35, 0.3, Math.hypot(x, (y - 0.3) * 1.5) + wisps * 1.3) *
          (0.45 + guise.smoke * 0.5);
        const hem = smooth(1, 0.78, y + wisps * 0.2) * smooth(1, 0.97, Math.abs(x));
        pixels[i * 4 + 3] = (solid[i] + (255 - solid[i]) * smoke) * hem;
      }
      return sharp(pixels, { raw: { width, height, channels: 4 } });
    },
  };
}

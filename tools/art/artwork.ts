import type { Sharp } from "sharp";
import type { Scene } from "./engine";
import { finish } from "./engine/finish";
import type { Mask } from "./engine/overlay";
import { render } from "./engine/render";

export interface Artwork {
  /** The most bytes that the file may take. */
  budget: number;
  /** `detail` scales the tracing resolution: 1 for a finished picture, less for a draft. */
  draw(detail: number): Sharp | Promise<Sharp>;
}

/** Artworks by their path without the extension: under `assets/` or, if it starts with `worlds/`, in that world package. */
export type Catalog = Record<string, Artwork>;

export interface Format {
  width: number;
  height: number;
  /** Traced this many times larger, then reduced, to smooth edges. */
  oversample: number;
  budget: number;
}

export const BACKDROP: Format = { width: 1536, height: 1024, oversample: 1, budget: 130_000 };
export const OVERLAY: Format = { ...BACKDROP, budget: 160_000 };
export const CARDFRONT: Format = { width: 459, height: 600, oversample: 1.2, budget: 20_000 };
export const INSET: Format = { width: 500, height: 300, oversample: 2, budget: 14_500 };

export function traced({ width, height, oversample, budget }: Format, compose: () => Scene, mask?: Mask): Artwork {
  return {
    budget,
    async draw(detail: number): Promise<Sharp> {
      const scene = compose();
      const picture = render(scene, Math.round(width * oversample * detail), Math.round(height * oversample * detail));
      const image = await finish(picture, scene.palette, width, height);
      return mask ? mask(image, width, height) : image;
    },
  };
}

/** One inset for each scene, named `prefix` and its slug. */
export const insets = (prefix: string, scenes: Record<string, () => Scene>): Catalog =>
  Object.fromEntries(Object.entries(scenes).map(([slug, scene]) => [prefix + slug, traced(INSET, scene)]));

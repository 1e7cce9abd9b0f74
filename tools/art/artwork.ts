import { basename } from "node:path";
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

export function traced(
  { width, height, oversample, budget }: Format,
  compose: () => Scene | Promise<Scene>,
  mask?: Mask,
): Artwork {
  return {
    budget,
    async draw(detail: number): Promise<Sharp> {
      const scene = await compose();
      const picture = render(scene, Math.round(width * oversample * detail), Math.round(height * oversample * detail));
      const image = await finish(picture, scene.palette, width, height);
      return mask ? mask(image, width, height) : image;
    },
  };
}

/** A picture's file exports it as the default, or under the file's own name: `one-good-swing.ts` as `oneGoodSwing`. */
async function sceneIn(file: string): Promise<Scene> {
  const name = basename(file, ".ts").replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const module: Record<string, (() => Scene) | undefined> = await import(file);
  const compose = module.default ?? module[name];
  if (!compose) throw new Error(`${file} exports neither a default recipe nor ${name}.`);
  return compose();
}

/** One picture for each of the `files` under `folder`, named `prefix` and the file's name. */
export function insets(folder: string, prefix: string, format = INSET, files = "**/insets/*.ts"): Catalog {
  const catalog: Catalog = {};
  for (const file of [...new Bun.Glob(files).scanSync({ cwd: folder, absolute: true })].sort()) {
    const path = prefix + basename(file, ".ts");
    if (path in catalog) throw new Error(`Two files would both draw ${path}. One is ${file}.`);
    catalog[path] = traced(format, () => sceneIn(file));
  }
  return catalog;
}

import { basename } from "node:path";
import type { Sharp } from "sharp";
import type { Scene } from "./engine";
import { finish } from "./engine/finish";
import type { Mask } from "./engine/overlay";
import { render } from "./engine/render";

export interface Artwork {
  /** The most bytes that the file may take. */
  budget: number;
  /** Builds the scene of a traced picture, without the cost of drawing it. */
  compose?(): Scene | Promise<Scene>;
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
    compose,
    async draw(detail: number): Promise<Sharp> {
      const scene = await compose();
      const picture = render(scene, Math.round(width * oversample * detail), Math.round(height * oversample * detail));
      const image = await finish(picture, scene.palette, width, height);
      return mask ? mask(image, width, height) : image;
    },
  };
}

/** The files under `folder` that match a `pattern`, by their names without the extension. */
export function filesIn(folder: string, pattern: string): Map<string, string> {
  const files = new Map<string, string>();
  for (const file of [...new Bun.Glob(pattern).scanSync({ cwd: folder, absolute: true })].sort()) {
    const name = basename(file, ".ts");
    if (files.has(name)) throw new Error(`${files.get(name)} and ${file} would draw the same picture.`);
    files.set(name, file);
  }
  return files;
}

export async function defaultOf<T>(file: string): Promise<T> {
  const module: { default?: T } = await import(file);
  if (!module.default) throw new Error(`${file} has no default export.`);
  return module.default;
}

/** One picture for each recipe under `folder`, named `prefix` and the file's name. */
export const insets = (folder: string, prefix: string, format = INSET, pattern = "**/insets/*.ts"): Catalog =>
  Object.fromEntries(
    [...filesIn(folder, pattern)].map(([name, file]) => [
      prefix + name,
      traced(format, async () => (await defaultOf<() => Scene>(file))()),
    ]),
  );

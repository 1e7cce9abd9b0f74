import { join, parse } from "node:path";
import { THE_WAKE } from "@walkers-wake/journey";
import type { WorldEntry } from "@walkers-wake/worlds";
import { ASSETS_FOLDER, maskPictures } from "@walkers-wake/worlds/disk";
import { LIGHT_RECIPES, lightRecipeOf, lightUrlOf, type Recipe } from "../src/services/light-copies.ts";
import type { Site } from "./files.ts";

/** World select shows every world's at once. */
const POSTER: Recipe = { width: 400, quality: 45 };

/** A copy has its original's hash, and this changes its name when a recipe changes. */
export const LIGHT_PREFIX = `light${Bun.hash.crc32(JSON.stringify(LIGHT_RECIPES)).toString(36)}-`;

export interface Picture {
  readonly path: string;
  readonly url: string;
  readonly file: Blob;
}

/** Each picture is named by its content, so a host may cache it for ever. */
export async function loadPicture(path: string, file = join(ASSETS_FOLDER, path)): Promise<Picture> {
  const source = Bun.file(file);
  const bytes = await source.bytes();
  const { name, ext } = parse(path);
  const url = `art/${name}-${Bun.hash.crc32(bytes).toString(36)}${ext}`;
  return { path, url, file: new Blob([bytes], { type: source.type }) };
}

async function shrink(original: Blob, { width, quality }: Recipe): Promise<Blob> {
  const bytes = await new Bun.Image(await original.arrayBuffer()).resize(width).webp({ quality }).bytes();
  return new Blob([bytes.slice()], { type: "image/webp" });
}

/** `path` is the world's backdrop. */
export async function loadPoster(worldId: string, path: string): Promise<Picture> {
  const file = await shrink(Bun.file(join(ASSETS_FOLDER, path)), POSTER);
  const url = `art/${worldId}-poster-${Bun.hash.crc32(await file.arrayBuffer()).toString(36)}.webp`;
  return { path: `poster of ${path}`, url, file };
}

export async function lightCopiesOf(pictures: readonly Picture[]): Promise<Site> {
  const copies = pictures.flatMap(({ file, url }) => {
    const recipe = lightRecipeOf(url);
    return recipe ? shrink(file, recipe).then((copy) => [lightUrlOf(url, LIGHT_PREFIX), copy] as const) : [];
  });
  return new Map(await Promise.all(copies));
}

/** The Journey's pictures, with each world's Mask. They are found by their place, and the page knows each by its file's name. */
export function loadJourneyPictures(worlds: readonly WorldEntry[]): Promise<Picture[]> {
  const patterns = ["journey/**/*.webp", `themes/${THE_WAKE}/*.webp`];
  const paths = patterns.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(ASSETS_FOLDER)]);
  const masks = new Map(worlds.flatMap(maskPictures));
  const all = [...paths.map((path) => path.replaceAll("\\", "/")), ...masks.keys()].sort();
  return Promise.all(all.map((path) => loadPicture(path, masks.get(path))));
}

export function urlsOf(pictures: readonly Picture[]): Record<string, string> {
  return Object.fromEntries(pictures.map(({ path, url }) => [path, url]));
}

import type { Icon, World } from "@walkers-wake/engine";
import type { VisualTheme } from "@walkers-wake/worlds";
import { Assets, type Texture } from "pixi.js";
import { tonesOf } from "./style.ts";

export type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** All that it takes to paint a world's cards. */
export interface Look {
  readonly world: World;
  readonly theme: VisualTheme;
  readonly tones: Readonly<Record<Icon, string>>;
  /** How much larger than usual rules text is set, where a card has room. */
  readonly textScale: number;
  picture(key: string | undefined): Picture | undefined;
  icon(name: Icon, color?: string): Picture;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser has no 2D canvas");
  context.imageSmoothingQuality = "high";
  return context;
}

function tinted(glyph: Picture | undefined, color: string): Picture {
  const context = blankCanvas(96, 96);
  if (glyph) context.drawImage(glyph, 0, 0, 96, 96);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, 96, 96);
  return context.canvas;
}

/** `urls` are absolute, by asset key, and include the shared pictures. */
export async function loadLook(
  world: World,
  theme: VisualTheme,
  urls: Readonly<Record<string, string>>,
): Promise<Look> {
  // Pixi's decoding workers are made from blobs, which a strict content security policy forbids.
  Assets.setPreferences({ preferWorkers: false });
  const textures = await Assets.load<Texture>(Object.values(urls));
  const pictures = new Map(Object.entries(urls).map(([key, url]) => [key, textures[url]?.source.resource as Picture]));
  const tones = tonesOf(theme);
  const icons = new Map<string, Picture>();
  return {
    world,
    theme,
    tones,
    textScale: 1,
    picture: (key) => pictures.get(key ?? ""),
    icon(name, color = tones[name]) {
      const icon = icons.get(name + color) ?? tinted(pictures.get(`effect-icon-${name}`), color);
      icons.set(name + color, icon);
      return icon;
    },
  };
}

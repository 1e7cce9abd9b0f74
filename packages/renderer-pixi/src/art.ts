import type { Icon, World } from "@walkers-wake/engine";
import type { VisualTheme } from "@walkers-wake/worlds";
import { blankCanvas, paintedOnce } from "./canvases.ts";
import { heldKeys, holdPictures, Loadable } from "./pictures.ts";
import { tonesOf } from "./style.ts";

export type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

/** One form of a boss: the hazard that it is, and the picture of it that stands behind the cards. */
export interface Phase {
  readonly templateId: string;
  readonly figureKey: string;
}

/** All that it takes to paint a world's cards. */
export interface Look {
  readonly world: World;
  readonly theme: VisualTheme;
  readonly tones: Readonly<Record<Icon, string>>;
  /** How much larger than usual rules text is set, where a card has room. */
  readonly textScale: number;
  /** The keys of the pictures that were asked for, and did not come. */
  readonly missing: readonly string[];
  /** In order, in a world that is one fight. They take the place of its acts. */
  readonly phases?: readonly Phase[];
  /** Whether this picture came with it. */
  has(key: string | undefined): boolean;
  /** Decodes any of these pictures that has been unloaded. Undefined if there is nothing to wait for. */
  ready(keys: Iterable<string>): Promise<unknown> | undefined;
  picture(key: string | undefined): Picture | undefined;
  icon(name: Icon, color?: string): Picture;
  /** The address of an icon's picture, if it came. */
  iconUrl(name: Icon): string | undefined;
}

/** How long a picture is waited for, in milliseconds. One that takes longer is missing, until it is asked for again. */
const PATIENCE = 10_000;

/** An icon whose picture is missing is a dot. */
function tinted(glyph: Picture | undefined, color: string): HTMLCanvasElement {
  const context = blankCanvas(96, 96);
  if (glyph) context.drawImage(glyph, 0, 0, 96, 96);
  else context.fill(new Path2D("M48 24a24 24 0 1 0 .1 0z"));
  context.globalCompositeOperation = "source-in";
  context.fillStyle = color;
  context.fillRect(0, 0, 96, 96);
  return context.canvas;
}

const asked = new Map<string, Promise<Loadable>>();

/** Each is fetched once, unless that fails. Pixi's own loader would do this, at the price of much more script. */
async function pictureAt(key: string, url: string): Promise<Loadable> {
  const picture = asked.get(url) ?? Loadable.fetch(key, url);
  asked.set(url, picture);
  picture.catch(() => asked.delete(url));
  return (await picture).goesBy(key);
}

async function loadPictures(urls: Readonly<Record<string, string>>): Promise<Map<string | undefined, Loadable>> {
  const pictures = new Map<string, Loadable>();
  const loads = Object.entries(urls).map(async ([key, url]) => {
    pictures.set(key, await pictureAt(key, url));
  });
  await Promise.race([Promise.allSettled(loads), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  return new Map(pictures);
}

/**
 * `urls` are absolute, by asset key, and include the shared pictures. Those that cannot be had are left out. Those that
 * are `shown` can be painted at once, as can any that a table holds.
 */
export async function loadLook(
  world: World,
  theme: VisualTheme,
  urls: Readonly<Record<string, string>>,
  shown: readonly string[] = Object.keys(urls),
): Promise<Look> {
  const release = holdPictures(new Set(shown));
  const pictures = await loadPictures(urls);
  const ready: Look["ready"] = (keys) => {
    const waits = [...keys].flatMap((key) => pictures.get(key)?.ready() ?? []);
    return waits.length > 0 ? Promise.all(waits) : undefined;
  };
  await ready([...shown, ...heldKeys()]);
  release();
  const tones = tonesOf(theme);
  const icons = paintedOnce();
  return {
    world,
    theme,
    tones,
    textScale: 1,
    missing: Object.keys(urls).filter((key) => !pictures.has(key)),
    has: (key) => pictures.has(key),
    ready,
    picture: (key) => pictures.get(key)?.now,
    icon: (name, color = tones[name]) =>
      icons(name + color, () => tinted(pictures.get(`effect-icon-${name}`)?.now, color)),
    iconUrl: (name) => (pictures.has(`effect-icon-${name}`) ? urls[`effect-icon-${name}`] : undefined),
  };
}

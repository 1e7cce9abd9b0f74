import { CanvasSource, Sprite, Texture } from "pixi.js";
import { blankCanvas } from "../canvases.ts";
import type { Size } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";

/** A picture that is stretched by no more than this share passes for the right one while it moves. */
const MOST_STRETCH = 0.03;

type Paint = (brush: Brush) => void;

/** Something to paint. Its name holds everything but the size that it depends on. */
export type Print = readonly [name: string, size: Size, paint: Paint];

interface Entry {
  readonly name: string;
  readonly size: Size;
  readonly texture: Texture;
  readonly pixels: number;
  users: number;
}

/** Safari counts a canvas against the page's limit until it is collected, unless it is emptied. */
export function destroyTexture(texture: Texture): void {
  const canvas: HTMLCanvasElement = texture.source.resource;
  texture.destroy(true);
  canvas.width = 0;
}

/** Everything on the table is painted at the size and pixel ratio that it is shown at, so it stays sharp. */
export class Textures {
  ratio = 1;
  /** Raised when all that was painted is out of date. */
  edition = 0;
  /** The most pixels that are kept of those that nothing shows. */
  mostSpare = 0;
  private readonly entries = new Map<string, Entry>();
  /** The pixels of those that nothing shows. */
  private spare = 0;

  /** Whether one more could be painted ahead, and still be there when it is wanted. */
  get hasRoom(): boolean {
    return this.spare < this.mostSpare * 0.75;
  }

  /** Returns the texture and a function that gives it back. */
  borrow(name: string, size: Size, paint: Paint): [Texture, () => void] {
    const key = this.keyOf(name, size);
    const entry = this.entries.get(key) ?? this.paint(name, size, paint);
    // A map keeps its order, so the entries that were wanted longest ago come first.
    this.entries.delete(key);
    this.entries.set(key, entry);
    if (entry.users++ === 0) this.spare -= entry.pixels;
    const giveBack = (): void => {
      if (--entry.users === 0) this.spare += entry.pixels;
    };
    return [entry.texture, giveBack];
  }

  /** A size of the same shape at which this picture is already painted, if it is not at `size` itself. */
  standInFor(name: string, size: Size): Size | null {
    if (this.entries.has(this.keyOf(name, size))) return null;
    let best: Size | null = null;
    for (const entry of this.entries.values()) {
      if (entry.name !== name || !this.entries.has(this.keyOf(name, entry.size))) continue;
      const stretch = (entry.size.width * size.height) / (entry.size.height * size.width);
      if (Math.abs(stretch - 1) <= MOST_STRETCH && entry.size.width > (best?.width ?? 0)) best = entry.size;
    }
    return best;
  }

  /** Frees the textures that nothing shows, oldest first, until they have at most this many pixels. */
  trim(most = this.mostSpare): void {
    if (this.spare > most) this.free(() => this.spare > most);
  }

  /** Frees those of an earlier edition or pixel ratio. */
  dropOutdated(): void {
    this.free((key, { name, size }) => key !== this.keyOf(name, size));
  }

  private free(isUnwanted: (key: string, entry: Entry) => boolean): void {
    for (const [key, entry] of this.entries) {
      if (entry.users > 0 || !isUnwanted(key, entry)) continue;
      destroyTexture(entry.texture);
      this.entries.delete(key);
      this.spare -= entry.pixels;
    }
  }

  private keyOf(name: string, { width, height }: Size): string {
    return `${name} ${width}x${height}@${this.ratio} ${this.edition}`;
  }

  private paint(name: string, size: Size, paint: Paint): Entry {
    const { width, height } = size;
    const pixels = (length: number): number => Math.max(1, Math.ceil(length * this.ratio));
    const brush = blankCanvas(pixels(width), pixels(height));
    brush.scale(this.ratio, this.ratio);
    paint(brush);
    // Given the resolution at once, Pixi divides and multiplies by it, and a rounding error resizes and clears the canvas.
    const source = new CanvasSource({ resource: brush.canvas });
    source.resolution = this.ratio;
    const area = pixels(width) * pixels(height);
    this.spare += area;
    return { name, size, texture: new Texture({ source }), pixels: area, users: 0 };
  }
}

/** A sprite that shows something painted. */
export class Plate extends Sprite {
  private giveBack: (() => void) | null = null;

  constructor(private readonly textures: Textures) {
    super();
  }

  /** `name` must hold everything but the size that the picture depends on. */
  paint(name: string, size: Size, paint: Paint): this {
    this.giveBack?.();
    [this.texture, this.giveBack] = this.textures.borrow(name, size, paint);
    return this;
  }

  /** Like `paint`, but if `mayStretch` it makes do with the picture at another size. Returns whether it is exact. */
  fit(name: string, size: Size, paint: Paint, mayStretch: boolean): boolean {
    const standIn = mayStretch ? this.textures.standInFor(name, size) : null;
    this.paint(name, standIn ?? size, paint).scale.set(size.width / (standIn ?? size).width);
    return standIn === null;
  }

  override destroy(): void {
    this.giveBack?.();
    this.giveBack = null;
    super.destroy();
  }
}

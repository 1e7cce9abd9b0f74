import { CanvasSource, Sprite, Texture } from "pixi.js";
import { blankCanvas } from "../art.ts";
import type { Size } from "../geometry.ts";
import type { Brush } from "../paint/brush.ts";

/** Textures that nothing shows are kept up to this many, as the same faces keep coming back. */
const SPARES = 48;

/** Everything on the table is painted at the size and pixel ratio that it is shown at, so it stays sharp. */
export class Textures {
  ratio = 1;
  /** Raised when all that was painted is out of date. */
  edition = 0;
  private readonly entries = new Map<string, { texture: Texture; users: number }>();

  /** Returns the texture and a function that gives it back. */
  borrow(name: string, size: Size, paint: (brush: Brush) => void): [Texture, () => void] {
    const key = `${name} ${size.width}x${size.height}@${this.ratio} ${this.edition}`;
    const entry = this.entries.get(key) ?? { texture: this.paint(size, paint), users: 0 };
    // A map keeps its order, so the entries that were wanted longest ago come first.
    this.entries.delete(key);
    this.entries.set(key, entry);
    entry.users++;
    return [entry.texture, () => void entry.users--];
  }

  trim(spares = SPARES): void {
    const unused = [...this.entries].filter(([, { users }]) => users === 0);
    for (const [key, { texture }] of unused.slice(0, Math.max(0, unused.length - spares))) {
      texture.destroy(true);
      this.entries.delete(key);
    }
  }

  private paint({ width, height }: Size, paint: (brush: Brush) => void): Texture {
    const pixels = (length: number): number => Math.max(1, Math.ceil(length * this.ratio));
    const brush = blankCanvas(pixels(width), pixels(height));
    brush.scale(this.ratio, this.ratio);
    paint(brush);
    return new Texture({ source: new CanvasSource({ resource: brush.canvas, resolution: this.ratio }) });
  }
}

/** A sprite that shows something painted. */
export class Plate extends Sprite {
  private giveBack: (() => void) | null = null;

  constructor(private readonly textures: Textures) {
    super();
  }

  /** `name` must hold everything but the size that the picture depends on. */
  paint(name: string, size: Size, paint: (brush: Brush) => void): this {
    this.giveBack?.();
    [this.texture, this.giveBack] = this.textures.borrow(name, size, paint);
    return this;
  }

  override destroy(): void {
    this.giveBack?.();
    this.giveBack = null;
    super.destroy();
  }
}

// Despite its name, this removes Pixi's use of eval, which a strict content security policy forbids.
import "pixi.js/unsafe-eval";
import { autoDetectRenderer, type Container, type Renderer, type Texture, Ticker } from "pixi.js";
import { noteWipe, wipe } from "./canvases.ts";
import type { Size } from "./geometry.ts";
import { type Repeat, redraw, repeatOf } from "./redraw.ts";

/** How long a lost WebGL context has to come back, in milliseconds. Chrome takes about a second. */
const GRACE = 2000;

function createRenderer(kind: "webgl" | "canvas", background: string): Promise<Renderer> {
  // Pixi's own ticker would wake the page 60 times a second to look for unused textures, which `Textures` frees itself.
  Ticker.system.autoStart = false;
  return autoDetectRenderer({
    width: 1,
    height: 1,
    autoDensity: true,
    roundPixels: true,
    background,
    preference: [kind],
    // The DOM buttons take all input, so Pixi's events and accessibility layer are not loaded.
    skipExtensionImports: true,
    gcActive: false,
  });
}

/** The canvas that the table is drawn on: with WebGL for as long as the browser gives it, and then without. */
export class Surface {
  private listening = new AbortController();
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The scene that WebGL is set up to draw. */
  private bound: Container | null = null;
  /** Draws that scene's next frame, if its sprites have only moved. */
  private repeat: Repeat | null = null;

  /** `onFailure` is called if WebGL is lost and nothing can take its place. */
  static async create(background: string, onFailure: (error: unknown) => void): Promise<Surface> {
    // Pixi asks only once whether there is WebGL, and a browser takes it away from a page that keeps losing it.
    const renderer = await createRenderer("webgl", background).catch(() => createRenderer("canvas", background));
    return new Surface(renderer, background, onFailure);
  }

  private constructor(
    public renderer: Renderer,
    private readonly background: string,
    private readonly onFailure: (error: unknown) => void,
  ) {
    this.listen();
  }

  resize({ width, height }: Size, ratio: number): void {
    this.bound = null;
    // A zoom leaves the number of pixels as it was, and Pixi would then keep the canvas's old size in the page.
    if (ratio !== this.renderer.resolution) this.renderer.resize(1, 1, ratio);
    this.renderer.resize(width, height, ratio);
  }

  render(scene: Container): void {
    if (this.bound === scene && this.repeat?.()) return;
    const { renderer } = this;
    if (!("gl" in renderer)) renderer.render(scene);
    // Pixi throws if it compiles a shader on a lost context.
    else if (renderer.gl.isContextLost()) this.bound = null;
    else {
      if (this.bound === scene) redraw(renderer, scene);
      else renderer.render(scene);
      this.bound = scene;
      this.repeat = repeatOf(renderer, scene);
    }
  }

  /** Sends a texture to the GPU before anything shows it. That binds it in the place of one of the scene's. */
  upload({ source }: Texture): void {
    this.repeat = null;
    this.renderer.texture.initSource(source);
  }

  destroy(): void {
    clearTimeout(this.timer);
    this.listening.abort();
    this.renderer.destroy({ removeView: true });
  }

  private listen(): void {
    this.listening = new AbortController();
    const on = (type: string, listener: () => void): void =>
      this.renderer.canvas.addEventListener(type, listener, { signal: this.listening.signal });
    on("contextrestored", noteWipe);
    on("webglcontextlost", () => {
      this.timer = setTimeout(() => this.leaveWebGl().catch(this.onFailure), GRACE);
    });
    on("webglcontextrestored", () => {
      this.bound = null;
      clearTimeout(this.timer);
      noteWipe();
    });
  }

  private async leaveWebGl(): Promise<void> {
    const next = await createRenderer("canvas", this.background);
    if (this.listening.signal.aborted) return next.destroy();
    this.renderer.canvas.replaceWith(next.canvas);
    this.destroy();
    this.renderer = next;
    this.listen();
    wipe();
  }
}

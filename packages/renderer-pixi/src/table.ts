import { type CardId, foldEvent, type PlayerView, type SeenEvent } from "@walkers-wake/engine";
import type { Look } from "./art.ts";
import { watchWipes } from "./canvases.ts";
import { Chores } from "./chores.ts";
import { Deal } from "./deal.ts";
import { Frames } from "./frames.ts";
import { on } from "./handlers/index.ts";
import { layoutTable, stillFits } from "./layout/index.ts";
import type { Screen, Slot } from "./layout/layout.ts";
import { Motion } from "./motion.ts";
import { holdPictures } from "./pictures.ts";
import { type Marks, NO_MARKS } from "./scene/hand.ts";
import { Textures } from "./scene/plate.ts";
import { preparePrints } from "./scene/prepare.ts";
import { Scene } from "./scene/scene.ts";
import type { Stage } from "./scene/stage.ts";
import { Surface } from "./surface.ts";
import { eventPictures, viewPictures } from "./wanted.ts";

/** How far the canvas has got with the events that it was given. */
export interface Playhead {
  readonly isPlaying: boolean;
  /** Whether a turn has begun whose hand has yet to land. If it was hurried, that outlasts `isPlaying`. */
  readonly isDealing: boolean;
  /** Where the canvas has each card now. One that it has yet to deal has no slot. It is a new map only if it differs. */
  readonly slots: ReadonlyMap<CardId, Slot>;
}

interface TableOptions {
  readonly look: Look;
  readonly worldName: string;
  readonly view: PlayerView;
  readonly screen: Screen;
  readonly ratio: number;
  onPlayhead(playhead: Playhead): void;
  /** Called as each event's motion starts, so that its sound can start with it. */
  onEvent(event: SeenEvent): void;
  /** Called if the table can no longer be drawn. */
  onFailure(error: unknown): void;
}

/** Textures that nothing shows are kept, as the same faces keep coming back: most of a screenful, or this many pixels. */
const LEAST_SPARE = { wide: 6e6, upright: 2e6, sideways: 2e6 } as const;

/** Draws a view once, then animates typed events. It takes no input, and draws no frame while nothing moves. */
export class Table {
  /** Goes over the canvas, and holds its flourishes. */
  readonly overlay = Object.assign(document.createElement("div"), { className: "flourishes" });
  private readonly stage: Stage;
  private readonly frames: Frames;
  private readonly deal: Deal;
  private readonly stopWatching: () => void;
  private scene: Scene;
  private screen: Screen;
  private queue: SeenEvent[] = [];
  /** The pause between one event and the next, while there is one. */
  private pause: object | null = null;
  private release = (): void => {};
  private marks = NO_MARKS;
  private playhead: Playhead | null = null;

  static async create(options: TableOptions): Promise<Table> {
    const { look, view, onFailure } = options;
    const surface = await Surface.create(look.theme.colors.night, onFailure);
    await look.ready(viewPictures(look, view));
    return new Table(surface, options);
  }

  private constructor(
    private readonly surface: Surface,
    private readonly options: TableOptions,
  ) {
    const { look, worldName, view, screen, ratio } = options;
    this.screen = screen;
    const wake = (): void => this.frames.wake();
    const motion = new Motion(wake);
    const chores = new Chores(() => motion.isMoving, wake);
    this.frames = new Frames(motion, {
      mayNap: () => this.pause !== null,
      draw: () => this.draw(),
      rest: () => chores.start(),
    });
    this.deal = new Deal(motion, () => this.report());
    this.stage = {
      look,
      worldName,
      motion,
      chores,
      textures: new Textures(),
      view,
      layout: layoutTable(look.world, view, screen),
    };
    this.stage.textures.ratio = ratio;
    this.scene = new Scene(this.stage, this.overlay);
    this.stopWatching = watchWipes(() => this.repaint());
    surface.resize(screen.size, ratio);
    this.show(view);
  }

  get canvas(): HTMLCanvasElement {
    return this.surface.renderer.canvas;
  }

  get isDealing(): boolean {
    return this.deal.isUnderWay;
  }

  /** 1 is normal, and Infinity is no motion at all. */
  set speed(speed: number) {
    this.stage.motion.speed = speed;
  }

  /** It shows from the next `show` or `resize`. */
  set look(look: Look) {
    const { stage } = this;
    if (look.picture !== stage.look.picture || look.textScale !== stage.look.textScale) stage.textures.edition++;
    stage.look = look;
  }

  /** Draws any position from nothing, dropping what was still to be animated. */
  show(view: PlayerView, glide = false): void {
    this.queue = [];
    this.pause = null;
    this.deal.finish(false);
    this.setView(view);
    this.holdPictures();
    this.scene.draw(glide);
    this.frames.wake();
    this.report();
  }

  /** Animates events, after any that are still waiting. */
  play(events: readonly SeenEvent[]): void {
    this.queue.push(...events);
    this.deal.expect(events);
    this.holdPictures();
    if (!this.pause) this.playOn(false);
    else this.report();
  }

  /** Starts every waiting event now. */
  hurry(): void {
    if (!this.pause) return;
    this.stage.motion.stop(this.pause);
    this.playOn(true);
  }

  mark(marks: Marks): void {
    this.marks = marks;
    this.scene.hand.mark(marks);
  }

  resize(screen: Screen, ratio: number): void {
    this.screen = screen;
    const { stage } = this;
    const view = this.queue.reduce((next, event) => foldEvent(stage.look.world, next, event), stage.view);
    stage.textures.ratio = ratio;
    this.surface.resize(screen.size, ratio);
    this.show(view);
    const { width, height } = screen.size;
    stage.textures.mostSpare = Math.max(LEAST_SPARE[stage.layout.shape], width * height * ratio ** 2 * 0.7);
    stage.chores.prepare(stage.motion.isInstant ? [] : preparePrints(stage, screen, this.surface));
    // Resizing clears the canvas, and the next frame would come too late to hide that.
    this.draw();
    stage.textures.dropOutdated();
  }

  destroy(): void {
    this.frames.stop();
    this.stopWatching();
    this.pause = null;
    this.release();
    this.clear();
    this.surface.destroy();
  }

  private clear(): void {
    this.stage.chores.clear();
    this.stage.motion.clear();
    this.scene.destroy();
    this.stage.textures.trim(0);
  }

  /** Every texture is blank, and the renderer may be another one, so nothing of the scene is kept. */
  private repaint(): void {
    this.clear();
    this.stage.textures.edition++;
    this.scene = new Scene(this.stage, this.overlay);
    this.scene.hand.mark(this.marks);
    this.resize(this.screen, this.stage.textures.ratio);
  }

  private setView(view: PlayerView): void {
    this.stage.view = view;
    this.stage.layout = layoutTable(this.stage.look.world, view, this.screen);
  }

  private playOn(hurried: boolean): void {
    const { stage } = this;
    this.pause = null;
    while (!this.pause) {
      const [event] = this.queue;
      if (!event || this.awaitPictures(event, hurried)) break;
      this.queue.shift();
      const view = foldEvent(stage.look.world, stage.view, event);
      if (stillFits(stage.layout, stage.view, view)) stage.view = view;
      else this.setView(view);
      const ms = on(this.scene, event, this.queue);
      this.scene.refresh();
      this.options.onEvent(event);
      if (ms === 0 || hurried || stage.motion.isInstant) continue;
      this.pause = {};
      stage.motion.to(this.pause, {}, { ms, done: () => this.playOn(false) });
    }
    if (this.queue.length === 0) this.holdPictures();
    if (!this.pause) this.deal.finish(hurried);
    this.frames.wake();
    this.report();
  }

  /** Decodes ahead, and keeps, the pictures of the position and of the events that are waiting. */
  private holdPictures(): void {
    const { look, view } = this.stage;
    const keys = new Set([...viewPictures(look, view), ...eventPictures(look, this.queue)]);
    this.release();
    this.release = holdPictures(keys);
    look.ready(keys);
  }

  /** Pauses if an event shows a card whose picture is still being decoded, and says whether it did. */
  private awaitPictures(event: SeenEvent, hurried: boolean): boolean {
    const { look } = this.stage;
    const wait = look.ready(eventPictures(look, event));
    wait?.then(() => this.pause === wait && this.playOn(hurried));
    this.pause = wait ?? null;
    return wait !== undefined;
  }

  private report(): void {
    const dealt = this.queue.flatMap((event) =>
      event.type === "CardsDrawn" || event.type === "HazardsDrawn" ? event.cards : [],
    );
    const slots = new Map(this.stage.layout.slots);
    for (const { id } of dealt) slots.delete(id);
    const old = this.playhead;
    const isPlaying = this.pause !== null;
    const { isDealing } = this;
    const isSame = old !== null && JSON.stringify([...old.slots]) === JSON.stringify([...slots]);
    if (isSame && old.isPlaying === isPlaying && old.isDealing === isDealing) return;
    this.playhead = { isPlaying, isDealing, slots: isSame ? old.slots : slots };
    this.options.onPlayhead(this.playhead);
  }

  private draw(): void {
    this.stage.chores.catchUp();
    this.surface.render(this.scene.root);
    this.stage.textures.trim();
  }
}

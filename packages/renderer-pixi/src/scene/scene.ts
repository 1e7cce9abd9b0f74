import type { Cause, SeenCard } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import type { Rect } from "../geometry.ts";
import { Backdrop } from "./backdrop.ts";
import { Flourishes } from "./flourishes.ts";
import { Hand } from "./hand.ts";
import { Hud } from "./hud.ts";
import { Piles } from "./piles.ts";
import type { Stage } from "./stage.ts";
import { Tray } from "./tray.ts";

/**
 * The parts of the table, back to front. Each holds a plain `Container` and none extends it, since Pixi's walk of the
 * scene is slower the more classes of object it meets.
 */
export class Scene {
  readonly root = new Container();
  readonly backdrop: Backdrop;
  readonly piles: Piles;
  readonly hud: Hud;
  readonly tray: Tray;
  readonly hand: Hand;
  readonly flourishes: Flourishes;
  /** Where the last hazard to leave the hand was: its hook acts from there. */
  departed: Rect | null = null;
  /** The cards that are being presented side by side: how many, and how many of them have come. */
  row: { readonly count: number; readonly taken: number } | null = null;

  constructor(
    readonly stage: Stage,
    overlay: HTMLElement,
  ) {
    this.flourishes = new Flourishes(stage, overlay);
    this.backdrop = new Backdrop(stage);
    this.piles = new Piles(stage);
    this.hud = new Hud(stage);
    this.tray = new Tray(stage, this.flourishes);
    this.hand = new Hand(stage);
    for (const { root } of [this.backdrop, ...this.lying]) this.root.addChild(root);
  }

  /** Draws the stage's view from nothing. */
  draw(glide: boolean): void {
    this.stage.motion.clear();
    this.departed = null;
    this.row = null;
    for (const { root } of this.lying) root.position.set(0);
    this.flourishes.clear();
    this.backdrop.draw();
    this.piles.draw();
    this.hud.draw();
    this.tray.clear();
    this.tray.draw();
    this.hand.draw(glide);
  }

  /** Any event can change what a face counts or costs, so this follows each. */
  refresh(): void {
    this.backdrop.figure.refresh();
    if (this.stage.look.phases) this.hud.drawTitle();
    this.hand.refresh();
    this.stage.chores.beforeFrame(this.tray.draw);
  }

  destroy(): void {
    this.flourishes.clear();
    this.backdrop.destroy();
    this.root.destroy({ children: true });
  }

  /** The parts that lie on the table. */
  private get lying(): readonly { readonly root: Container }[] {
    return [this.piles, this.hud, this.tray, this.hand];
  }

  get spotlight(): Rect {
    return this.stage.layout.spotlight;
  }

  /** Shakes everything that lies on the table. */
  tremor(): void {
    const reach = 9 * this.stage.layout.unit;
    this.stage.motion.run(460, (share) => {
      const fade = (1 - share) * reach;
      for (const { root } of this.lying)
        root.position.set(Math.sin(share * 47) * fade, Math.sin(share * 31) * fade * 0.6);
    });
  }

  /** Where an event comes from. */
  originOf(cause: Cause<SeenCard>): Rect {
    if (cause.kind === "card") return this.stage.layout.piles.played;
    if (cause.kind === "world") return this.tray.rectOf("rules") ?? this.spotlight;
    if (!("card" in cause)) return this.spotlight;
    const { id } = cause.card;
    if (this.stage.view.played.some((card) => card.id === id)) return this.stage.layout.piles.played;
    return this.hand.node(id)?.rect ?? this.tray.rectOf(id) ?? this.departed ?? this.spotlight;
  }
}

import type { SeenCard } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { fightOf } from "../phases.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** The boss, as large as the table, behind the cards. In any other world it is empty. */
export class Figure {
  readonly root = new Container<Plate>();
  private shown: { readonly phase: number; readonly plate: Plate; readonly rest: number } | null = null;

  constructor(private readonly stage: Stage) {}

  draw(): void {
    for (const plate of this.root.removeChildren()) plate.destroy();
    this.shown = null;
    const plate = this.arrive();
    if (plate) plate.alpha = 1;
  }

  /** Brings in a phase whose card has just come. */
  refresh(): void {
    const plate = this.arrive();
    if (plate) this.stage.motion.to(plate, { alpha: 1 }, { ms: 1100 });
  }

  /** Recoils from a hit on `card`, the further for a harder one. */
  flinch(card: SeenCard, amount: number): void {
    const reach = (Math.min(26, 6 + amount * 3) * this.stage.layout.unit) / this.root.scale.x;
    this.act(card, 480, (plate, share, rest) => {
      plate.x = rest + Math.sin(share * 28) * reach * (1 - share);
      plate.tint = [1, 0.35 + 0.65 * share, 0.35 + 0.65 * share];
    });
  }

  /** Leans in, as `card` acts. */
  loom(card: SeenCard): void {
    this.act(card, 620, (plate, share) => plate.scale.set(1 + Math.sin(share * Math.PI) * 0.07));
  }

  /** Comes apart, as `card` is cleared. Returns the phase that has ended, if that card was the boss. */
  fall(card: SeenCard): number | null {
    const { shown } = this;
    if (!shown || !this.isOf(card)) return null;
    const { plate, phase } = shown;
    this.shown = null;
    this.stage.motion.stop(plate);
    const fade = (share: number): void => {
      plate.alpha = 1 - share;
      plate.scale.set(1 + share * 0.25);
    };
    this.stage.motion.run(1000, fade, () => plate.destroy());
    return phase;
  }

  private isOf({ templateId }: SeenCard): boolean {
    return this.shown !== null && this.stage.look.phases?.[this.shown.phase]?.templateId === templateId;
  }

  private act(card: SeenCard, ms: number, step: (plate: Plate, share: number, rest: number) => void): void {
    const { shown } = this;
    if (!shown || !this.isOf(card)) return;
    const { plate, rest } = shown;
    this.stage.motion.run(ms, (share) => plate.destroyed || step(plate, share, rest));
  }

  /** Adds the present phase, unseen, unless one is already shown. */
  private arrive(): Plate | null {
    const { look, layout, view, textures } = this.stage;
    const fight = this.shown ? null : fightOf(look, view);
    const key = fight?.boss ? look.phases?.[fight.phase]?.figureKey : undefined;
    const [picture, rect] = [look.picture(key), layout.arena?.figure];
    if (!fight || !rect || key === undefined) return null;
    // Painted no larger than its picture, which on a dense screen would otherwise be a very large texture.
    const scale = Math.min(1, (picture?.width ?? 1) / (rect.width * textures.ratio));
    const size = { width: rect.width * scale, height: rect.height * scale };
    const plate = this.root.addChild(new Plate(textures));
    plate.paint(`figure ${key}`, size, (brush) => picture && brush.drawImage(picture, 0, 0, size.width, size.height));
    this.root.scale.set(1 / scale);
    plate.anchor.set(0.5, 0);
    plate.position.set((rect.x + rect.width / 2) * scale, 0);
    plate.alpha = 0;
    this.shown = { phase: fight.phase, plate, rest: plate.x };
    return plate;
  }
}

import { Easing } from "@tweenjs/tween.js";
import type { SeenCard } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { type Counters, countersOf, faceNow } from "../face.ts";
import { centreOf, type Rect, type Size } from "../geometry.ts";
import type { Move } from "../motion.ts";
import type { Brush } from "../paint/brush.ts";
import { paintCard } from "../paint/card-face.ts";
import { paintCrawl } from "../paint/ice.ts";
import type { Sheet } from "../sheet.ts";
import { CardBadges } from "./card-badges.ts";
import { type Halo, haloPrint } from "./halos.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** How long frost takes to cover a card, in milliseconds. */
export const FREEZING = 480;
const FROST_STEPS = 6;

/** One card on the canvas. Its origin is its centre. */
export class CardNode {
  readonly root = new Container();
  halo: Halo | null = null;
  /** How many alike cards it stands for, or 0 while it lies under one of them. */
  copies = 1;
  /** As it was when it last lay in hand, if it has left. */
  private sheet: Sheet;
  private readonly pose: { x: number; y: number; span: number; alpha: number };
  /** How much a pulse enlarges it. This is apart from the pose, so that neither motion cancels the other. */
  private swell = 1;
  private readonly plates: Record<"halo" | "face", Plate> & Partial<Record<"glow" | "ice", Plate>>;
  private readonly badges: CardBadges;
  /** How much of the card the ice covers. */
  private readonly frost: { share: number };
  /** What it was last painted from, and where it is going to rest, so that neither is done twice. */
  private drawn = "";
  private goal = "";

  constructor(
    private readonly stage: Stage,
    public card: SeenCard,
    at: Rect,
    private painted: Size,
  ) {
    const plate = (): Plate => this.root.addChild(new Plate(stage.textures));
    this.plates = { halo: plate(), face: plate() };
    this.badges = new CardBadges(stage, this.root);
    this.sheet = this.sheetNow;
    this.frost = { share: card.frozen ? 1 : 0 };
    this.pose = { ...centreOf(at), span: at.width, alpha: 1 };
    this.repaint();
  }

  get rect(): Rect {
    const [width, height] = [this.pose.span, (this.pose.span * this.painted.height) / this.painted.width];
    return { x: this.pose.x - width / 2, y: this.pose.y - height / 2, width, height };
  }

  /** Shows the card's new counters or face. Ice forms and melts over a moment. */
  update(card: SeenCard): void {
    this.card = card;
    this.reread();
    this.repaint();
    this.stage.motion.to(
      this.frost,
      { share: card.frozen ? 1 : 0 },
      { ms: FREEZING, ease: Easing.Linear.None, step: () => this.repaintIce() },
    );
  }

  /** Goes to a place where it will rest, and so is painted afresh at that size. */
  restAt(rect: Rect, move: Move): void {
    this.painted = rect;
    this.reread();
    this.repaint();
    const goal = `${rect.x} ${rect.y} ${rect.width} ${rect.height}`;
    if (goal !== this.goal) this.flyTo(rect, 1, move);
    this.goal = goal;
  }

  flyTo(rect: Rect, alpha: number, move: Move): void {
    this.goal = "";
    this.stage.motion.to(
      this.pose,
      { ...centreOf(rect), span: rect.width, alpha },
      { ...move, step: () => this.applyPose() },
    );
  }

  jumpTo(rect: Rect, alpha = 1): void {
    this.goal = "";
    this.stage.motion.stop(this.pose);
    Object.assign(this.pose, centreOf(rect), { span: rect.width, alpha });
    this.applyPose();
  }

  shake(strength = 1): void {
    this.animate(260, (share) => {
      this.root.rotation = Math.sin(share * Math.PI * 5) * (1 - share) * 0.035 * strength;
    });
  }

  pulse(): void {
    this.animate(300, (share) => {
      this.swell = 1 + Math.sin(share * Math.PI) * 0.07;
      this.applyPose();
    });
  }

  /** Lights up for a moment, as its trigger fires. */
  flash(color: string): void {
    const glow = this.plateOver("glow", this.plates.halo);
    this.lay(glow, ...haloPrint(this.painted, { color, strong: true }));
    this.pulse();
    this.animate(600, (share) => Object.assign(glow, { visible: share < 1, alpha: 1 - share * share }));
  }

  destroy(): void {
    for (const moving of [this.pose, this.frost]) this.stage.motion.stop(moving);
    this.root.destroy({ children: true });
  }

  private get sheetNow(): Sheet {
    return faceNow(this.stage.look.world, this.stage.view, this.card);
  }

  private reread(): void {
    const { cost } = this.sheet;
    this.sheet = this.sheetNow;
    if (cost && cost.now !== this.sheet.cost?.now) this.pulse();
  }

  private get counters(): Counters {
    return countersOf(this.card, this.stage.view.betweenTurns, Math.max(1, this.copies));
  }

  /** A strip has its counters on its face, since they move its words. */
  private get faceName(): string {
    const { width, height } = this.painted;
    return this.sheet.key + (width > height ? JSON.stringify(this.counters) : "");
  }

  /** Few cards ever show these, and even an unseen one has to be moved with its card. */
  private plateOver(name: "glow" | "ice", under: Plate): Plate {
    this.plates[name] ??= this.root.addChildAt(new Plate(this.stage.textures), this.root.getChildIndex(under) + 1);
    return this.plates[name];
  }

  private animate(ms: number, step: (share: number) => void): void {
    this.stage.motion.run(ms, (share) => {
      if (!this.root.destroyed) step(share);
    });
  }

  private applyPose(): void {
    this.root.position.set(this.pose.x, this.pose.y);
    this.root.scale.set((this.pose.span * this.swell) / this.painted.width);
    this.root.alpha = this.pose.alpha;
  }

  /** While things move, a picture of another size will do. It is painted exactly once they have stopped. */
  private lay(plate: Plate, name: string, size: Size, paint: (brush: Brush) => void): void {
    const { motion, chores } = this.stage;
    if (plate.fit(name, size, paint, !motion.isInstant)) chores.forget(plate);
    else chores.repair(plate, () => plate.destroyed || plate.fit(name, size, paint, false));
    plate.position.set(-size.width / 2, -size.height / 2);
  }

  private repaint(): void {
    const { look } = this.stage;
    const { halo, face } = this.plates;
    const size = this.painted;
    const { counters, sheet: shown } = this;
    const marked = [counters, this.halo, this.copies, this.card.frozen, size.width, size.height];
    const drawn = shown.key + JSON.stringify(marked);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.lay(face, this.faceName, size, (brush) => paintCard(brush, look, shown, size, false, counters));
    halo.visible = this.copies > 0;
    this.lay(halo, ...haloPrint(size, this.halo));
    this.repaintIce();
    this.badges.draw(shown, counters, size);
    this.applyPose();
  }

  /** Ice crawls in by steps that all cards share, and then the card is painted frozen. It melts by fading. */
  private repaintIce(): void {
    if (this.frost.share === 0 && !this.plates.ice) return;
    const ice = this.plateOver("ice", this.plates.face);
    const { look } = this.stage;
    const { share } = this.frost;
    const [shown, size, counters] = [this.sheet, this.painted, this.counters];
    const frost = this.card.frozen ? Math.floor(share * FROST_STEPS) / FROST_STEPS : 1;
    ice.visible = share > 0 && frost > 0;
    ice.alpha = this.card.frozen ? 1 : share;
    if (!ice.visible) return;
    const rect = { x: 0, y: 0, width: size.width, height: size.height };
    if (frost < 1) this.lay(ice, `ice ${frost}`, size, (brush) => paintCrawl(brush, look, rect, frost));
    else this.lay(ice, `iced ${this.faceName}`, size, (brush) => paintCard(brush, look, shown, size, true, counters));
  }
}

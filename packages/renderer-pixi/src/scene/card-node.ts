import { Easing } from "@tweenjs/tween.js";
import { type Card, lockedTurns, type SeenCard, templateOf } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { centreOf, type Rect, type Size } from "../geometry.ts";
import type { Move } from "../motion.ts";
import { HALO, paintFrostBadge, paintHalo, paintProgress, paintTimerBadge } from "../paint/badges.ts";
import type { Brush } from "../paint/brush.ts";
import { type Face, HEADER, paintCard } from "../paint/card-face.ts";
import { paintCrawl } from "../paint/ice.ts";
import { STRIP_BADGE, STRIP_TIMER, stripHeader } from "../paint/strip.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

export interface Halo {
  readonly color: string;
  readonly strong: boolean;
}

export function faceOf(card: SeenCard): Face {
  return card.templateId === null ? card.depth : card.templateId;
}

export function faceName(face: Face): string {
  return `face ${typeof face} ${face}`;
}

/** How long frost takes to cover a card, in milliseconds. */
export const FREEZING = 480;
const FROST_STEPS = 6;

type Counter = "progress" | "frost" | "timer";

/** Where a card's progress and its badges go, from its centre. */
function badgePlaces({ width, height }: Size, exposed: number, card: Partial<Card>): Record<Counter, Rect> {
  if (width > height) {
    const span = STRIP_BADGE - (card.timer ? STRIP_TIMER / 3 : 0);
    const corner = {
      x: width / 2 - span - 2 - (card.timer ? STRIP_TIMER : 0),
      y: 2 - height / 2,
      width: span,
      height: stripHeader(height) - 1,
    };
    return {
      progress: corner,
      frost: corner,
      timer: { ...corner, x: width / 2 - STRIP_TIMER - 2, width: STRIP_TIMER },
    };
  }
  const badge = { width: Math.round(width * Math.min(0.84, exposed * 0.96)), height: Math.round(width * 0.135) };
  return {
    progress: { x: -width * 0.472, y: -height / 2 + width * HEADER - 1, width: width * 0.944, height: width * 0.115 },
    frost: { ...badge, x: (width * (exposed - 1) - badge.width) / 2, y: height / 2 - badge.height * 0.3 },
    timer: {
      x: -width * 0.455,
      y: -height / 2 + width * (HEADER + (card.progress ? 0.12 : 0.015)),
      width: Math.round(width * 0.27),
      height: Math.round(width * 0.15),
    },
  };
}

/** One card on the canvas. Its origin is its centre. */
export class CardNode extends Container {
  halo: Halo | null = null;
  /** How much of the card's width its neighbour leaves in sight, so that its badge stays there. */
  exposed = 1;
  private readonly pose: { x: number; y: number; span: number; alpha: number };
  /** Shaken and pulsed apart from the pose, so that neither motion cancels the other. */
  private readonly body = this.addChild(new Container());
  private readonly plates: Record<"halo" | "face" | "ice" | Counter, Plate>;
  /** How much of the card the ice covers. */
  private readonly frost: { share: number };

  constructor(
    private readonly stage: Stage,
    public card: SeenCard,
    at: Rect,
    private painted: Size,
  ) {
    super();
    const plate = (): Plate => this.body.addChild(new Plate(stage.textures));
    this.plates = { halo: plate(), face: plate(), ice: plate(), progress: plate(), frost: plate(), timer: plate() };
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
    this.repaint();
    this.flyTo(rect, 1, move);
  }

  flyTo(rect: Rect, alpha: number, move: Move): void {
    this.stage.motion.to(
      this.pose,
      { ...centreOf(rect), span: rect.width, alpha },
      { ...move, step: () => this.applyPose() },
    );
  }

  jumpTo(rect: Rect, alpha = 1): void {
    this.stage.motion.stop(this.pose);
    Object.assign(this.pose, centreOf(rect), { span: rect.width, alpha });
    this.applyPose();
  }

  shake(strength = 1): void {
    this.animateBody(300, (share) => {
      this.body.rotation = Math.sin(share * Math.PI * 5) * (1 - share) * 0.035 * strength;
    });
  }

  pulse(): void {
    this.animateBody(380, (share) => this.body.scale.set(1 + Math.sin(share * Math.PI) * 0.07));
  }

  override destroy(): void {
    for (const moving of [this.pose, this.frost]) this.stage.motion.stop(moving);
    super.destroy({ children: true });
  }

  private animateBody(ms: number, step: (share: number) => void): void {
    this.stage.motion.run(ms, (share) => {
      if (!this.destroyed) step(share);
    });
  }

  private applyPose(): void {
    this.position.set(this.pose.x, this.pose.y);
    this.scale.set(this.pose.span / this.painted.width);
    this.alpha = this.pose.alpha;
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
    const shown = faceOf(this.card);
    this.lay(face, faceName(shown), size, (brush) => paintCard(brush, look, shown, size));

    const side = Math.min(size.width, size.height);
    const reach = Math.round(side * HALO);
    const outer = { width: size.width + reach * 2, height: size.height + reach * 2 };
    const { color = null, strong = false } = this.halo ?? {};
    this.lay(halo, `halo ${color} ${strong}`, outer, (brush) => paintHalo(brush, outer, side, color, strong));
    this.repaintIce();
    this.repaintCounters();
    this.applyPose();
  }

  /** Ice crawls in by steps that all cards share, and then the card is painted frozen. It melts by fading. */
  private repaintIce(): void {
    const { ice } = this.plates;
    const { look } = this.stage;
    const { share } = this.frost;
    const [shown, size] = [faceOf(this.card), this.painted];
    const frost = this.card.frozen ? Math.floor(share * FROST_STEPS) / FROST_STEPS : 1;
    ice.visible = share > 0;
    ice.alpha = this.card.frozen ? 1 : share;
    if (!ice.visible) return;
    const rect = { x: 0, y: 0, width: size.width, height: size.height };
    if (frost < 1) this.lay(ice, `ice ${frost}`, size, (brush) => paintCrawl(brush, look, rect, frost));
    else this.lay(ice, `iced ${faceName(shown)}`, size, (brush) => paintCard(brush, look, shown, size, true));
  }

  private repaintCounters(): void {
    const { look, view } = this.stage;
    const { card } = this;
    const { progress: bar, frost, timer } = this.plates;
    const counters: Partial<Card> = card.templateId === null ? {} : card;
    const places = badgePlaces(this.painted, this.exposed, counters);
    const template = card.templateId === null ? null : templateOf(look.world, card.templateId);
    const { progress = 0, timer: left = 0 } = counters;
    const turns = lockedTurns(card.frozen ?? 0, view.betweenTurns);
    bar.visible = progress > 0;
    frost.visible = turns > 0;
    timer.visible = left > 0;
    if (bar.visible && template?.kind === "world") {
      bar.paint(`progress ${progress} ${template.cost}`, places.progress, (brush) =>
        paintProgress(brush, look, places.progress, progress, template.cost),
      );
    }
    if (frost.visible)
      frost.paint(`frost ${turns}`, places.frost, (brush) => paintFrostBadge(brush, look, places.frost, turns));
    if (timer.visible)
      timer.paint(`timer ${left}`, places.timer, (brush) => paintTimerBadge(brush, look, places.timer, left));
    timer.position = places.timer;
    bar.position = places.progress;
    frost.position = places.frost;
  }
}

import { lockedTurns, type SeenCard, templateOf } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { cardRect, centreOf, type Rect } from "../geometry.ts";
import type { Move } from "../motion.ts";
import { HALO, paintFrostBadge, paintHalo, paintProgress } from "../paint/badges.ts";
import { type Face, HEADER, paintCard } from "../paint/card-face.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

export interface Halo {
  readonly color: string;
  readonly strong: boolean;
}

export function faceOf(card: SeenCard): Face {
  return card.templateId === null ? card.depth : card.templateId;
}

/** One card on the canvas. Its origin is its centre. */
export class CardNode extends Container {
  halo: Halo | null = null;
  /** How much of the card's width its neighbour leaves in sight, so that its badge stays there. */
  exposed = 1;
  private readonly pose: { x: number; y: number; span: number; alpha: number };
  /** Shaken and pulsed apart from the pose, so that neither motion cancels the other. */
  private readonly body = this.addChild(new Container());
  private readonly plates: Record<"halo" | "face" | "ice" | "progress" | "frost", Plate>;
  private paintedWidth: number;

  constructor(
    private readonly stage: Stage,
    public card: SeenCard,
    at: Rect,
    paintedWidth = at.width,
  ) {
    super();
    const plate = (): Plate => this.body.addChild(new Plate(stage.textures));
    this.plates = { halo: plate(), face: plate(), ice: plate(), progress: plate(), frost: plate() };
    this.plates.ice.alpha = card.frozen ? 1 : 0;
    this.pose = { ...centreOf(at), span: at.width, alpha: 1 };
    this.paintedWidth = paintedWidth;
    this.repaint();
  }

  get rect(): Rect {
    const { width, height } = cardRect(0, 0, this.pose.span);
    return { x: this.pose.x - width / 2, y: this.pose.y - height / 2, width, height };
  }

  /** Shows the card's new counters or face. Ice forms and melts over a moment. */
  update(card: SeenCard): void {
    this.card = card;
    this.repaint();
    this.stage.motion.to(this.plates.ice, { alpha: card.frozen ? 1 : 0 }, { ms: 420 });
  }

  /** Goes to a place where it will rest, and so is painted afresh at that size. */
  restAt(rect: Rect, move: Move): void {
    this.paintedWidth = rect.width;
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
    for (const moving of [this.pose, this.plates.ice]) this.stage.motion.stop(moving);
    super.destroy({ children: true });
  }

  private animateBody(ms: number, step: (share: number) => void): void {
    this.stage.motion.run(ms, (share) => {
      if (!this.destroyed) step(share);
    });
  }

  private applyPose(): void {
    this.position.set(this.pose.x, this.pose.y);
    this.scale.set(this.pose.span / this.paintedWidth);
    this.alpha = this.pose.alpha;
  }

  private repaint(): void {
    const { look } = this.stage;
    const { halo, face, ice } = this.plates;
    const size = cardRect(0, 0, this.paintedWidth);
    const shown = faceOf(this.card);
    const corner = { x: -size.width / 2, y: -size.height / 2 };
    face.paint(`face ${typeof shown} ${shown}`, size, (brush) => paintCard(brush, look, shown, size)).position = corner;
    ice.visible = Boolean(this.card.frozen) || ice.alpha > 0;
    if (ice.visible)
      ice.paint(`iced ${typeof shown} ${shown}`, size, (brush) => paintCard(brush, look, shown, size, true)).position =
        corner;

    const reach = Math.round(size.width * HALO);
    const outer = { width: size.width + reach * 2, height: size.height + reach * 2 };
    const { color = null, strong = false } = this.halo ?? {};
    halo.paint(`halo ${color} ${strong}`, outer, (brush) => paintHalo(brush, outer, size.width, color, strong));
    halo.position.set(corner.x - reach, corner.y - reach);
    this.repaintCounters(size);
    this.applyPose();
  }

  private repaintCounters({ width, height }: Rect): void {
    const { look, view } = this.stage;
    const { card } = this;
    const { progress: bar, frost } = this.plates;
    const template = card.templateId === null ? null : templateOf(look.world, card.templateId);
    const progress = card.templateId === null ? 0 : (card.progress ?? 0);
    bar.visible = progress > 0;
    if (bar.visible && template?.kind === "world") {
      const size = { width: width * 0.944, height: width * 0.115 };
      bar.paint(`progress ${progress} ${template.cost}`, size, (brush) =>
        paintProgress(brush, look, size, progress, template.cost),
      );
      bar.position.set(-size.width / 2, -height / 2 + width * HEADER - 1);
    }
    const turns = lockedTurns(card.frozen ?? 0, view.betweenTurns);
    frost.visible = turns > 0;
    if (!frost.visible) return;
    const size = { width: Math.round(width * Math.min(0.84, this.exposed * 0.96)), height: Math.round(width * 0.135) };
    frost.paint(`frost ${turns}`, size, (brush) => paintFrostBadge(brush, look, size, turns));
    frost.position.set((width * (this.exposed - 1) - size.width) / 2, height / 2 - size.height * 0.3);
  }
}

import { Easing } from "@tweenjs/tween.js";
import type { Icon } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import { centreOf, clamp, type Point, type Rect, type Size } from "../geometry.ts";
import { type Brush, shade, write } from "../paint/brush.ts";
import { BONE, displayFont, ICE, textFont, withAlpha } from "../style.ts";
import { estimate } from "../text/ruler.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

const GOLDEN_ANGLE = 2.39996;

/** Passing marks over the table. None holds state, so all are left out when motion is off. */
export class Flourishes extends Container {
  constructor(private readonly stage: Stage) {
    super();
  }

  /** These are drawn for a desktop, and a phone's own scale is larger. */
  private get unit(): number {
    const { shape, unit } = this.stage.layout;
    return shape === "wide" ? unit : unit * 0.62;
  }

  clear(): void {
    for (const child of this.removeChildren()) child.destroy();
  }

  /** Words that drift away from a point: up, or with a `direction` of 1, down. */
  say(text: string, color: string, at: Point, direction = -1): void {
    const { unit } = this;
    const span = estimate(text.toUpperCase(), 36 * unit, "display");
    // With room for its shadow, and no more: blurring costs by the pixel.
    const size = { width: Math.min(320 * unit, span * 1.2 + 32 * unit), height: 64 * unit };
    const reach = Math.min(size.width, span) / 2;
    const x = clamp(at.x, reach, this.stage.layout.size.width - reach);
    const paint = (brush: Brush): void => {
      shade(brush, "#000000", 9 * unit);
      const lettering = { font: displayFont(36 * unit), color, align: "center", maxWidth: size.width * 0.9 } as const;
      for (let coat = 0; coat < 3; coat++) write(brush, text.toUpperCase(), size.width / 2, size.height / 2, lettering);
    };
    this.play(`say ${text} ${color}`, size, paint, 950, (plate, share) => {
      plate.position.set(x, at.y + direction * Easing.Cubic.Out(share) * 44 * unit);
      plate.alpha = Math.min(1, (1 - share) * 3);
    });
  }

  /** An icon that flies in an arc from a cause to what it affects. */
  send(icon: Icon, from: Point, to: Point, ms: number): void {
    this.playIcon(icon, undefined, 56, ms, (plate, share) => {
      const along = Easing.Quadratic.InOut(share);
      const rise = Math.sin(share * Math.PI) * 40 * this.unit;
      plate.position.set(from.x + (to.x - from.x) * along, from.y + (to.y - from.y) * along - rise);
    });
  }

  /** Small icons that scatter from a card. `fall` pulls them down, or if negative, up. */
  scatter(icon: Icon, rect: Rect, fall = 0, color?: string): void {
    const { x, y } = centreOf(rect);
    for (let index = 0; index < 16; index++) {
      const [dx, dy] = [Math.cos(index * GOLDEN_ANGLE) * rect.width, Math.sin(index * GOLDEN_ANGLE) * rect.height];
      const reach = 0.4 + (index % 5) * 0.08;
      this.playIcon(icon, color, 26, 560 + (index % 4) * 70, (plate, share) => {
        const out = reach * (0.35 + 0.65 * Easing.Cubic.Out(share));
        plate.position.set(x + dx * out, y + dy * out + fall * share * share * rect.height);
        plate.scale.set((0.5 + (index % 3) * 0.25) * (1 - share * 0.6));
        plate.alpha = 1 - share * share;
      });
    }
  }

  /** Ice, or a shell, splits across a card. */
  crack(rect: Rect): void {
    const side = 160;
    const paint = (brush: Brush): void => {
      brush.strokeStyle = "#ffffff";
      brush.lineWidth = 1.2;
      shade(brush, ICE, 4);
      for (let ray = 0; ray < 7; ray++) {
        brush.moveTo(side * 0.55, side * 0.42);
        for (let step = 1; step <= 5; step++) {
          const angle = ray * 0.9 + Math.sin(ray * 5 + step * GOLDEN_ANGLE) * 0.22;
          brush.lineTo(side * (0.55 + Math.cos(angle) * step * 0.11), side * (0.42 + Math.sin(angle) * step * 0.11));
        }
      }
      brush.stroke();
    };
    this.play("crack", { width: side, height: side }, paint, 420, (plate, share) => {
      const grown = Math.min(1, 0.4 + share * 5);
      plate.setSize(rect.width * grown, rect.height * grown);
      plate.position = centreOf(rect);
      plate.alpha = 1 - share * share;
    });
  }

  /** The edges of the table flush with a colour. */
  flash(color: string, ms = 520): void {
    const paint = (brush: Brush): void => {
      const gradient = brush.createRadialGradient(64, 64, 34, 64, 64, 92);
      gradient.addColorStop(0, withAlpha(color, 0));
      gradient.addColorStop(1, withAlpha(color, 0.7));
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 128, 128);
    };
    this.play(`flash ${color}`, { width: 128, height: 128 }, paint, ms, (plate, share) => {
      const { width, height } = this.stage.layout.size;
      plate.setSize(width, height);
      plate.position.set(width / 2, height / 2);
      plate.alpha = Math.min(share * 8, 1 - share);
    });
  }

  /** A title across the table. */
  announce(kicker: string, title: string, color: string, ms: number): void {
    const { layout, look } = this.stage;
    const { unit } = this;
    const size = { width: Math.min(1100 * unit, layout.size.width), height: 150 * unit };
    const paint = (brush: Brush): void => {
      const gradient = brush.createLinearGradient(0, 0, size.width, 0);
      for (const [stop, alpha] of [
        [0, 0],
        [0.25, 0.92],
        [0.75, 0.92],
        [1, 0],
      ] as const) {
        gradient.addColorStop(stop, withAlpha(look.theme.colors.night, alpha));
      }
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, size.width, size.height);
      const centred = { align: "center", maxWidth: size.width * 0.8 } as const;
      write(brush, kicker.toUpperCase(), size.width / 2, 34 * unit, {
        ...centred,
        font: textFont(18 * unit, true),
        color,
        spacing: 4 * unit,
      });
      write(brush, title.toUpperCase(), size.width / 2, 90 * unit, {
        ...centred,
        font: displayFont(68 * unit),
        color: BONE,
        spacing: 2 * unit,
      });
    };
    this.play(`announce ${kicker} ${title}`, size, paint, ms, (plate, share) => {
      plate.position.set(layout.size.width / 2, centreOf(layout.spotlight).y - 30 * unit);
      plate.alpha = Math.min(1, share * 6, (1 - share) * 5);
    });
  }

  private playIcon(
    icon: Icon,
    color: string | undefined,
    side: number,
    ms: number,
    step: (plate: Plate, share: number) => void,
  ): void {
    const { look } = this.stage;
    const width = side * this.unit;
    const paint = (brush: Brush): void => {
      shade(brush, color ?? look.tones[icon], width * 0.14);
      brush.drawImage(look.icon(icon, color), width * 0.16, width * 0.16, width * 0.68, width * 0.68);
    };
    this.play(`icon ${icon} ${color}`, { width, height: width }, paint, ms, step);
  }

  private play(
    name: string,
    size: Size,
    paint: (brush: Brush) => void,
    ms: number,
    step: (plate: Plate, share: number) => void,
  ): void {
    const { motion, textures } = this.stage;
    if (motion.isInstant) return;
    const plate = this.addChild(new Plate(textures).paint(name, size, paint));
    plate.anchor.set(0.5);
    step(plate, 0);
    motion.run(
      ms,
      (share) => step(plate, share),
      () => plate.destroy(),
    );
  }
}

import type { Icon } from "@walkers-wake/engine";
import { centreOf, clamp, type Point, type Rect } from "../geometry.ts";
import { inflate } from "../paint/brush.ts";
import { withAlpha } from "../style.ts";
import { captionSize, stripPicture } from "../text/caption.ts";
import { estimate } from "../text/ruler.ts";
import type { Stage } from "./stage.ts";

const GOLDEN_ANGLE = 2.39996;
const SVG = "http://www.w3.org/2000/svg";

/** Where twelve sparks lie in a burst. They are one element, as each animated one costs the page in every frame. */
const SPARKS = Array.from({ length: 12 }, (_, index) => {
  const [angle, reach] = [index * GOLDEN_ANGLE, 26 + (index % 5) * 6];
  return `${50 + Math.cos(angle) * reach}% ${50 + Math.sin(angle) * reach}%`;
}).join();

/** Seven crooked rays, in a box of 100 by 100. */
const CRACKS = Array.from({ length: 7 }, (_, ray) => {
  const bends = [1, 2, 3, 4, 5].map((step) => {
    const angle = ray * 0.9 + Math.sin(ray * 5 + step * GOLDEN_ANGLE) * 0.22;
    return `${55 + Math.cos(angle) * step * 11} ${42 + Math.sin(angle) * step * 11}`;
  });
  return `M55 42 ${bends.join(" ")}`;
}).join("");

function at({ x, y }: Point): string {
  return `left:${x}px;top:${y}px;`;
}

function box(rect: Rect): string {
  return `${at(rect)}width:${rect.width}px;height:${rect.height}px;`;
}

/**
 * Passing marks over the table. They are elements that the page's `flourishes.css` animates, so they cost the canvas
 * no painting and no frames. None holds state, so all are left out when motion is off.
 */
export class Flourishes {
  /** When each ends. It is unseen from then on, so one timer takes away several. */
  private readonly ends = new Map<HTMLElement, number>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly layer: HTMLElement,
  ) {}

  /** These are drawn for a desktop, and a phone's own scale is larger. */
  private get unit(): number {
    const { shape, unit } = this.stage.layout;
    return shape === "wide" ? unit : unit * 0.62;
  }

  /** Call whenever the layout's scale may have changed. */
  clear(): void {
    clearTimeout(this.timer);
    this.ends.clear();
    this.layer.replaceChildren();
    this.layer.style.setProperty("--flourish", `${this.unit}px`);
  }

  /** Words that drift away from a point: up, or with a `direction` of 1, down. */
  say(text: string, color: string, { x, y }: Point, direction = -1): void {
    const { unit } = this;
    const span = estimate(text.toUpperCase(), 36 * unit, "display");
    const width = Math.min(span, 320 * unit);
    const place = { x: clamp(x, width / 2, this.stage.layout.size.width - width / 2), y };
    const style = `color:${color};font-size:${(36 * unit * width) / span}px;--to:0 ${direction * 44 * unit}px`;
    this.play("saying", 950, at(place) + style)?.setAttribute("data-text", text);
  }

  /** Words over a card's picture. On a strip they stay there, as all the rest of it is text. */
  sayOn(text: string, color: string, card: Rect): void {
    const picture = stripPicture(card);
    if (picture) {
      const style = `${box(picture)}color:${color};font-size:${captionSize(text, picture)}px`;
      this.play("saying caption", 950, style)?.setAttribute("data-text", text);
    } else this.say(text, color, { x: centreOf(card).x, y: card.y + card.height * 0.4 });
  }

  /** An icon that flies in an arc from a cause to what it affects. */
  send(icon: Icon, from: Point, to: Point, ms: number): void {
    this.play("sending", ms, `${at(from)}${this.glyph(icon)}--to:${to.x - from.x}px ${to.y - from.y}px`);
  }

  /** Small icons that scatter from a card. `fall` pulls them down, or if negative, up. */
  scatter(icon: Icon, rect: Rect, fall = 0): void {
    const room = inflate(rect, rect.width * 0.25);
    this.play("burst", 640, `${box(room)}${this.glyph(icon)}--sparks:${SPARKS};--fall:${fall * rect.height}px`);
  }

  /** Ice, or a shell, splits across a card. */
  crack(rect: Rect): void {
    const picture = this.play("cracking", 420, box(rect))?.appendChild(document.createElementNS(SVG, "svg"));
    picture?.setAttribute("viewBox", "0 0 100 100");
    picture?.setAttribute("preserveAspectRatio", "none");
    picture?.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", CRACKS);
  }

  /** A light round a token, which fades. */
  glow(color: string, token: Rect): void {
    this.play("glowing", 700, `${box(token)}color:${color};font-size:${token.height}px`);
  }

  /** The edges of the table flush with a colour. */
  flash(color: string, ms = 520): void {
    this.play("flushing", ms, `color:${withAlpha(color, 0.7)}`);
  }

  /** A title across the table. */
  announce(kicker: string, title: string, color: string, ms: number): void {
    const { size, spotlight } = this.stage.layout;
    const { unit } = this;
    const room = Math.min(1100 * unit, size.width) * 0.8;
    const type = 68 * unit * Math.min(1, room / (estimate(title.toUpperCase(), 68 * unit, "display") * 1.08));
    const place = at({ x: size.width / 2, y: centreOf(spotlight).y - 30 * unit });
    const banner = this.play("announcing", ms, `${place}color:${color};font-size:${type}px`);
    if (banner) Object.assign(banner.dataset, { kicker, text: title });
  }

  private glyph(icon: Icon): string {
    const { look } = this.stage;
    const url = look.iconUrl(icon);
    return `color:${look.tones[icon]};${url ? `--glyph:url("${url}");` : ""}`;
  }

  private play(kind: string, ms: number, style: string): HTMLElement | undefined {
    const { motion } = this.stage;
    if (motion.isInstant) return undefined;
    const element = document.createElement("div");
    element.className = kind;
    element.style.cssText = `--ms:${ms / motion.speed}ms;${style}`;
    if (this.ends.size === 0) this.timer = setTimeout(this.sweep, ms / motion.speed);
    this.ends.set(element, performance.now() + ms / motion.speed);
    return this.layer.appendChild(element);
  }

  private readonly sweep = (): void => {
    const now = performance.now();
    for (const [element, end] of this.ends) if (end <= now && this.ends.delete(element)) element.remove();
    if (this.ends.size > 0) this.timer = setTimeout(this.sweep, Math.max(...this.ends.values()) - now + 1);
  };
}

import type { Container } from "pixi.js";
import type { Counters } from "../face.ts";
import { HEADER, type Rect, type Size } from "../geometry.ts";
import { paintCopiesBadge, paintFrostBadge, paintProgress, paintTimerBadge } from "../paint/badges.ts";
import type { Brush } from "../paint/brush.ts";
import type { Sheet } from "../sheet.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

type Counter = keyof Counters;

/** Where a whole card's badges go, from its centre. Each keeps off its words. */
function badgePlaces({ width, height }: Size, { timer, copies }: Counters): Record<Counter, Rect> {
  const [left, top] = [-width * 0.472, -height / 2 + width * HEADER - 1];
  const pill = { width: Math.round(width * 0.26), height: Math.round(width * 0.135) };
  const frost = { width: Math.round(width * 0.84), height: pill.height };
  // Above a card lie the menu or the bar, so its count goes on its picture.
  const lead = copies > 1 ? pill.width : 0;
  return {
    progress: { x: left + lead, y: top, width: width * 0.944 - lead - (timer ? pill.width : 0), height: width * 0.115 },
    timer: { ...pill, x: -left - pill.width, y: top + 1 },
    frost: { ...frost, x: -frost.width / 2, y: height / 2 - frost.height * 0.3 },
    copies: { ...pill, x: left, y: top + 1 },
  };
}

/** The badges that lie on a whole card, and change without its face being painted again. */
export class CardBadges {
  /** Each is made when it is first shown, since even an unseen one has to be moved with its card. */
  private readonly plates: Partial<Record<Counter, Plate>> = {};

  constructor(
    private readonly stage: Stage,
    private readonly card: Container,
  ) {}

  draw(sheet: Sheet, counters: Counters, painted: Size): void {
    const { look } = this.stage;
    const cost = sheet.template.kind === "world" ? Number(sheet.cost?.now) : 0;
    const places = badgePlaces(painted, counters);
    const painters: Record<Counter, (brush: Brush, size: Size, count: number) => void> = {
      progress: (brush, size, count) => paintProgress(brush, look, size, count, cost),
      frost: (brush, size, count) => paintFrostBadge(brush, look, size, count),
      timer: (brush, size, count) => paintTimerBadge(brush, look, size, count),
      copies: (brush, size, count) => paintCopiesBadge(brush, look, size, count),
    };
    for (const name of Object.keys(places) as Counter[]) {
      const [place, count] = [places[name], counters[name]];
      const isShown = painted.width < painted.height && count > (name === "copies" ? 1 : 0);
      if (isShown) this.plates[name] ??= this.card.addChild(new Plate(this.stage.textures));
      const plate = this.plates[name];
      if (!plate) continue;
      plate.visible = isShown;
      const key = name === "progress" ? `${name} ${count} ${cost}` : `${name} ${count}`;
      if (isShown) plate.paint(key, place, (brush) => painters[name](brush, place, count));
      plate.position = place;
    }
  }
}

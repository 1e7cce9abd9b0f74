import { resourceOf } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import type { Point, Rect } from "../geometry.ts";
import { paintSmallGauge, paintSmallTitle } from "../paint/compact-hud.ts";
import { litCells, paintGauge, paintTitle, type Reading, readGauge } from "../paint/hud.ts";
import { chapterOf, fightOf } from "../phases.ts";
import { Plate, type Print } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** A gauge is painted ahead as it would read with up to this much more, or less. */
const AHEAD = 4;

function printOf({ look, layout }: Stage, rect: Rect, reading: Reading): Print {
  const paint = layout.hasSmallGauges ? paintSmallGauge : paintGauge;
  return [
    `gauge ${layout.hasSmallGauges} ${JSON.stringify(reading)}`,
    rect,
    (brush) => paint(brush, look, rect, reading),
  ];
}

/** The gauges, at the values that they are likely to have. */
export function gaugePrints(stage: Stage): Print[] {
  return [...stage.layout.gauges].flatMap(([name, rect]) => {
    const now = readGauge(resourceOf(stage.look.world, name), stage.view);
    if (!now) return [];
    return Array.from({ length: 2 * AHEAD + 1 }, (_, place) => now.value + place - AHEAD)
      .filter((value) => value >= 0 && value <= (now.max ?? value))
      .map((value) => printOf(stage, rect, { ...now, value }));
  });
}

export class Hud {
  readonly root = new Container();
  private readonly gauges = new Map<string, Plate>();
  private readonly title: Plate;

  constructor(private readonly stage: Stage) {
    this.title = this.root.addChild(new Plate(stage.textures));
    for (const name of stage.layout.gauges.keys()) this.gauges.set(name, this.root.addChild(new Plate(stage.textures)));
  }

  draw(): void {
    this.title.alpha = 1;
    this.drawTitle();
    for (const name of this.gauges.keys()) this.drawGauge(name);
  }

  drawTitle(): void {
    this.stage.chores.beforeFrame(this.paintTitle);
  }

  private readonly paintTitle = (): void => {
    const { look, layout, view, worldName } = this.stage;
    const key = `title ${view.turn} ${chapterOf(look, view)} ${litCells(look, view)}`;
    // Between one phase and the next, there is none to name.
    if (fightOf(look, view)?.boss === null && view.status === "playing" && view.turn > 0) return;
    this.title.paint(key, layout.title, (brush) =>
      layout.shape === "wide"
        ? paintTitle(brush, look, layout.title, worldName, view)
        : paintSmallTitle(brush, look, layout.title, view),
    );
    this.title.position.set(layout.title.x, layout.title.y);
  };

  /** Shows a new turn or act, with a flicker. */
  turnPage(): void {
    this.drawTitle();
    this.stage.motion.run(420, (share) => {
      this.title.alpha = 1 - Math.sin(share * Math.PI) * 0.7;
    });
  }

  /** Shows a gauge's new value, with a kick. */
  move(name: string): void {
    const plate = this.drawGauge(name);
    if (plate) this.stage.motion.run(240, (share) => plate.scale.set(1 + Math.sin(share * Math.PI) * 0.1));
  }

  /** Where a gauge's number is, or null in a world that does not show it. */
  anchorOf(name: string): Point | null {
    const rect = this.stage.layout.gauges.get(name);
    return rect ? { x: rect.x + rect.height * 0.7, y: rect.y + rect.height / 2 } : null;
  }

  private drawGauge(name: string): Plate | undefined {
    const { look, layout, view } = this.stage;
    const [plate, rect, reading] = [
      this.gauges.get(name),
      layout.gauges.get(name),
      readGauge(resourceOf(look.world, name), view),
    ];
    if (!plate || !rect) return undefined;
    plate.visible = reading !== null;
    if (reading) plate.paint(...printOf(this.stage, rect, reading));
    plate.position.set(rect.x, rect.y);
    plate.scale.set(1);
    return plate;
  }
}

import type { PlayerView } from "@walkers-wake/engine";
import { Container } from "pixi.js";
import type { Point } from "../geometry.ts";
import type { GaugeName } from "../layout/layout.ts";
import { paintSmallGauge, paintSmallTitle } from "../paint/compact-hud.ts";
import { paintGauge, paintTitle, type Reading } from "../paint/hud.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** What a gauge says, or null while it has nothing to say. */
export function readGauge(name: GaugeName, view: PlayerView): Reading | null {
  const snatches = view.pendingSnatches;
  const readings: Record<GaugeName, Reading | null> = {
    hp: { icon: "hp", label: "HP", value: view.hp, max: view.maxHp, cells: view.maxHp },
    energy: { icon: "energy", label: "Energy", value: view.energy, cells: 5 },
    heat: { icon: "heat", label: "Heat", value: view.heat, cells: 10 },
    light: { icon: "light", label: "Light", value: view.light, cells: 5 },
    brace: { icon: "brace", label: "Brace", value: view.braceCharges, cells: 5 },
    snatch:
      snatches > 0 ? { icon: "snatch", label: "Snatch due", value: snatches, cells: Math.min(snatches, 5) } : null,
  };
  return readings[name];
}

export class Hud extends Container {
  private readonly gauges = new Map<GaugeName, Plate>();
  private readonly title: Plate;

  constructor(private readonly stage: Stage) {
    super();
    this.title = this.addChild(new Plate(stage.textures));
    for (const name of stage.layout.gauges.keys()) this.gauges.set(name, this.addChild(new Plate(stage.textures)));
  }

  draw(): void {
    this.title.alpha = 1;
    this.drawTitle();
    for (const name of this.gauges.keys()) this.drawGauge(name);
  }

  drawTitle(): void {
    const { look, layout, view, worldName } = this.stage;
    const key = `title ${view.turn} ${view.act} ${view.worldDraw.length + view.worldTop.length}`;
    this.title.paint(key, layout.title, (brush) =>
      layout.shape === "wide"
        ? paintTitle(brush, look, layout.title, worldName, view)
        : paintSmallTitle(brush, look, layout.title, view),
    );
    this.title.position.set(layout.title.x, layout.title.y);
  }

  /** Shows a new turn or act, with a flicker. */
  turnPage(): void {
    this.drawTitle();
    this.stage.motion.run(420, (share) => {
      this.title.alpha = 1 - Math.sin(share * Math.PI) * 0.7;
    });
  }

  /** Shows a gauge's new value, with a kick. */
  move(name: GaugeName): void {
    const plate = this.drawGauge(name);
    if (plate) this.stage.motion.run(320, (share) => plate.scale.set(1 + Math.sin(share * Math.PI) * 0.1));
  }

  /** Where a gauge's number is, or null in a world that does not show it. */
  anchorOf(name: GaugeName): Point | null {
    const rect = this.stage.layout.gauges.get(name);
    return rect ? { x: rect.x + rect.height * 0.7, y: rect.y + rect.height / 2 } : null;
  }

  private drawGauge(name: GaugeName): Plate | undefined {
    const { look, layout, view } = this.stage;
    const [plate, rect, reading] = [this.gauges.get(name), layout.gauges.get(name), readGauge(name, view)];
    if (!plate || !rect) return undefined;
    plate.visible = reading !== null;
    if (reading)
      plate.paint(`gauge ${JSON.stringify(reading)}`, rect, (brush) =>
        (layout.shape === "wide" ? paintGauge : paintSmallGauge)(brush, look, rect, reading),
      );
    plate.position.set(rect.x, rect.y);
    plate.scale.set(1);
    return plate;
  }
}

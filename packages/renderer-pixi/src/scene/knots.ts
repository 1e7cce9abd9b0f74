import { Container } from "pixi.js";
import type { Brush } from "../paint/brush.ts";
import { Plate } from "./plate.ts";
import type { Stage } from "./stage.ts";

/** In pixels, at a unit of 1. */
const WIDTHS = { wide: 38, upright: 24, sideways: 22 } as const;

/** Two loops and the knot between them, `width` across and half as tall. */
function paintBow(brush: Brush, width: number, color: string, edge: string): void {
  brush.translate(width / 2, width / 4);
  brush.scale(width / 24, width / 24);
  Object.assign(brush, { fillStyle: color, strokeStyle: edge, lineWidth: 1.2, lineJoin: "round" });
  for (const side of [-1, 1, 0]) {
    brush.beginPath();
    if (side === 0) brush.arc(0, 0, 2.8, 0, Math.PI * 2);
    else {
      brush.moveTo(0, 0);
      brush.bezierCurveTo(side * 15, -17, side * 15, 17, 0, 0);
    }
    brush.fill();
    brush.stroke();
  }
}

/** The bows that tie neighbours together. */
export class Knots {
  readonly root = new Container();
  private drawn = "";

  constructor(private readonly stage: Stage) {}

  draw(): void {
    const { layout, look, textures } = this.stage;
    const width = Math.round((WIDTHS[layout.shape] * layout.unit) / 2) * 2;
    const key = JSON.stringify([layout.knots, width, textures.ratio, textures.edition]);
    if (key === this.drawn) return;
    this.drawn = key;
    for (const child of this.root.removeChildren()) child.destroy();
    const { progress, night } = look.theme.colors;
    for (const { x, y } of layout.knots)
      this.root
        .addChild(new Plate(textures))
        .paint(`knot ${progress}`, { width, height: width / 2 }, (brush) => paintBow(brush, width, progress, night))
        .position.set(Math.round(x - width / 2), Math.round(y - width / 4));
  }
}

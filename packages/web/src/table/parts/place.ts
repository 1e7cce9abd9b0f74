import type { Rect } from "@walkers-wake/renderer-pixi";
import type { CSSProperties } from "preact";

/** The style that lays an element over part of the canvas. */
export function place({ x, y, width, height }: Rect): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

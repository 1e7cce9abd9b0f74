import type { Rect } from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, CSSProperties, JSX } from "preact";

/** The style that lays an element over part of the canvas. */
export function place({ x, y, width, height }: Rect): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** A place on the table that its buttons fill. */
export function Place({ rect, children }: { rect: Rect; children: ComponentChildren }): JSX.Element {
  return (
    <div class="table-menu" style={place(rect)}>
      {children}
    </div>
  );
}

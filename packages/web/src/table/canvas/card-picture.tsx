import { formatCard } from "@walkers-wake/engine";
import { CARD_ASPECT, type Face, type Look, paintCard } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TEXT_SCALES, useSettings } from "../../services/settings.ts";

/** On a phone, two cards fit side by side in a dialog, or one from top to bottom. */
export function fittingWidth(usual: number): number {
  return Math.min(innerWidth, innerHeight) < 520 ? 160 : usual;
}

/** A card outside the table, painted just as it is there. */
export function CardPicture({ look, face, width }: { look: Look; face: Face; width: number }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  const height = Math.round(width * CARD_ASPECT);
  const ratio = devicePixelRatio;
  const textScale = TEXT_SCALES[useSettings().textSize];
  useLayoutEffect(() => {
    const brush = ref.current?.getContext("2d");
    if (!brush) return;
    // Setting a size clears the canvas, and all that the brush was set to.
    brush.canvas.width = Math.round(width * ratio);
    brush.scale(ratio, ratio);
    brush.imageSmoothingQuality = "high";
    paintCard(brush, { ...look, textScale }, face, { width, height });
  }, [look, face, width, ratio, textScale]);
  const label = typeof face === "string" ? formatCard(look.world, face) : `Concealed hazard, seen with ${face} Light.`;
  return (
    <canvas
      ref={ref}
      class="card-picture"
      role="img"
      aria-label={label}
      width={Math.round(width * ratio)}
      height={Math.round(height * ratio)}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}

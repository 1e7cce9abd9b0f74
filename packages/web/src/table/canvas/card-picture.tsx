import { formatCard } from "@walkers-wake/engine";
import { CARD_ASPECT, type Face, type Look, paintCard } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TEXT_SCALES, useSettings } from "../../services/settings.ts";

interface CardPictureProps {
  readonly look: Look;
  readonly face: Face;
  readonly width: number;
  /** Less than the width, it gives a strip. */
  readonly height?: number;
}

/** A card outside the table, painted just as it is there. */
export function CardPicture({
  look,
  face,
  width,
  height = Math.round(width * CARD_ASPECT),
}: CardPictureProps): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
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
  }, [look, face, width, height, ratio, textScale]);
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

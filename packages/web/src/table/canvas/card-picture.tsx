import {
  blankCanvas,
  CARD_ASPECT,
  cardPictures,
  type Face,
  type Look,
  paintCard,
  sheetOf,
  watchWipes,
} from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TEXT_SCALES, useSettings } from "../../services/settings.ts";
import { spokenFace } from "../../services/text/spoken.ts";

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
    let isWanted = true;
    const { templateId } = sheetOf(look.world, face);
    const paint = (): void => {
      if (!isWanted || !ref.current) return;
      const wait = look.ready(cardPictures(look, templateId === null ? [] : [templateId]));
      if (wait) return void wait.then(paint);
      const brush = blankCanvas(Math.round(width * ratio), Math.round(height * ratio), ref.current);
      brush.scale(ratio, ratio);
      paintCard(brush, { ...look, textScale }, face, { width, height });
    };
    paint();
    const stopWatching = watchWipes(paint);
    return () => {
      isWanted = false;
      stopWatching();
    };
  }, [look, face, width, height, ratio, textScale]);
  return (
    <canvas
      ref={ref}
      class="card-picture"
      role="img"
      aria-label={spokenFace(sheetOf(look.world, face))}
      style={{ width: `${width}px`, height: `${height}px` }}
    />
  );
}

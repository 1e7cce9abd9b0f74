import { blankCanvas, emblemOf, type Look, sheetOf } from "@walkers-wake/renderer-pixi";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useBench } from "../shell/bench.ts";

/** In the canvas's own pixels, which is twice as many as are shown. */
const [WIDTH, HEIGHT, ICON] = [96, 68, 44];

/** In a list, a card with no picture shows the icon that is drawn on it at the table. */
export function Emblem({ look, name }: { look: Look | null; name: string }): JSX.Element {
  const { report } = useBench().draft;
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!look || !ref.current) return;
    try {
      const icon = emblemOf(sheetOf(look.world, name));
      const picture = look.icon(icon, look.tones[icon]);
      blankCanvas(WIDTH, HEIGHT, ref.current).drawImage(picture, (WIDTH - ICON) / 2, (HEIGHT - ICON) / 2, ICON, ICON);
    } catch {
      // It has an error, which is counted beside it.
    }
  }, [look?.theme, report]);
  return <canvas ref={ref} width={WIDTH} height={HEIGHT} />;
}

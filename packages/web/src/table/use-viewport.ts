import type { Size } from "@walkers-wake/renderer-pixi";
import { useEffect, useState } from "preact/hooks";

export interface Viewport {
  readonly size: Size;
  readonly ratio: number;
  readonly reducedMotion: boolean;
}

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function read(): Viewport {
  return {
    size: { width: Math.max(320, innerWidth), height: Math.max(240, innerHeight) },
    ratio: devicePixelRatio,
    reducedMotion: matchMedia(REDUCED_MOTION).matches,
  };
}

export function useViewport(): Viewport {
  const [viewport, setViewport] = useState(read);
  useEffect(() => {
    const listening = new AbortController();
    const update = (): void => setViewport(read());
    window.addEventListener("resize", update, listening);
    // Moving to another monitor can change the pixel ratio with no resize.
    for (const query of [`(resolution: ${viewport.ratio}dppx)`, REDUCED_MOTION])
      matchMedia(query).addEventListener("change", update, listening);
    return () => listening.abort();
  }, [viewport.ratio]);
  return viewport;
}

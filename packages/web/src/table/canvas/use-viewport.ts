import type { Screen } from "@walkers-wake/renderer-pixi";
import { useEffect, useMemo, useState } from "preact/hooks";

export interface Viewport {
  readonly screen: Screen;
  readonly ratio: number;
}

const TOUCH = "(pointer: coarse)";

function read(coached: boolean): Viewport {
  const size = { width: Math.max(320, innerWidth), height: Math.max(240, innerHeight) };
  return { screen: { size, touch: matchMedia(TOUCH).matches, coached }, ratio: devicePixelRatio };
}

export function useViewport(coached = false): Viewport {
  const [changes, setChanges] = useState(0);
  const viewport = useMemo(() => read(coached), [changes, coached]);
  useEffect(() => {
    const listening = new AbortController();
    const update = (): void => setChanges((count) => count + 1);
    window.addEventListener("resize", update, listening);
    // Moving to another monitor can change the pixel ratio with no resize.
    for (const query of [`(resolution: ${viewport.ratio}dppx)`, TOUCH])
      matchMedia(query).addEventListener("change", update, listening);
    return () => listening.abort();
  }, [viewport.ratio]);
  return viewport;
}

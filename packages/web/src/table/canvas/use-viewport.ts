import type { Screen } from "@walkers-wake/renderer-pixi";
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { TEXT_SCALES, useSettings } from "../../services/settings.ts";

export interface Viewport {
  readonly screen: Screen;
  readonly ratio: number;
}

/** In pixels: how much of the window's right side a table leaves for something else. */
export const RightMargin = createContext(0);

const TOUCH = "(pointer: coarse)";

/** Notices lie along the foot of the window, and the table keeps clear of them. */
const notices = (): Element | null => document.querySelector(":is(.table, .road) ~ .notices");

export function useViewport(coached = false): Viewport {
  const [changes, setChanges] = useState(0);
  const [taken, setTaken] = useState(0);
  const textScale = TEXT_SCALES[useSettings().textSize];
  const margin = useContext(RightMargin);
  const viewport = useMemo(() => {
    const size = { width: Math.max(320, innerWidth - margin), height: Math.max(240, innerHeight - taken) };
    return { screen: { size, touch: matchMedia(TOUCH).matches, coached, textScale }, ratio: devicePixelRatio };
  }, [changes, coached, textScale, taken, margin]);
  useEffect(() => {
    const listening = new AbortController();
    const update = (): void => setChanges((count) => count + 1);
    window.addEventListener("resize", update, listening);
    // Moving to another monitor can change the pixel ratio with no resize.
    for (const query of [`(resolution: ${viewport.ratio}dppx)`, TOUCH])
      matchMedia(query).addEventListener("change", update, listening);
    return () => listening.abort();
  }, [viewport.ratio]);
  useEffect(() => {
    const element = notices();
    if (!element) return;
    const observer = new ResizeObserver(() => setTaken(element.clientHeight));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return viewport;
}

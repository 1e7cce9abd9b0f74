import { LEGIBLE } from "@walkers-wake/renderer-pixi";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Shrinks an element's type until its text fits, but no further than can be read. On the way it sets `data-tight`, for
 * the style sheet to run lines together. `room` changes when its box does.
 */
export function useFit<T extends HTMLElement>(room: unknown): RefObject<T | null> {
  const ref = useRef<T>(null);
  const fitted = useRef<{ room: unknown; text: string } | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    const before = fitted.current;
    fitted.current = element && { room, text: element.parentElement?.textContent ?? "" };
    // Measuring lays the page out, which a drag must not do on every move.
    if (!element || (before && before.room === room && before.text === fitted.current?.text)) return;
    const overflows = (): boolean =>
      element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
    element.style.fontSize = "";
    element.removeAttribute("data-tight");
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    for (let step = 0; size > LEGIBLE && overflows(); step++) {
      element.toggleAttribute("data-tight", step > 0 || size < LEGIBLE + 2);
      if (step !== 1) size = Math.max(LEGIBLE, size - 1);
      element.style.fontSize = `${size}px`;
    }
  });
  return ref;
}

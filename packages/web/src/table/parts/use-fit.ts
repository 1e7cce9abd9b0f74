import { LEGIBLE } from "@walkers-wake/renderer-pixi";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

function overflows(element: HTMLElement): boolean {
  return element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
}

function shrink(element: HTMLElement): void {
  let size = Number.parseFloat(getComputedStyle(element).fontSize);
  for (let step = 0; size > LEGIBLE && overflows(element); step++) {
    element.toggleAttribute("data-tight", step > 0 || size < LEGIBLE + 2);
    if (step !== 1) size = Math.max(LEGIBLE, size - 1);
    element.style.fontSize = `${size}px`;
  }
}

let observer: ResizeObserver | undefined;

/** An observer is called between the browser's own layout and its painting, so text that fits costs no layout. */
function fitBeforePaint(element: HTMLElement): void {
  element.style.fontSize = "";
  element.removeAttribute("data-tight");
  observer ??= new ResizeObserver((entries, self) => {
    const elements = entries.map(({ target }) => target as HTMLElement);
    for (const each of elements) self.unobserve(each);
    for (const each of elements.filter(overflows)) shrink(each);
  });
  observer.observe(element);
}

/**
 * Shrinks an element's type until its text fits, but no further than can be read. On the way it sets `data-tight`, for
 * the style sheet to run lines together. `room` changes when its box does.
 */
export function useFit<T extends HTMLElement>(room: unknown): RefObject<T | null> {
  const ref = useRef<T>(null);
  const fitted = useRef<{ element: T; room: unknown; text: string } | null>(null);
  const forget = (): void => void (fitted.current && observer?.unobserve(fitted.current.element));
  useLayoutEffect(() => {
    const [element, before] = [ref.current, fitted.current];
    const text = element?.parentElement?.textContent ?? "";
    if (before?.element === element && before.room === room && before.text === text) return;
    forget();
    fitted.current = element && { element, room, text };
    if (element) fitBeforePaint(element);
  });
  useLayoutEffect(() => forget, []);
  return ref;
}

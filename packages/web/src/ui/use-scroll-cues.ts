import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** In pixels. Less than this is padding. */
const SLACK = 8;

/** Sets `data-more` on each child that can be scrolled further down: many systems hide their scroll bars. */
export function useScrollCues(parent: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const element = parent.current;
    if (!element) return;
    const parts = [...element.children].filter((part) => getComputedStyle(part).overflowY === "auto");
    const mark = (): void => {
      for (const part of parts)
        part.toggleAttribute("data-more", part.scrollHeight - part.scrollTop - part.clientHeight > SLACK);
    };
    const observer = new ResizeObserver(mark);
    for (const part of parts) observer.observe(part);
    element.addEventListener("scroll", mark, true);
    return () => {
      observer.disconnect();
      element.removeEventListener("scroll", mark, true);
    };
  });
}

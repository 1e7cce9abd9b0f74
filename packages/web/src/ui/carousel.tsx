import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as z from "zod";
import { useGame } from "../services/game.ts";
import { recall, remember } from "../services/route/memory.ts";

/** A row of items that keep their size, and scroll when they do not all fit. */
export function Carousel({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const ref = useRef<HTMLUListElement>(null);
  const [more, setMore] = useState({ before: false, after: false });
  const key = `${useGame().navigation.visit.screen} ${label} scroll`;
  const measure = (): void => {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = ref.current ?? {};
    remember(key, scrollLeft);
    setMore({ before: scrollLeft > 1, after: scrollLeft + clientWidth < scrollWidth - 1 });
  };
  useLayoutEffect(() => {
    ref.current?.scrollTo({ left: recall(key, z.number()) ?? 0, behavior: "instant" });
    const observer = new ResizeObserver(measure);
    observer.observe(ref.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const arrow = (direction: number, name: string, enabled: boolean): JSX.Element => (
    <button
      type="button"
      class="button carousel-arrow"
      aria-label={`${name} ${label.toLowerCase()}`}
      disabled={!enabled}
      onClick={() => ref.current?.scrollBy({ left: direction * ref.current.clientWidth * 0.7 })}
    >
      {direction < 0 ? "‹" : "›"}
    </button>
  );
  const scrolls = more.before || more.after;
  return (
    <div class="carousel">
      {scrolls && arrow(-1, "Previous", more.before)}
      <ul ref={ref} aria-label={label} onScroll={measure}>
        {children}
      </ul>
      {scrolls && arrow(1, "Next", more.after)}
    </div>
  );
}

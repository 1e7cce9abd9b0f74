import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useViewport } from "../../table/canvas/use-viewport.ts";
import { ONE_ACTION_A_PRESS } from "../../ui/guards.ts";
import { useScrollCues } from "../../ui/use-scroll-cues.ts";

/** A screen that is as tall as the window, less any notices, and holds a `Step`. */
export function Wayside({ class: variant, children }: { class: string; children: ComponentChildren }): JSX.Element {
  const main = useRef<HTMLElement>(null);
  const { height } = useViewport().screen.size;
  useScrollCues(main);
  return (
    <main ref={main} class={`screen road ${variant}`} style={{ height: `${height}px` }} {...ONE_ACTION_A_PRESS}>
      {children}
    </main>
  );
}

interface StepProps {
  readonly title: string;
  readonly kicker?: string;
  /** They stay at the foot of the window, while the rest scrolls. */
  readonly buttons?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One question on the road. */
export function Step({ title, kicker, buttons, children }: StepProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // So that a screen reader says where the player has arrived.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <>
      <div class="step" data-pane>
        <div class="step-body">
          <div>
            {kicker && <p class="kicker">{kicker}</p>}
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
          </div>
          {children}
        </div>
      </div>
      <footer class="step-buttons">{buttons}</footer>
    </>
  );
}

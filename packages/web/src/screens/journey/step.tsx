import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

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
      <div class="step">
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
      {buttons && <footer class="step-buttons">{buttons}</footer>}
    </>
  );
}

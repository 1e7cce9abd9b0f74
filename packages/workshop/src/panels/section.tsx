import type { ComponentChildren, JSX } from "preact";

export function Section({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="ws-section" aria-label={title}>
      <h2>{title}</h2>
      {hint && <p class="ws-hint">{hint}</p>}
      {children}
    </section>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { quickest } from "../services/first-visit.ts";
import { useGame } from "../services/game.ts";
import { topDialog } from "../services/input/focus.ts";
import { titlePicture } from "../services/pictures.ts";

export function TitlePicture({ src = titlePicture() }: { src?: string }): JSX.Element {
  return <img class="screen-picture" src={quickest(src)} alt="" />;
}

export function Fragments({ amount, signed }: { amount: number; signed?: boolean }): JSX.Element {
  return (
    <span class="fragments">
      <i aria-hidden="true" />
      {signed ? "+" : ""}
      {amount}
      <span class="unseen"> Memory Fragments</span>
    </span>
  );
}

/** `value` of `max` as a row of cells. */
export function Pips({ label, value, max }: { label: string; value: number; max: number }): JSX.Element {
  return (
    <span class="pips" role="img" aria-label={`${label} ${value} of ${max}`}>
      <span>{label}</span>
      {Array.from({ length: max }, (_, index) => (
        <i key={index} class={index < value ? "on" : ""} />
      ))}
    </span>
  );
}

export function Facts({ facts }: { facts: Readonly<Record<string, string | number>> }): JSX.Element {
  return (
    <dl class="facts">
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt class="kicker">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface PageProps {
  readonly title: string;
  readonly class?: string;
  /** In place of the title's. */
  readonly picture?: string;
  /** At the right of the heading. */
  readonly aside?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** A screen with a heading, and a way back to wherever it was opened from. */
export function Page({ title, class: variant = "", picture, aside, children }: PageProps): JSX.Element {
  const { navigation } = useGame();
  const heading = useRef<HTMLHeadingElement>(null);
  // So that a screen reader says where the player has arrived.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    const onKey = ({ key, repeat }: KeyboardEvent): unknown =>
      key === "Escape" && !repeat && !topDialog() && navigation.back();
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
  return (
    <main class={`screen page ${variant}`}>
      <TitlePicture src={picture} />
      <header class="screen-header">
        <button type="button" class="button" aria-keyshortcuts="Escape" onClick={() => navigation.back()}>
          Back
        </button>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div>{aside}</div>
      </header>
      {children}
    </main>
  );
}

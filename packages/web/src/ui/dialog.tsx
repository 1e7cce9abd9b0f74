import type { ComponentChildren, CSSProperties, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useScrollCues } from "./use-scroll-cues.ts";

interface DialogProps {
  readonly title: string;
  readonly kicker?: string;
  readonly class?: string;
  readonly style?: CSSProperties;
  /** Without this, the dialog stays until it is answered. */
  readonly onClose?: () => void;
  /** Whether it is all that its screen holds. The browser's Back leaves such a screen, and closes any other dialog. */
  readonly isScreen?: boolean;
  readonly children: ComponentChildren;
}

/** A modal: nothing behind it can be clicked or focused. */
export function Dialog({
  title,
  kicker,
  class: variant = "",
  style,
  onClose,
  isScreen,
  children,
}: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const isRemoved = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.focus();
    // Opening it scrolled to its first button.
    for (const part of [dialog, ...(dialog?.children ?? [])]) part?.scrollTo(0, 0);
    return () => {
      isRemoved.current = true;
      dialog?.close();
    };
  }, []);
  useScrollCues(ref);
  // A browser closes a dialog on a second Escape whatever the page says, so one that must stay is opened again.
  const closed = (): void => {
    if (isRemoved.current) return;
    if (onClose) onClose();
    else ref.current?.showModal();
  };
  return (
    <dialog
      ref={ref}
      class={`dialog ${variant}`}
      style={style}
      aria-labelledby={titleId}
      tabIndex={-1}
      data-overlay={onClose && !isScreen ? "" : undefined}
      // Otherwise Android's back gesture would close it, it would open again, and the player could never go back.
      closedby={onClose ? undefined : "none"}
      onClose={closed}
    >
      <header>
        {kicker && <p class="kicker">{kicker}</p>}
        <h2 id={titleId}>{title}</h2>
      </header>
      {children}
    </dialog>
  );
}

export function CloseFooter({ onClose, children }: { onClose(): void; children?: ComponentChildren }): JSX.Element {
  return (
    <footer>
      {children}
      <button type="button" class="button primary" onClick={onClose}>
        Close
      </button>
    </footer>
  );
}

/** A part that may scroll, and holds no control by which a keyboard could reach it. */
export function Scroller({
  label,
  class: variant = "",
  children,
}: {
  label: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it must take focus to be scrolled by keys.
    <section class={`scroller ${variant}`} aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

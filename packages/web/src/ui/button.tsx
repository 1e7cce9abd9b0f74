import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly primary?: boolean;
  /** Whether a hint points to it. */
  readonly advised?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

export function Button({ primary, advised, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${primary ? "primary" : ""} ${advised ? "advised" : ""}`}
      disabled={disabled}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

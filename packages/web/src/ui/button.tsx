import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

export function Button({ primary, disabled, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={`button ${primary ? "primary" : ""}`} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

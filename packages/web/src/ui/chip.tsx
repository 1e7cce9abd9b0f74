import type { ComponentChildren, JSX } from "preact";

/** A control's key. `aria-keyshortcuts` says the same to a screen reader. */
export function Key({ name }: { name: string }): JSX.Element {
  return <i class="key" aria-hidden="true" data-key={name} />;
}

interface ChipProps {
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly shortcut?: string;
  readonly children: ComponentChildren;
  onClick(): void;
}

/** A small button on the table. */
export function Chip({ primary, disabled, shortcut, children, onClick }: ChipProps): JSX.Element {
  return (
    <button
      type="button"
      class={`chip ${primary ? "primary" : ""}`}
      disabled={disabled}
      aria-keyshortcuts={shortcut === "Esc" ? "Escape" : shortcut}
      onClick={onClick}
    >
      {children}
      {shortcut && <Key name={shortcut} />}
    </button>
  );
}

import type { JSX } from "preact";

const STROKES = {
  add: "M8 3v10M3 8h10",
  less: "M3 8h10",
  remove: "M4 4l8 8M12 4l-8 8",
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  swap: "M3 5.5h10l-3-3M13 10.5H3l3 3",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9",
} as const;

interface ToolProps {
  readonly icon: keyof typeof STROKES;
  readonly label: string;
  /** Written beside the icon. */
  readonly text?: string;
  readonly hint?: string;
  readonly disabled?: boolean;
  onClick(): void;
}

/** A small button. */
export function Tool({ icon, label, text, hint, disabled, onClick }: ToolProps): JSX.Element {
  return (
    <button
      type="button"
      class={`ws-tool ws-tool-${icon} ${text ? "ws-worded" : ""} ${icon === "undo" || icon === "redo" ? "repeats" : ""}`}
      aria-label={label}
      title={hint ?? label}
      disabled={disabled}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={STROKES[icon]} />
      </svg>
      {text}
    </button>
  );
}

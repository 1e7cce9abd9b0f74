import type { JSX } from "preact";

interface DepthChipsProps {
  readonly depth: number;
  /** The deepest that may be picked, and the deepest that there is. */
  readonly open: number;
  readonly most: number;
  onPick(depth: number): void;
}

export function DepthChips({ depth, open, most, onPick }: DepthChipsProps): JSX.Element {
  return (
    <>
      {Array.from({ length: most + 1 }, (_, level) => (
        <button
          key={level}
          type="button"
          class={`chip ${level === depth ? "primary" : ""}`}
          aria-label={`Depth ${level}`}
          aria-pressed={level === depth}
          disabled={level > open}
          title={level > open ? `Win at depth ${level - 1} to open this` : undefined}
          onClick={() => onPick(level)}
        >
          {level}
        </button>
      ))}
    </>
  );
}

import type { JSX } from "preact";

interface CountedTabProps {
  readonly name: string;
  /** Such as "3 of 12". */
  readonly count: string;
  readonly isChosen: boolean;
  onChoose(): void;
}

/** One part of a collection, with how much of it has been found. */
export function CountedTab({ name, count, isChosen, onChoose }: CountedTabProps): JSX.Element {
  return (
    <button type="button" class={`chip ${isChosen ? "primary" : ""}`} aria-pressed={isChosen} onClick={onChoose}>
      <span>
        {name} <span class="whole">· {count}</span>
      </span>
    </button>
  );
}

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface SearchFieldProps {
  readonly label?: string;
  readonly placeholder?: string;
  readonly value: string;
  /** Whether to take the focus as it appears. It never does on a touch screen, whose keyboard would cover the matches. */
  readonly takesFocus?: boolean;
  onInput(value: string): void;
  /** Takes the first match. */
  onEnter?(): void;
}

export function SearchField({
  label = "Search",
  placeholder = label,
  value,
  takesFocus,
  onInput,
  onEnter,
}: SearchFieldProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (takesFocus && matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  return (
    <input
      ref={field}
      type="search"
      aria-label={label}
      placeholder={placeholder}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter" || !onEnter) return;
        event.preventDefault();
        onEnter();
      }}
    />
  );
}

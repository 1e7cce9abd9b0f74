import type { JSX, Ref } from "preact";

interface SearchFieldProps {
  readonly label?: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly field?: Ref<HTMLInputElement>;
  onInput(value: string): void;
  /** Takes the first match. */
  onEnter?(): void;
}

export function SearchField({
  label = "Search",
  placeholder = label,
  value,
  field,
  onInput,
  onEnter,
}: SearchFieldProps): JSX.Element {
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

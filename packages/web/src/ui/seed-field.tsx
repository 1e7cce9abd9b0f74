import type { JSX } from "preact";

export function SeedField({ seed, onInput }: { seed: string; onInput(seed: string): void }): JSX.Element {
  return (
    <label class="field">
      Seed
      <input
        value={seed}
        placeholder="Random"
        spellcheck={false}
        autocomplete="off"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

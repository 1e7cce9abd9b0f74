import type { Path } from "@walkers-wake/engine";

const CONTROLS = "input, select, textarea, button:enabled";

/** The `data-field` of whatever edits that value. */
export function fieldId(file: string, path: Path): string {
  return JSON.stringify([file.toLowerCase(), ...path.map(String)]);
}

/** Once the page has been drawn again, puts the focus on a field or, if that is not there, on the nearest around it. */
export function focusField(file: string, path: Path): void {
  requestAnimationFrame(() => {
    const fields = new Map(
      [...document.querySelectorAll<HTMLElement>("[data-field]")].map((each) => [each.dataset.field, each]),
    );
    for (let length = path.length; length >= 0; length--) {
      const field = fields.get(fieldId(file, path.slice(0, length)));
      const control =
        field?.querySelector<HTMLElement>("input, select, textarea") ?? field?.querySelector<HTMLElement>(CONTROLS);
      if (!control) continue;
      control.focus({ preventScroll: true });
      (field?.matches("section") ? field : control).scrollIntoView({ block: "nearest" });
      if (control instanceof HTMLInputElement) control.select();
      return;
    }
  });
}

/** Whether the Cards tab shows its list or one card, and not both. The width is that of `narrow.css`. */
export function isPhone(): boolean {
  return matchMedia("(max-width: 640px)").matches;
}

/** Once the page has been drawn again, gives a focus that was lost to the open card's place in the list, or to the tab. */
export function focusStart(): void {
  requestAnimationFrame(() => {
    for (const place of [".ws-list-body", ".ws-tabs"])
      if (document.activeElement === document.body)
        document.querySelector<HTMLElement>(`${place} [aria-current=true]`)?.focus({ preventScroll: true });
  });
}

/** The game moves the focus with the arrow keys. A field that is being typed in needs them itself. */
export function keepArrowKeys(event: KeyboardEvent): void {
  const isField = (event.target as Element).matches(
    "input:not([type=checkbox], [type=search]), select, textarea, .ws-code",
  );
  if (isField && event.isTrusted && event.key.startsWith("Arrow")) event.stopPropagation();
}

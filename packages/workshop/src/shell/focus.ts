import type { Path } from "@walkers-wake/engine";

const CONTROLS = "input, select, textarea, button";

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
      control.scrollIntoView({ block: "nearest" });
      if (control instanceof HTMLInputElement) control.select();
      return;
    }
  });
}

/** The game moves the focus with the arrow keys. A field that is being typed in needs them itself. */
export function keepArrowKeys(event: KeyboardEvent): void {
  const isField = (event.target as Element).matches(
    "input:not([type=checkbox], [type=search]), select, textarea, .ws-code",
  );
  if (isField && event.isTrusted && event.key.startsWith("Arrow")) event.stopPropagation();
}

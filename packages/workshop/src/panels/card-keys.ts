import { useEffect } from "preact/hooks";

/** The parts of the Cards tab, each with the control that F2 goes to. */
const STOPS = [
  [".ws-card-list", ".ws-list-body [tabindex='0']"],
  [".ws-card-form", ".ws-sheet :is(input, select, button)"],
  [".ws-card-tools", ".ws-try button"],
] as const;

function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const controlOf = (at: number): HTMLElement | null =>
    document.querySelector(STOPS[at % STOPS.length]?.join(" ") ?? "");
  if (target.closest?.("dialog")) return;
  if (event.key === "F2") controlOf(STOPS.findIndex(([part]) => target.closest?.(part)) + 1)?.focus();
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  // A name that is being typed is taken first.
  controlOf(STOPS.length - 1)?.focus();
  requestAnimationFrame(() => controlOf(STOPS.length - 1)?.click());
}

/** A card's form has dozens of stops for Tab. F2 goes past them, and Ctrl+Enter tries the card from anywhere. */
export function useCardKeys(): void {
  useEffect(() => {
    window.addEventListener("keydown", onKey);
    return () => window.removeEventListener("keydown", onKey);
  }, []);
}

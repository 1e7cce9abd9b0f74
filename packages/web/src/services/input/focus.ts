/** The arrow keys, as steps across the screen. */
const STEPS: Readonly<Record<string, readonly [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const CONTROLS = "button:enabled, a[href], input:enabled, [tabindex='0']";
const FIRST_CONTROLS = ".usable, .option, .world[aria-current=true], .scroller, .primary";
/** Something straight ahead wins over something nearer but to one side. */
const SIDEWAYS_COST = 3;
const SCROLL_STEP = 90;

export function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

/** Whether the last input was a key or a gamepad, so that focus should be kept somewhere useful and shown. */
export function isKeyed(): boolean {
  return document.documentElement.classList.contains("keyed");
}

let isMoving = false;

/** Whether it is an arrow key or a gamepad that is moving focus now. */
export function isArrowing(): boolean {
  return isMoving;
}

function distance(from: DOMRect, to: DOMRect, [x, y]: readonly [number, number]): number {
  const middle = (rect: DOMRect): number => x * (rect.left + rect.right) + y * (rect.top + rect.bottom);
  const gapX = Math.max(to.left - from.right, from.left - to.right);
  const gapY = Math.max(to.top - from.bottom, from.top - to.bottom);
  const [along, aside] = x ? [gapX, gapY] : [gapY, gapX];
  if (middle(to) <= middle(from) || along < -4) return Number.POSITIVE_INFINITY;
  return along + SIDEWAYS_COST * Math.max(0, aside) + Math.hypot(to.x - from.x, to.y - from.y) / 100;
}

function scrolled(element: Element, y: number): boolean {
  const before = element.scrollTop;
  element.scrollBy({ top: y * SCROLL_STEP, behavior: "instant" });
  return element.scrollTop !== before;
}

function move(step: readonly [number, number]): void {
  const dialog = topDialog();
  const scope = dialog ?? document.body;
  const controls = [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (each) => each.getClientRects().length > 0,
  );
  const active = controls.find((each) => each === document.activeElement);
  if (!active) {
    (controls.find((each) => each.matches(FIRST_CONTROLS)) ?? controls[0])?.focus();
    return;
  }
  if (step[1] !== 0 && scrolled(active, step[1])) return;
  const from = active.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({ control, cost: distance(from, control.getBoundingClientRect(), step) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost);
  // A pane is scrolled to its end before focus leaves it, so that all of its words can be read.
  const pane = dialog ? null : active.closest("[data-pane]");
  if (pane && !pane.contains(nearest?.control ?? null) && scrolled(pane, step[1])) return;
  if (nearest) nearest.control.focus();
  else scrolled(dialog ?? document.documentElement, step[1]);
}

/** Lets the arrow keys move focus to the nearest control that way, on every screen. */
export function followArrowKeys(): void {
  const { classList } = document.documentElement;
  window.addEventListener("pointerdown", () => classList.remove("keyed"), true);
  window.addEventListener("keydown", () => classList.add("keyed"), true);
  window.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey || event.ctrlKey) return;
    const field = document.activeElement;
    if (step[0] !== 0 && field instanceof HTMLInputElement && field.type !== "file") {
      // A slider or a text field uses these keys itself, but a browser does not act on those that a gamepad sends.
      if (event.isTrusted) return;
      if (field.type === "range") {
        field.stepUp(step[0]);
        field.dispatchEvent(new Event("input", { bubbles: true }));
        return;
      }
    }
    event.preventDefault();
    isMoving = true;
    move(step);
    isMoving = false;
  });
}

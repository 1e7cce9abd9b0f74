import { topDialog } from "./focus.ts";

/** The key that each button of the standard layout stands for. */
const KEYS: Readonly<Record<number, string>> = {
  0: "Enter",
  1: "Escape",
  2: "d",
  3: "i",
  4: "u",
  5: "e",
  6: "h",
  8: "l",
  9: "m",
  12: "ArrowUp",
  13: "ArrowDown",
  14: "ArrowLeft",
  15: "ArrowRight",
};

const STICK_THRESHOLD = 0.6;
/** In milliseconds: between polls, and before and between the repeats of a held direction. */
const [POLL, FIRST_REPEAT, REPEAT] = [25, 400, 130];

function keysOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): string[] {
  const stick = Math.abs(x) > Math.abs(y) ? (x < 0 ? "ArrowLeft" : "ArrowRight") : y < 0 ? "ArrowUp" : "ArrowDown";
  return [
    ...buttons.flatMap(({ pressed }, index) => (pressed && KEYS[index]) || []),
    ...(Math.hypot(x, y) > STICK_THRESHOLD ? [stick] : []),
  ];
}

/** A browser does nothing by itself for a key that a script sends, so Enter and Escape are carried out here. */
function press(key: string): void {
  const [active, dialog] = [document.activeElement as HTMLElement, topDialog()];
  active.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  if (key === "Enter") active.click();
  if (key === "Escape") dialog?.close();
}

/**
 * Turns a gamepad's buttons into keys. It polls only while one is connected. A pad that the browser cannot map to the
 * standard layout is ignored, as any of its buttons might be the one that ends the turn.
 */
export function followGamepads(): void {
  /** When each key that is down next repeats. */
  let due = new Map<string, number>();
  let timer: ReturnType<typeof setInterval> | undefined;
  const keysDown = (): Set<string> => {
    const pads = navigator.getGamepads().flatMap((pad) => (pad?.mapping === "standard" ? pad : []));
    if (pads.length === 0) clearInterval(timer);
    return new Set(pads.flatMap(keysOf));
  };
  const poll = (): void => {
    const [now, before] = [performance.now(), due];
    due = new Map();
    for (const key of keysDown()) {
      const at = before.get(key);
      const isDue = at === undefined || (key.startsWith("Arrow") && now >= at);
      due.set(key, isDue ? now + (at === undefined ? FIRST_REPEAT : REPEAT) : at);
      if (isDue) press(key);
    }
  };
  /** The press that wakes a pad is not meant for the game. */
  const wake = (): void => {
    clearInterval(timer);
    timer = setInterval(poll, POLL);
    due = new Map([...keysDown()].map((key) => [key, Number.POSITIVE_INFINITY]));
  };
  window.addEventListener("gamepadconnected", wake);
}

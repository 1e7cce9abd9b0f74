import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { keepArrowKeys } from "../shell/focus.ts";

/** In pixels. On a window narrower than `BESIDE_FROM`, the drawer covers the table. */
const [WIDTH, BESIDE_FROM] = [400, 800];

interface Drawer {
  readonly ref: RefObject<HTMLElement | null>;
  readonly isOpen: boolean;
  /** How much of the window's width it takes from the table. */
  readonly margin: number;
  /** Opens it if need be, and puts the focus in it. */
  enter(): void;
  close(): void;
  onKeyDown(event: KeyboardEvent): void;
}

function focusTable(): void {
  document.querySelector<HTMLElement>("main :is([data-card-id].usable, .branch), main .end-turn button")?.focus();
}

/** The forms beside a table, and how the keyboard is shared between the two. */
export function useDrawer(startsOpen: boolean): Drawer {
  const ref = useRef<HTMLElement>(null);
  const [isBeside, setBeside] = useState(innerWidth >= BESIDE_FROM);
  const [isOpen, setOpen] = useState(startsOpen && isBeside);
  const hasFocus = (): boolean => Boolean(ref.current?.contains(document.activeElement));
  const enter = (): void => {
    setOpen(true);
    requestAnimationFrame(() =>
      (ref.current?.querySelector<HTMLElement>("[data-field] input") ?? ref.current?.querySelector("button"))?.focus(),
    );
  };
  const close = (): void => {
    setOpen(false);
    focusTable();
  };
  const leave = (): void => (innerWidth >= BESIDE_FROM ? focusTable() : close());
  useEffect(() => {
    const listening = new AbortController();
    const onKey = ({ key }: KeyboardEvent): unknown => key === "F2" && (hasFocus() ? leave() : enter());
    // A press on the table takes no focus, so its keys would go on being typed into a field.
    const onPress = ({ target }: PointerEvent): unknown =>
      hasFocus() && !ref.current?.contains(target as Node) && (document.activeElement as HTMLElement).blur();
    window.addEventListener("keydown", onKey, listening);
    window.addEventListener("pointerdown", onPress, listening);
    window.addEventListener("resize", () => setBeside(innerWidth >= BESIDE_FROM), listening);
    return () => listening.abort();
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    keepArrowKeys(event);
    const isOwn = (event.target as Element).matches("dialog, dialog *, [data-pending]");
    if (event.key === "Escape" && !isOwn) leave();
    // Every other key would be one of the table's shortcuts.
    if (!event.ctrlKey && !event.metaKey && !/^(Arrow|F2$)/.test(event.key)) event.stopPropagation();
  };
  return { ref, isOpen, margin: isOpen && isBeside ? WIDTH : 0, enter, close, onKeyDown };
}

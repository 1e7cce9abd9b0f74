import type { CardId } from "@walkers-wake/engine";
import { contains, type Layout, type Point } from "@walkers-wake/renderer-pixi";
import type { DOMAttributes } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isKeyed } from "../../services/input/focus.ts";
import type { Controls } from "./controls.ts";

/** How far a press must move to be a drag, in pixels. A finger wanders more than a mouse. */
const DRAG_DISTANCE = { mouse: 10, touch: 18 };
/** How long a finger must rest on a card to inspect it, in milliseconds. */
const LONG_PRESS = 500;

interface Press {
  readonly cardId: CardId;
  readonly from: Point;
  readonly byTouch: boolean;
  /** Whether it has become a drag or an inspection, and so is no click. */
  isSpent: boolean;
}

type Handlers = DOMAttributes<HTMLButtonElement>;

/** If a card has the focus, the mouse takes that along, so that Enter too acts on the highlighted card. */
function hover(controls: Controls, cardId: CardId, { pointerType, currentTarget }: PointerEvent): void {
  if (pointerType === "touch" || controls.held || controls.pointed === cardId) return;
  if (document.activeElement?.matches("[data-card-id]")) (currentTarget as HTMLElement).focus();
  controls.point(cardId);
}

/** A finger does not hover, and focus counts only when keys have moved it. */
export function pointing(controls: Controls, cardId: CardId): Handlers {
  return {
    onPointerMove: (event) => hover(controls, cardId, event),
    // Cards also move under a mouse that is left alone, which must not take the highlight from the keys.
    onPointerEnter: ({ pointerType }) => pointerType === "touch" || isKeyed() || controls.point(cardId),
    onPointerLeave({ currentTarget }) {
      const focused = document.activeElement;
      // What the mouse leaves may be the card's Discard button.
      const isFocused = isKeyed() && (focused === currentTarget || focused?.matches(`[data-card-id="${cardId}"]`));
      if (controls.pointed === cardId && !controls.held && !isFocused) controls.point(null);
    },
    onFocus: () => isKeyed() && controls.point(cardId),
    onBlur: () => controls.pointed === cardId && !controls.held && controls.point(null),
  };
}

/** Gives each card's button the handlers that tell a press, a long press and a drag apart. */
export function useGestures(
  controls: Controls,
  layout: Layout,
  inspect: (cardId: CardId) => void,
): (cardId: CardId) => Handlers {
  const latest = useRef({ layout, inspect });
  latest.current = { layout, inspect };
  // A card keeps its handlers, so that a render has none to set again.
  const [known] = useState(() => new Map<CardId, Handlers>());
  for (const cardId of known.keys()) if (!layout.slots.has(cardId)) known.delete(cardId);
  const press = useRef<Press | null>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const stopTimer = (): void => clearTimeout(timer.current);
  useEffect(() => stopTimer, []);
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
  const cardAt = (at: Point): CardId | null =>
    [...latest.current.layout.slots].findLast(([, { rect }]) => contains(rect, at))?.[0] ?? null;

  function drag(event: PointerEvent, current: Press): void {
    const at = pointOf(event);
    const isFar =
      Math.hypot(at.x - current.from.x, at.y - current.from.y) > DRAG_DISTANCE[current.byTouch ? "touch" : "mouse"];
    // Once a drag has been cancelled, moving on does not pick the card up again.
    if (current.isSpent ? !controls.held : !isFar) return;
    stopTimer();
    controls.hold(current.cardId, at, cardAt(at));
    current.isSpent = controls.held !== null;
  }

  const handlersOf = (cardId: CardId): Handlers => ({
    ...pointing(controls, cardId),
    onPointerDown(event) {
      if (event.button !== 0) return;
      const current = { cardId, from: pointOf(event), byTouch: event.pointerType !== "mouse", isSpent: false };
      press.current = current;
      event.currentTarget.setPointerCapture(event.pointerId);
      stopTimer();
      if (!current.byTouch) return;
      timer.current = setTimeout(() => {
        current.isSpent = true;
        latest.current.inspect(cardId);
      }, LONG_PRESS);
    },
    onPointerMove(event) {
      if (press.current?.cardId === cardId && event.buttons === 1) drag(event, press.current);
      else hover(controls, cardId, event);
    },
    onPointerUp: (event) =>
      controls.held && controls.drop(cardAt(pointOf(event)), event.clientY < latest.current.layout.playLine),
    onLostPointerCapture() {
      stopTimer();
      if (controls.held) controls.letGo();
    },
    onClick({ detail }) {
      // A drag ends with a click on the card that it began on. A key press has no click count.
      const { isSpent = false, byTouch = false } = (detail > 0 && press.current) || {};
      press.current = null;
      if (!isSpent) controls.press(cardId, byTouch, latest.current.layout.slots.get(cardId)?.stack);
    },
  });

  return (cardId) => {
    const handlers = known.get(cardId) ?? handlersOf(cardId);
    known.set(cardId, handlers);
    return handlers;
  };
}

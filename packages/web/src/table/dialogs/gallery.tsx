import {
  CARD_ASPECT,
  type Face,
  kindOf,
  type Look,
  MIN_CARD_WIDTH,
  type Sheet,
  type Size,
  sheetOf,
} from "@walkers-wake/renderer-pixi";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardPicture } from "../canvas/card-picture.tsx";
import { useViewport } from "../canvas/use-viewport.ts";

/** In pixels, as the style sheet has them: between cards, around them all, and for a caption or a button. */
const [GAP, PADDING, FOOT, SIDE] = [10, 6, 48, 78];
const STRIP = { narrowest: 230, widest: 460, least: 60, most: 105 };

export interface Exhibit {
  readonly face: Face;
  /** Makes the card's picture a button. */
  frame(picture: JSX.Element): JSX.Element;
  /** Under a whole card, and beside a strip. */
  readonly caption: ComponentChildren;
}

/** Each face among some things, with those that show it. */
export function alike<T>(items: readonly T[], sheetFor: (item: T) => Sheet): [Sheet, T[]][] {
  const groups = new Map<string, [Sheet, T[]]>();
  for (const item of items) {
    const sheet = sheetFor(item);
    if (!groups.get(sheet.key)?.[1].push(item)) groups.set(sheet.key, [sheet, [item]]);
  }
  return [...groups.values()];
}

/** The largest whole cards that all fit, or else strips. A list scrolls only if even those will not go in. */
function arrange(count: number, room: Size, widest: number, isWordy = false): Size & { readonly across: number } {
  const share = (length: number, parts: number): number => Math.floor((length + GAP) / parts - GAP);
  const whole = Array.from({ length: count }, (_, index) => {
    const [across, down] = [index + 1, Math.ceil(count / (index + 1))];
    const width = Math.floor(
      Math.min(widest, share(room.width, across), (share(room.height, down) - FOOT) / CARD_ASPECT),
    );
    return { across, width, height: Math.round(width * CARD_ASPECT) };
  }).sort((a, b) => b.width - a.width || b.across - a.across)[0];
  if (whole && whole.width >= MIN_CARD_WIDTH) return whole;
  const across = Math.max(1, Math.min(count, Math.floor((room.width + GAP) / (STRIP.narrowest + SIDE + GAP))));
  const width = Math.min(STRIP.widest, share(room.width, across) - SIDE);
  const least = (isWordy ? STRIP.most - 15 : STRIP.least) + (width < 300 ? 15 : 0);
  return {
    across,
    width,
    height: Math.max(least, Math.min(STRIP.most, share(room.height, Math.ceil(count / across)))),
  };
}

/** The room that a dialog can give to one of its parts. */
function roomFor(list: HTMLElement): Size {
  const dialog = list.closest("dialog") as HTMLDialogElement;
  const { maxWidth, maxHeight, paddingLeft } = getComputedStyle(dialog);
  return {
    width: Number.parseFloat(maxWidth) - 2 * (Number.parseFloat(paddingLeft) + PADDING + 1),
    height: Number.parseFloat(maxHeight) - (dialog.scrollHeight + 3 - list.offsetHeight) - 2 * PADDING,
  };
}

/** Cards in a dialog, at whatever size shows them all at once. */
export function Gallery({
  look,
  exhibits,
  widest,
  room: given,
}: {
  look: Look;
  exhibits: readonly Exhibit[];
  widest: number;
  /** Outside a dialog, the room that they have. */
  room?: Size;
}): JSX.Element {
  const list = useRef<HTMLUListElement>(null);
  const [measured, setRoom] = useState<Size | null>(null);
  const room = given ?? measured;
  const viewport = useViewport();
  // The dialog opens in an effect that follows this one.
  useLayoutEffect(() => queueMicrotask(() => list.current && !given && setRoom(roomFor(list.current))), [viewport]);
  // A keepsake is all rules, and has no other place in which to be read.
  const isWordy = exhibits.some(({ face }) => kindOf(sheetOf(look.world, face)) === "keepsake");
  const { across, width, height } = arrange(exhibits.length, room ?? { width: 0, height: 0 }, widest, isWordy);
  return (
    <ul ref={list} class={`exhibits ${width > height ? "strips" : ""}`} style={{ "--across": across }}>
      {room &&
        exhibits.map(({ face, frame, caption }, index) => (
          <li key={index}>
            {frame(<CardPicture look={look} face={face} width={width} height={height} />)}
            <div class="exhibit-caption kicker">{caption}</div>
          </li>
        ))}
    </ul>
  );
}

import type { Playhead } from "@walkers-wake/renderer-pixi";
import { useLayoutEffect, useState } from "preact/hooks";
import { Publisher } from "../../services/run/feed.ts";

type Slots = Playhead["slots"];

/** Where the canvas has each card. That changes several times a move, and only the parts that follow it render again. */
export class Drawn extends Publisher<[slots: Slots]> {
  slots: Slots = new Map();

  set(slots: Slots): void {
    this.slots = slots;
    this.publish(slots);
  }
}

export function useDrawn(drawn: Drawn): Slots {
  const [, setSlots] = useState(drawn.slots);
  useLayoutEffect(() => {
    setSlots(drawn.slots);
    return drawn.subscribe(setSlots);
  }, [drawn]);
  return drawn.slots;
}

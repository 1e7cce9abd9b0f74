import type { EventOf, EventType, SeenCard, SeenEvent } from "@walkers-wake/engine";
import type { Scene } from "../scene/scene.ts";

/**
 * Starts the motion for one event, and returns how many milliseconds the next event waits.
 * The stage's view already includes the event, and none of those that are `coming`.
 */
type Handler<T extends EventType> = (scene: Scene, event: EventOf<T, SeenCard>, coming: readonly SeenEvent[]) => number;

export type Handlers = { readonly [T in EventType]: Handler<T> };

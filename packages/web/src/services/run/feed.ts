import type { PlayerView, SeenEvent } from "@walkers-wake/engine";

/** `events` is null for a jump, such as an undo, which has none. */
export type Subscriber = (view: PlayerView, events: readonly SeenEvent[] | null) => void;

/** Something that a table can follow: a run, or a replay. */
export abstract class Feed {
  /** Gets whatever a subscriber throws, which must not stop the game or the other subscribers. */
  onError: (error: unknown) => void = (error) => reportError(error);
  private readonly subscribers = new Set<Subscriber>();

  /** What a table that joins now shows first, and then animates. */
  abstract get start(): { readonly view: PlayerView; readonly events: readonly SeenEvent[] };

  subscribe(subscriber: Subscriber): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  protected publish(view: PlayerView, events: readonly SeenEvent[] | null): void {
    for (const subscriber of this.subscribers) {
      try {
        subscriber(view, events);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}

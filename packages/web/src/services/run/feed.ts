import type { PlayerView, SeenEvent } from "@walkers-wake/engine";

export abstract class Publisher<News extends unknown[]> {
  /** Gets whatever a subscriber throws, which must not stop the game or the other subscribers. */
  onError: (error: unknown) => void = (error) => reportError(error);
  private readonly subscribers = new Set<(...news: News) => void>();

  subscribe(subscriber: (...news: News) => void): () => void {
    this.subscribers.add(subscriber);
    return () => this.subscribers.delete(subscriber);
  }

  protected publish(...news: News): void {
    for (const subscriber of this.subscribers) {
      try {
        subscriber(...news);
      } catch (error) {
        this.onError(error);
      }
    }
  }
}

/** Something that a table can follow: a run, or a replay. `events` is null for a jump, such as an undo, which has none. */
export abstract class Feed extends Publisher<[view: PlayerView, events: readonly SeenEvent[] | null]> {
  /** What a table that joins now shows first, and then animates. */
  abstract get start(): { readonly view: PlayerView; readonly events: readonly SeenEvent[] };
}

import { type Action, forecast, type PlayerView, type Preview, preview, type World } from "@walkers-wake/engine";

/** A world that offers boons without end is not followed further than this many actions. */
const MOST_ACTIONS = 12;

/** The previews of one position, each worked out once. */
export class Foresight {
  private readonly known = new Map<string, unknown>();

  constructor(
    readonly world: World,
    readonly view: PlayerView,
  ) {}

  /**
   * What `actions` do, leaving out what those before `from` do. It looks past each boon, as if nothing were taken, so
   * that what lies behind one is no surprise.
   */
  of(actions: readonly Action[], from = 0): Preview | null {
    return this.once([actions, from], () => {
      const foreseen = preview(this.world, this.view, actions, from);
      const asks = foreseen?.asks ?? null;
      const isBoon = asks?.kind === "boon" && actions.length < MOST_ACTIONS;
      const beyond = isBoon ? this.of([...actions, { type: "Choose", picks: [] }], from) : null;
      return beyond ? { ...beyond, asks, isWasted: false } : foreseen;
    });
  }

  /** What `actions` do, over every answer to the choices that they lead to. */
  through(actions: readonly Action[]): Preview | null {
    return this.once([actions, "through"], () => forecast(this.world, this.view, actions));
  }

  /** The answer to a question about this position. `question` is JSON, and no other kind of answer may share it. */
  once<T>(question: unknown, answer: () => T): T {
    const key = JSON.stringify(question);
    if (!this.known.has(key)) this.known.set(key, answer());
    return this.known.get(key) as T;
  }
}

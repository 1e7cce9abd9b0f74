import { type Action, forecast, type PlayerView, type Preview, preview, type World } from "@walkers-wake/engine";

/** A world that offers boons without end is not followed further than this many actions. */
const MOST_ACTIONS = 12;

/** The previews of one position, each worked out once. */
export class Foresight {
  private readonly known = new Map<string, Preview | null>();

  constructor(
    readonly world: World,
    readonly view: PlayerView,
  ) {}

  /**
   * What `actions` do, leaving out what those before `from` do. It looks past each boon, as if nothing were taken, so
   * that what lies behind one is no surprise.
   */
  of(actions: readonly Action[], from = 0): Preview | null {
    const key = JSON.stringify([actions, from]);
    const known = this.known.get(key);
    if (known !== undefined) return known;
    const foreseen = preview(this.world, this.view, actions, from);
    const asks = foreseen?.asks ?? null;
    const isBoon = asks?.kind === "boon" && actions.length < MOST_ACTIONS;
    const beyond = isBoon ? this.of([...actions, { type: "Choose", picks: [] }], from) : null;
    const result = beyond ? { ...beyond, asks, isWasted: false } : foreseen;
    this.known.set(key, result);
    return result;
  }

  /** What `actions` do, over every answer to the choices that they lead to. */
  through(actions: readonly Action[]): Preview | null {
    const key = JSON.stringify([actions, "through"]);
    if (!this.known.has(key)) this.known.set(key, forecast(this.world, this.view, actions));
    return this.known.get(key) ?? null;
  }
}

import { Random } from "../model/random.ts";

/** Stands in for every stream, and falls as it is told to, so that a preview can go through each way that chance may. */
export class Dice extends Random {
  /** How each roll fell, and out of how many. One with a single option is no roll. */
  readonly rolls: { readonly fell: number; readonly options: number; readonly isDeal: boolean }[] = [];
  private isDealing = false;
  private readonly script: readonly number[];

  /** Past the end of `script`, each roll falls on its first option. */
  constructor(script: readonly number[]) {
    super([0, 0, 0, 1]);
    this.script = script;
  }

  override below(options: number): number {
    if (options === 1) return 0;
    const fell = Math.min(options - 1, this.script[this.rolls.length] ?? 0);
    this.rolls.push({ fell, options, isDeal: this.isDealing });
    return fell;
  }

  /** A weight makes nothing more possible. */
  override pick<T>(items: readonly T[]): T {
    return super.pick([...new Set(items)]);
  }

  /** Each set once, in the order of `items`. */
  override take<T>(items: readonly T[], count: number): T[] {
    const taken: T[] = [];
    for (let [from, left] = [0, Math.min(count, items.length)]; left > 0; left--) {
      from += this.below(items.length - from - left + 1) + 1;
      taken.push(items[from - 1] as T);
    }
    return taken;
  }

  /** A deck's order is left open until it is drawn from. */
  override shuffle<T>(items: readonly T[]): T[] {
    return items.slice();
  }

  override place(): number {
    return 0;
  }

  /** A face-down deck, with its top `count` cards decided. Cards of one `kindOf` are one option, and null stays below. */
  deal<T>(deck: readonly T[], count: number, kindOf: (card: T) => string | null): T[] {
    const [top, rest] = [[] as T[], deck.slice()];
    this.isDealing = true;
    while (top.length < count) {
      const kinds = rest.map(kindOf);
      const open = kinds.filter((kind) => kind !== null);
      if (open.length === 0) break;
      top.push(...rest.splice(kinds.indexOf(this.pick(open)), 1));
    }
    this.isDealing = false;
    return [...top, ...rest];
  }
}

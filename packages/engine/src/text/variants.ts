import type { Effect } from "../effects/table.ts";

/** The fields whose number is the size of an effect. */
const SIZES = ["base", "amount", "player"];

/** Effects that are one effect in several sizes. */
export interface Variants {
  readonly sizes: readonly number[];
  /** That effect with some words for its size, as a letter may stand there. It is only for putting into words. */
  sized(words: string): Effect;
}

export function variantsOf(effects: readonly Effect[]): Variants | null {
  const entries = effects.map((effect) => new Map<string, unknown>(Object.entries(effect)));
  const [first] = entries;
  const field = SIZES.find((name) => first?.has(name));
  if (!field || effects.length < 2) return null;
  const sizes = entries.flatMap((each) => {
    const size = each.get(field);
    const isAlike = [...each].every(([name, value]) => name === field || first?.get(name) === value);
    return typeof size === "number" && size > 0 && isAlike && each.size === first?.size ? size : [];
  });
  if (new Set(sizes).size < effects.length) return null;
  return { sizes, sized: (words) => ({ ...effects[0], [field]: words }) as Effect };
}

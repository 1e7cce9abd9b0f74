// The lists of the game are short, and for those a plain loop is several times faster than the built-in methods.

export const where = <T>(items: readonly T[], isWanted: (item: T) => boolean): T[] => {
  const found: T[] = [];
  for (let i = 0; i < items.length; i++) if (isWanted(items[i] as T)) found.push(items[i] as T);
  return found;
};

export const has = <T>(items: readonly T[], item: T): boolean => {
  for (let i = 0; i < items.length; i++) if (items[i] === item) return true;
  return false;
};

export const countOf = <T>(items: readonly T[], isCounted: (item: T) => boolean): number => {
  let count = 0;
  for (let i = 0; i < items.length; i++) if (isCounted(items[i] as T)) count++;
  return count;
};

export const mapped = <T, R>(items: readonly T[], turn: (item: T) => R): R[] => {
  const all = new Array<R>(items.length);
  for (let i = 0; i < items.length; i++) all[i] = turn(items[i] as T);
  return all;
};

/** Room for the ranks of the list that is being sorted. */
const RANKS = new Float64Array(32);

/** Lowest first, and stable. A list that is too long for an insertion sort goes to the built-in one. */
export const sortedBy = <T>(items: readonly T[], rankOf: (item: T) => number): T[] => {
  if (items.length > RANKS.length) return items.toSorted((a, b) => rankOf(a) - rankOf(b));
  const all = items.slice();
  for (let next = 0; next < all.length; next++) {
    const item = all[next] as T;
    const rank = rankOf(item);
    let place = next;
    for (; place > 0 && (RANKS[place - 1] as number) > rank; place--) {
      all[place] = all[place - 1] as T;
      RANKS[place] = RANKS[place - 1] as number;
    }
    all[place] = item;
    RANKS[place] = rank;
  }
  return all;
};

/** It may return one of its arguments, as neither will be changed. */
export const joined = <T>(first: readonly T[], second: readonly T[]): readonly T[] => {
  if (first.length === 0) return second;
  if (second.length === 0) return first;
  const all = new Array<T>(first.length + second.length);
  for (let i = 0; i < first.length; i++) all[i] = first[i] as T;
  for (let i = 0; i < second.length; i++) all[first.length + i] = second[i] as T;
  return all;
};

/** `joined` for one more item. */
export const added = <T>(items: readonly T[], item: T): T[] => {
  const all = new Array<T>(items.length + 1);
  for (let i = 0; i < items.length; i++) all[i] = items[i] as T;
  all[items.length] = item;
  return all;
};

/** The same items but for the one at `place`. */
export const replaced = <T>(items: readonly T[], place: number, item: T): T[] => {
  const all = items.slice();
  all[place] = item;
  return all;
};

/** Keys come from worlds, and one may be called "constructor". */
export const own = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export const EDGES = ["start", "end"] as const;

/** The same cards, with the one of this id first or last. */
export const atEdge = <C extends { readonly id: number }>(
  cards: readonly C[],
  card: C,
  edge: (typeof EDGES)[number],
): C[] => {
  const others = cards.filter(({ id }) => id !== card.id);
  return edge === "start" ? [card, ...others] : [...others, card];
};

/** Adds to a list that is kept lowest `rank` first, after its equals. For a hand, that is much faster than `sort`. */
export function insertByRank<T extends { readonly rank: number }>(list: T[], item: T): void {
  let place = list.length;
  for (; place > 0 && (list[place - 1] as T).rank > item.rank; place--) list[place] = list[place - 1] as T;
  list[place] = item;
}

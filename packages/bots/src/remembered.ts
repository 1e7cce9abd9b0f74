/** Each answer is found when it is first asked for. None depends on another, so the order of asking changes nothing. */
export function remembered<T>(find: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const recalled = known.get(key);
    if (recalled !== undefined) return recalled;
    const found = find(key);
    known.set(key, found);
    return found;
  };
}

/** The same, for what follows from one object. It is forgotten with the object. */
export function rememberedFor<K extends object, T>(find: (key: K) => T): (key: K) => T {
  const known = new WeakMap<K, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, find(key));
    return known.get(key) as T;
  };
}

/** What follows from one object that never changes. It is found when first asked for, and forgotten with the object. */
export const rememberedFor = <K extends object, T>(find: (key: K) => T): ((key: K) => T) => {
  const known = new WeakMap<K, T>();
  return (key) => {
    const recalled = known.get(key);
    if (recalled !== undefined || known.has(key)) return recalled as T;
    const found = find(key);
    known.set(key, found);
    return found;
  };
};

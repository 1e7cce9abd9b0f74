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

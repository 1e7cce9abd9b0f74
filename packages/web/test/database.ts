/** What `Mods` and the loaders need of a `Database`, in memory. `records` is by store, and then by key. */
export function memoryDatabase(stores = {}) {
  const records = Object.fromEntries(
    ["current", "records", "replays", "worlds", "kept", "mods"].map((store) => [store, new Map(stores[store])]),
  );
  return {
    records,
    isFull: false,
    trouble: null,
    keys: async (store) => [...records[store].keys()],
    get: async (store, key) => records[store].get(key),
    all: async (store) => ({ found: new Map(records[store]), failed: [] }),
    async apply(changes) {
      if (this.isFull) return false;
      for (const { store, key, value } of changes) {
        if (value === undefined) records[store].delete(key);
        else records[store].set(key, structuredClone(value));
      }
      return true;
    },
  };
}

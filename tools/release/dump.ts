function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** A whole database as JSON, with each store as a list of keys and values. Bytes become `{$bytes: base64}`. */
export async function dumpDatabase(name: string): Promise<string> {
  const db = await done(indexedDB.open(name));
  const stores = [...db.objectStoreNames].map(async (storeName) => {
    const store = db.transaction(storeName).objectStore(storeName);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    return [storeName, keys.map((key, index) => [key, values[index]])];
  });
  const dump = { name, version: db.version, stores: Object.fromEntries(await Promise.all(stores)) };
  db.close();
  return JSON.stringify(dump, (_, value) => (value instanceof Uint8Array ? { $bytes: value.toBase64() } : value));
}

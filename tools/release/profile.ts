import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";

class SilentChannel extends EventTarget {
  postMessage(): void {}
}

/** Gives this process what `Saves` needs of a browser, with nothing stored, until the result is disposed of. */
export function freshProfile(): Disposable {
  const items = new Map<string, string>();
  const globals = {
    indexedDB: new IDBFactory(),
    window: new EventTarget(),
    document: new EventTarget(),
    BroadcastChannel: SilentChannel,
    localStorage: {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, value: string) => items.set(key, value),
      removeItem: (key: string) => items.delete(key),
    },
  };
  const before = Object.keys(globals).map((name) => [name, Object.getOwnPropertyDescriptor(globalThis, name)] as const);
  Object.assign(globalThis, globals);
  return {
    [Symbol.dispose](): void {
      for (const [name, descriptor] of before) {
        if (descriptor) Object.defineProperty(globalThis, name, descriptor);
        else Reflect.deleteProperty(globalThis, name);
      }
    },
  };
}

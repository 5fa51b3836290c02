import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { vi } from "vitest";

/** Gives the modules a browser with these values in its localStorage and an empty IndexedDB. */
export function stubBrowser(stored = {}, setItem?) {
  const storage = Object.fromEntries(
    Object.entries(stored).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );
  Object.setPrototypeOf(storage, {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: setItem ?? ((key, value) => Reflect.set(storage, key, value)),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("indexedDB", new IDBFactory());
  // Node's own would keep the process alive.
  vi.stubGlobal(
    "BroadcastChannel",
    class {
      postMessage = vi.fn();
    },
  );
  return storage;
}

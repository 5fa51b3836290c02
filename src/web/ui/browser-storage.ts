import type { HostStorage } from "../../kit/index.js";

/** Looks `localStorage` up at each call, because merely naming it throws where it is blocked. */
export const browserStorage: HostStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
  removeItem: (key) => localStorage.removeItem(key),
};

/** For storage that the page can do without: gives `fallback` when it is full or blocked. */
export function tryStorage<T>(action: (storage: Storage) => T, fallback: T): T {
  try {
    return action(localStorage);
  } catch {
    return fallback;
  }
}

/** False when the storage is full or blocked. */
export function tryToStore(key: string, text: string): boolean {
  return tryStorage((storage) => {
    storage.setItem(key, text);
    return true;
  }, false);
}

/** Every stored key that starts with `prefix`, and its text. */
export function storedUnder(prefix: string): [key: string, text: string][] {
  return tryStorage(
    (storage) =>
      Object.keys(storage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => [key, storage.getItem(key) ?? ""]),
    [],
  );
}

let hasAsked = false;

/**
 * Asks the browser not to clear this site to make room. Firefox puts the question to the player,
 * so it waits until there is work to keep.
 */
export function requestPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  // Plain HTTP has no storage manager. A refusal changes nothing: the backup is always offered.
  globalThis.navigator?.storage?.persist?.().catch(() => false);
}

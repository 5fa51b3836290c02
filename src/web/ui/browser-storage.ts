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

import { useSyncExternalStore } from "react";
import { browserStorage, tryStorage } from "../ui/browser-storage.js";
import {
  changeLibrary,
  LIBRARY_KEY,
  type LibraryReading,
  type LibraryResult,
  readLibrary,
  type SavedLayouts,
} from "./own-layouts.js";

const listeners = new Set<() => void>();
let last: { text: string | null | undefined; reading: LibraryReading } | null = null;

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

function snapshot(): LibraryReading {
  const text = tryStorage((storage) => storage.getItem(LIBRARY_KEY), undefined);
  if (!last || last.text !== text) last = { text, reading: readLibrary(browserStorage) };
  return last.reading;
}

/** This browser's saved layouts, following other tabs too. */
export function useLibrary(): LibraryReading {
  return useSyncExternalStore(subscribe, snapshot);
}

export function changeBrowserLibrary(
  change: (entries: SavedLayouts) => SavedLayouts,
  mayDrop: readonly string[],
): LibraryResult {
  const result = changeLibrary(browserStorage, change, mayDrop);
  for (const listener of listeners) listener();
  return result;
}

import { useMemo, useSyncExternalStore } from "react";
import type { Rule } from "../../chess/index.js";
import { definingRules, typesUnder, withFairies } from "../setup/piece-types.js";
import { browserStorage, requestPersistence, tryStorage } from "../ui/browser-storage.js";
import {
  changeLibrary,
  LIBRARY_KEY,
  type LibraryReading,
  type LibraryResult,
  readLibrary,
  type SavedLayout,
  type SavedLayouts,
  withSetup,
} from "./own-layouts.js";
import { useOwnRules } from "./own-rules.js";
import { upToDate } from "./own-variants.js";

const listeners = new Set<() => void>();
let last: { text: string | null | undefined; reading: LibraryReading } | null = null;

export function subscribeToLayouts(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener("storage", listener);
  };
}

/** As they are stored, before they follow any edits to the player's rules. */
export function storedLayouts(): LibraryReading {
  const text = tryStorage((storage) => storage.getItem(LIBRARY_KEY), undefined);
  if (!last || last.text !== text) last = { text, reading: readLibrary(browserStorage) };
  return last.reading;
}

/** The first release saved no rules with a layout, so they are looked for among the player's. */
function currentLayout(entry: SavedLayout, own: readonly Rule[]): SavedLayout {
  const { layout, fen, rules = [] } = entry;
  const known = withFairies(typesUnder({ rules }));
  const unknown = layout.pieces.filter(({ type }) => !known.some(({ id }) => id === type));
  const setup = { layout, fen, rules: [...rules, ...definingRules(unknown, own.toReversed())] };
  return setup.rules.length > 0 ? withSetup(entry, upToDate(setup, own)) : entry;
}

/** This browser's saved layouts, following other tabs and edits to the rules that they bring. */
export function useLibrary(): LibraryReading {
  const reading = useSyncExternalStore(subscribeToLayouts, storedLayouts);
  const own = useOwnRules();
  return useMemo(
    () => ({ ...reading, entries: reading.entries.map((entry) => currentLayout(entry, own)) }),
    [reading, own],
  );
}

export function changeBrowserLibrary(
  change: (entries: SavedLayouts) => SavedLayouts,
): LibraryResult {
  const result = changeLibrary(browserStorage, change);
  requestPersistence();
  for (const listener of listeners) listener();
  return result;
}

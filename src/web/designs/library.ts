import { useSyncExternalStore } from "react";
import { isRecord, type JsonObject } from "../../kit/json.js";
import { requestPersistence, storedUnder, tryStorage, tryToStore } from "../ui/browser-storage.js";
import { notify } from "../ui/notices.js";
import { markUnsaved } from "../ui/unsaved-work.js";
import { t } from "./messages.js";

const LIBRARY_VERSION = 1;

export interface Entry<T> {
  readonly key: string;
  /** Null for what is damaged or of a newer version. That is left as it is. */
  readonly item: T | null;
  readonly text: string;
  readonly updated: number;
  /** False when the browser would not store it, and it lives only in this page. */
  readonly stored: boolean;
}

function latestFirst(one: Entry<unknown>, other: Entry<unknown>): number {
  return other.updated - one.updated;
}

/** Things kept in the browser, each under a key of its own, so that tabs never undo each other's work. */
export class Library<T extends object> {
  readonly prefix: string;
  private readonly read: (json: JsonObject) => T | null;
  private readonly listeners = new Set<() => void>();
  private entries: readonly Entry<T>[] | null = null;

  constructor(prefix: string, read: (json: JsonObject) => T | null) {
    this.prefix = prefix;
    this.read = read;
    globalThis.addEventListener?.("storage", ({ key }) => {
      if (key === null || key.startsWith(prefix)) this.publish(this.load());
    });
  }

  /** The latest changed first. */
  readonly all = (): readonly Entry<T>[] => {
    this.entries ??= this.load();
    return this.entries;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Reads the storage again, since a page that was asleep has missed other tabs' changes. */
  fresh(): readonly Entry<T>[] {
    const [known, found] = [this.all(), this.load()];
    const same = new Set(known);
    if (found.length !== known.length || !found.every((entry) => same.has(entry)))
      this.publish(found);
    return this.all();
  }

  get(key: string): Entry<T> | undefined {
    return this.all().find((entry) => entry.key === key);
  }

  put(key: string, item: T, updated = Date.now()): void {
    const text = JSON.stringify({ version: LIBRARY_VERSION, updated, ...item });
    this.store({ key, item, text, updated });
  }

  /** For an entry as `parse` gave it, which may be unreadable. */
  store(entry: Omit<Entry<T>, "stored">): void {
    const { key, text } = entry;
    const others = this.all().filter((other) => other.key !== key);
    const stored = tryToStore(this.prefix + key, text);
    if (stored) requestPersistence();
    else if (this.get(key)?.stored !== false) notify(t("storage.refused"), "backup");
    this.publish([{ ...entry, stored }, ...others].sort(latestFirst));
  }

  remove(key: string): void {
    tryStorage((storage) => storage.removeItem(this.prefix + key), undefined);
    this.publish(this.all().filter((entry) => entry.key !== key));
  }

  private publish(entries: readonly Entry<T>[]): void {
    this.entries = entries;
    markUnsaved(
      this,
      entries.some(({ stored }) => !stored),
    );
    for (const listener of this.listeners) listener();
  }

  parse(key: string, text: string): Entry<T> {
    const unreadable = { key, text, item: null, updated: 0, stored: true };
    try {
      const json: unknown = JSON.parse(text);
      if (!isRecord(json) || json.version !== LIBRARY_VERSION) return unreadable;
      return {
        ...unreadable,
        item: this.read(json as JsonObject),
        updated: Number(json.updated) || 0,
      };
    } catch {
      return unreadable;
    }
  }

  private load(): Entry<T>[] {
    const known = this.entries ?? [];
    const unstored = known.filter(({ stored }) => !stored);
    const found = storedUnder(this.prefix)
      .map(([name, text]) => {
        const key = name.slice(this.prefix.length);
        return (
          known.find((entry) => entry.key === key && entry.text === text) ?? this.parse(key, text)
        );
      })
      .filter(({ key }) => !unstored.some((entry) => entry.key === key));
    return [...unstored, ...found].sort(latestFirst);
  }
}

export function useEntries<T extends object>(library: Library<T>): readonly Entry<T>[] {
  return useSyncExternalStore(library.subscribe, library.all);
}

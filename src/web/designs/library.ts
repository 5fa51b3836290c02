import { useSyncExternalStore } from "react";
import { isRecord, type JsonObject } from "../../kit/json.js";
import { tryStorage } from "../ui/browser-storage.js";
import { notify } from "../ui/notices.js";
import { t } from "./library-messages.js";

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

export function freshKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36).padStart(7, "0");
}

/** Things kept in the browser, each under a key of its own, so that tabs never undo each other's work. */
export class Library<T extends object> {
  private readonly prefix: string;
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

  get(key: string): Entry<T> | undefined {
    return this.all().find((entry) => entry.key === key);
  }

  put(key: string, item: T): void {
    const updated = Date.now();
    const text = JSON.stringify({ version: LIBRARY_VERSION, updated, ...item });
    const others = this.all().filter((entry) => entry.key !== key);
    const stored = tryStorage((storage) => {
      storage.setItem(this.prefix + key, text);
      return true;
    }, false);
    if (!stored && this.get(key)?.stored !== false) notify(t("storage.refused"));
    this.publish([{ key, item, text, updated, stored }, ...others]);
  }

  remove(key: string): void {
    tryStorage((storage) => storage.removeItem(this.prefix + key), undefined);
    this.publish(this.all().filter((entry) => entry.key !== key));
  }

  private publish(entries: readonly Entry<T>[]): void {
    this.entries = entries;
    for (const listener of this.listeners) listener();
  }

  private parse(key: string, text: string): Entry<T> {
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
    const found = tryStorage<[string, string][]>((storage) => Object.entries(storage), [])
      .filter(([name]) => name.startsWith(this.prefix))
      .map(([name, text]) => {
        const key = name.slice(this.prefix.length);
        return (
          known.find((entry) => entry.key === key && entry.text === text) ?? this.parse(key, text)
        );
      })
      .filter(({ key }) => !unstored.some((entry) => entry.key === key));
    return [...unstored, ...found].sort((one, other) => other.updated - one.updated);
  }
}

export function useEntries<T extends object>(library: Library<T>): readonly Entry<T>[] {
  return useSyncExternalStore(library.subscribe, library.all);
}

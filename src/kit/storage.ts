import { isRecord } from "./json.js";

/** The part of Web Storage that the host needs. Any method may throw. */
export interface HostStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export function memoryStorage(): HostStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Copies a save to the first free key beside its own, and returns that key. */
export function setAside(storage: HostStorage, key: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const asideKey = `${key}.set-aside-${copy}`;
    const existing = storage.getItem(asideKey);
    if (existing === null) storage.setItem(asideKey, text);
    if (existing === null || existing === text) return asideKey;
  }
}

/** Whether an error is a browser's or a file system's way to say that there is no room. */
export function isStorageFull(error: unknown): boolean {
  if (!isRecord(error)) return false;
  return error.name === "QuotaExceededError" || error.code === "ENOSPC" || error.code === "EDQUOT";
}

import { useSyncExternalStore } from "react";
import { isRecord } from "../../kit/json.js";
import { tryStorage, tryToStore } from "./browser-storage.js";

const VERSION = 1;

/** A setting that is on or off, and off at first. Changing it in one tab changes it in all. */
export interface StoredSwitch {
  isOn(): boolean;
  set(on: boolean): void;
  subscribe(listener: () => void): () => void;
}

export function storedSwitch(key: string, field: string): StoredSwitch {
  const listeners = new Set<() => void>();
  function stored(): boolean {
    const json: unknown = tryStorage((storage) => JSON.parse(storage.getItem(key) ?? "null"), null);
    return isRecord(json) && json.version === VERSION && json[field] === true;
  }
  let on = stored();
  function publish(next: boolean): void {
    on = next;
    for (const listener of listeners) listener();
  }
  window.addEventListener("storage", (event) => event.key === key && publish(stored()));
  return {
    isOn: () => on,
    set(next) {
      tryToStore(key, JSON.stringify({ version: VERSION, [field]: next }));
      publish(next);
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useSwitch({ subscribe, isOn }: StoredSwitch): boolean {
  return useSyncExternalStore(subscribe, isOn);
}

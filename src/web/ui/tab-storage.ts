import { isRecord } from "../../kit/json.js";

const VERSION = 1;

/** A form's contents. They outlast a reload, and each tab has its own. */
export interface TabValue<T> {
  get(): T;
  set(value: T): void;
}

function withSession<T>(action: (storage: Storage) => T): T | null {
  try {
    return action(sessionStorage);
  } catch {
    // Where storage is full or blocked, the form lasts as long as the page.
    return null;
  }
}

export function tabValue<T>(
  name: string,
  initial: T,
  isSound: (json: unknown) => json is T,
): TabValue<T> {
  const key = `houserules:form:${name}`;
  let known: { readonly value: T } | null = null;
  function stored(): T {
    const json: unknown = withSession((storage) => JSON.parse(storage.getItem(key) ?? "null"));
    return isRecord(json) && json.version === VERSION && isSound(json.value) ? json.value : initial;
  }
  return {
    get() {
      known ??= { value: stored() };
      return known.value;
    },
    set(value) {
      known = { value };
      withSession((storage) => storage.setItem(key, JSON.stringify({ version: VERSION, value })));
    },
  };
}

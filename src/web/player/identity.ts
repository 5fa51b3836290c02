import { useSyncExternalStore } from "react";
import { isRecord } from "../../kit/json.js";
import type { Credentials } from "../../protocol/gallery.js";
import { requestPersistence, tryStorage, tryToStore } from "../ui/browser-storage.js";
import { markUnsaved } from "../ui/unsaved-work.js";

export const PLAYER_KEY = "houserules:player";
const VERSION = 1;

export const PROFILE_ADDRESS = "/me";

/** Who this browser is to the server. */
export interface Identity extends Credentials {
  /** Rooms, rules, variants and layouts are kept in step with the player's other devices. */
  readonly syncs: boolean;
}

const listeners = new Set<() => void>();
let known: Identity | null | undefined;

export function readIdentity(text: string | null): Identity | null {
  let json: unknown;
  try {
    json = JSON.parse(text ?? "null");
  } catch {
    return null;
  }
  if (!isRecord(json) || json.version !== VERSION) return null;
  const { id, name, key, syncs } = json;
  if (typeof id !== "string" || typeof key !== "string") return null;
  return { id, key, name: String(name), syncs: syncs === true };
}

function stored(): Identity | null {
  return readIdentity(tryStorage((storage) => storage.getItem(PLAYER_KEY), null));
}

function publish(next: Identity | null): void {
  known = next;
  for (const listener of listeners) listener();
}

globalThis.addEventListener?.("storage", ({ key }) => {
  if (key === null || key === PLAYER_KEY) publish(stored());
});

export function identity(): Identity | null {
  if (known === undefined) known = stored();
  return known;
}

/** False when the browser would not store it, and it lives only in this page. */
export function setIdentity(next: Identity | null): boolean {
  const isSaved = next
    ? tryToStore(PLAYER_KEY, JSON.stringify({ version: VERSION, ...next }))
    : tryStorage((storage) => storage.removeItem(PLAYER_KEY) ?? true, true);
  if (next) requestPersistence();
  markUnsaved(PLAYER_KEY, !isSaved);
  publish(next);
  return isSaved;
}

export function subscribeToIdentity(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useIdentity(): Identity | null {
  return useSyncExternalStore(subscribeToIdentity, identity);
}

export function playerAddress(id: string): string {
  return `/players/${encodeURIComponent(id)}`;
}

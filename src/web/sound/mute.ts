import { isRecord } from "../../kit/json.js";
import { tryStorage } from "../ui/browser-storage.js";

const KEY = "houserules:sound";
const VERSION = 1;
const listeners = new Set<() => void>();

function storedMute(): boolean {
  const json: unknown = tryStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"), null);
  return isRecord(json) && json.version === VERSION && json.muted === true;
}

let muted = storedMute();

function publish(next: boolean): void {
  muted = next;
  for (const listener of listeners) listener();
}

// Muting one tab silences them all.
window.addEventListener("storage", ({ key }) => key === KEY && publish(storedMute()));

export function isMuted(): boolean {
  return muted;
}

export function setMuted(next: boolean): void {
  const text = JSON.stringify({ version: VERSION, muted: next });
  tryStorage((storage) => storage.setItem(KEY, text), undefined);
  publish(next);
}

export function onMuteChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

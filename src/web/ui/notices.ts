import { useSyncExternalStore } from "react";

export interface PageNotice {
  readonly text: string;
  /** A button beside the text. `"backup"` is the one that downloads a backup. */
  readonly action?: { readonly label: string; readonly run: () => void } | "backup";
}

let notices: readonly PageNotice[] = [];
const listeners = new Set<() => void>();

function publish(next: readonly PageNotice[]): void {
  notices = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a message under the navigation until the player dismisses it or leaves the page. */
export function notify(text: string, action?: PageNotice["action"]): void {
  publish([...notices.filter((notice) => notice.text !== text), { text, action }]);
}

export function dismissNotice(notice: PageNotice): void {
  publish(notices.filter((other) => other !== notice));
}

/** Takes down a message that is no longer true. */
export function withdrawNotice(text: string): void {
  publish(notices.filter((notice) => notice.text !== text));
}

export function useNotices(): readonly PageNotice[] {
  return useSyncExternalStore(subscribe, () => notices);
}

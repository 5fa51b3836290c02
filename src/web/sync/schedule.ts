import { useSyncExternalStore } from "react";
import { RoomError } from "../../protocol/room-error.js";
import { originLibrary } from "../designs/origins.js";
import { ruleLibrary } from "../designs/own-rules.js";
import { variantLibrary } from "../designs/own-variants.js";
import { subscribeToLayouts } from "../designs/use-own-layouts.js";
import { subscribeToSeats } from "../library/seats.js";
import { identity } from "../player/identity.js";
import { notify } from "../ui/notices.js";
import { claimGames, exchange, hasChanges } from "./exchange.js";
import { t } from "./messages.js";

const AFTER_EDIT_MS = 1000;
const POLL_MS = 30_000;
/** These pass by themselves, and are not worth interrupting the player for. */
const PASSING: readonly RoomError["code"][] = ["CLOSED", "RATE_LIMITED", "ILLEGAL_ACTION"];

export interface SyncStatus {
  /** When this browser and the server last agreed. */
  readonly at: number | null;
  readonly error: RoomError | null;
}

const listeners = new Set<() => void>();
let status: SyncStatus = { at: null, error: null };
let last: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function run(onlyIfChanged: boolean): Promise<void> {
  const player = identity();
  if (!player) return;
  try {
    if (player.syncs && (!onlyIfChanged || hasChanges(player.id))) {
      await exchange(player.id);
      status = { at: Date.now(), error: null };
    }
    await claimGames(player.id);
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
    const isNews = error.message !== status.error?.message && !PASSING.includes(error.code);
    if (isNews && identity()?.syncs) notify(t("stopped", { reason: error.message }));
    status = { ...status, error };
  }
  for (const listener of listeners) listener();
}

/** Resolves when it has been tried. A failure goes into the status. */
export function syncNow(onlyIfChanged = false): Promise<void> {
  const next = (): Promise<void> => run(onlyIfChanged);
  last = last.then(next, next);
  return last;
}

function afterEdit(): void {
  clearTimeout(timer);
  timer = setTimeout(() => syncNow(true), AFTER_EDIT_MS);
}

export function syncFromNowOn(): void {
  for (const library of [ruleLibrary, variantLibrary, originLibrary]) library.subscribe(afterEdit);
  subscribeToLayouts(afterEdit);
  subscribeToSeats(afterEdit);
  // A tab that is being left sends what it has, and one that is come back to asks for news.
  document.addEventListener("visibilitychange", () => syncNow(document.hidden));
  for (const event of ["focus", "online"]) window.addEventListener(event, () => syncNow());
  setInterval(() => syncNow(document.hidden), POLL_MS);
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useSyncStatus(): SyncStatus {
  return useSyncExternalStore(subscribe, () => status);
}

import { type BotSeat, notesFor } from "../../bot/seat.js";
import { type ChessState, chess, create, type Move, type Setup, view } from "../../chess/index.js";
import { createHost, type HostStorage } from "../../kit/index.js";
import type { Notes } from "../../kit/match.js";
import { peekSave } from "../../kit/save.js";
import type { ChessHost, ChessMatch } from "../game/chess-host.js";
import { CUSTOM_ID_PREFIX } from "../setup/sketch.js";
import { browserStorage, tryStorage } from "../ui/browser-storage.js";
import { download } from "../ui/download.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";

/** A slot is a layout's id, or names a game that a new one on its layout has pushed aside. */
const KEY_PREFIX = "houserules:autosave:";
const SLOT = /^[\w-]+$/;
const SHELF_PREFIX = "earlier_";
const SHELF_SIZE = 5;
const MOST_UNPLAYED = 10;

const hosts = new Map<string, ChessHost>();

function reportNotices(host: ChessHost): void {
  const [notice] = host.getSnapshot().notices;
  if (!notice) return;
  const { key, keptAs } = notice;
  const kept = keptAs ? tryStorage((storage) => storage.getItem(keptAs), null) : null;
  const run = (): void => download("houserules-save.json", kept ?? "");
  notify(t(key), kept === null ? undefined : { label: t("kept.download"), run });
  // This tells the listeners, so the next notice is reported in turn.
  host.dismiss(key);
}

function openHost(slot: string, storage?: HostStorage): ChessHost {
  const host = createHost(chess, { storage, key: KEY_PREFIX + slot });
  hosts.set(slot, host);
  host.subscribe(() => reportNotices(host));
  // A host may be opened during a render, when no other component may be updated.
  queueMicrotask(() => reportNotices(host));
  return host;
}

/** The one host of a slot, with its saved game resumed. */
export function hostFor(slot: string): ChessHost {
  return hosts.get(slot) ?? openHost(slot, SLOT.test(slot) ? browserStorage : undefined);
}

// A second tab's moves show here too, so that neither tab overwrites the other's.
window.addEventListener("storage", ({ key }) => {
  if (key?.startsWith(KEY_PREFIX)) hosts.get(key.slice(KEY_PREFIX.length))?.reload();
});

function allSlots(): string[] {
  const stored = tryStorage((storage) => Object.keys(storage), [])
    .filter((key) => key.startsWith(KEY_PREFIX))
    .map((key) => key.slice(KEY_PREFIX.length));
  return [...new Set([...stored, ...hosts.keys()])].filter((slot) => SLOT.test(slot)).sort();
}

function storedText(slot: string): string | null {
  return tryStorage((storage) => storage.getItem(KEY_PREFIX + slot), null);
}

function shelvedSlots(): string[] {
  return allSlots()
    .filter((slot) => slot.startsWith(SHELF_PREFIX) && storedText(slot) !== null)
    .reverse();
}

export interface SavedGame {
  readonly slot: string;
  readonly setup: Setup;
  readonly state: ChessState;
  readonly notes?: Notes;
}

/** Null for a slot with no game under way. Only a save that looks wrong is opened and replayed. */
function glanceAt(slot: string): SavedGame | null {
  const text = hosts.has(slot) ? null : storedText(slot);
  const glance = text === null ? null : peekSave(chess, text);
  if (glance) return glance.hasBegun ? { slot, ...glance } : null;
  const { match } = hostFor(slot).getSnapshot();
  return match && hasBegun(match)
    ? { slot, setup: match.setup, state: match.state, notes: match.notes }
    : null;
}

/** Every game with a move in it: the layouts' own first, then those pushed aside, newest first. */
export function savedGames(): SavedGame[] {
  const current = allSlots().filter((slot) => !slot.startsWith(SHELF_PREFIX));
  return [...current, ...shelvedSlots()].flatMap((slot) => glanceAt(slot) ?? []);
}

function hasBegun(match: ChessMatch): boolean {
  return match.history.length > 0 || !match.fromStart;
}

/** Copies a slot's unfinished game out of the way. False when there was no room for the copy. */
function shelve(slot: string): boolean {
  const { match } = hostFor(slot).getSnapshot();
  const text = storedText(slot);
  if (text === null || !match || !hasBegun(match) || match.outcome.kind !== "playing") return true;
  const copied = tryStorage((storage) => {
    storage.setItem(`${KEY_PREFIX}${SHELF_PREFIX}${Date.now()}`, text);
    return true;
  }, false);
  for (const oldest of shelvedSlots().slice(SHELF_SIZE)) hostFor(oldest).clear();
  return copied;
}

/** Every drawn position has a slot, and one with no move in it is in no list to be deleted from. */
function sweepUnplayed(): void {
  const unplayed = allSlots().filter(
    (slot) => slot.startsWith(CUSTOM_ID_PREFIX) && storedText(slot) !== null && !glanceAt(slot),
  );
  if (unplayed.length > MOST_UNPLAYED) for (const slot of unplayed) hostFor(slot).clear();
}

/** Starts a game in its layout's slot and returns its address. Throws `SetupError`. */
export function startGame(
  setup: Setup,
  moves: readonly Move[] = [],
  bot: BotSeat | null = null,
): string {
  const seeded = { ...setup, seed: setup.seed ?? crypto.getRandomValues(new Uint32Array(1))[0] };
  const own = view(create(seeded)).layout.id.replace(/[^\w-]/g, "-");
  sweepUnplayed();
  // With no room to keep the old game, the new one takes another slot and the old one stays put.
  const slot = shelve(own) ? own : `${own}_${Date.now()}`;
  hostFor(slot).start(seeded, moves, notesFor(bot));
  return gameAddress(slot);
}

export function gameAddress(slot: string): string {
  return `/play/${slot}`;
}

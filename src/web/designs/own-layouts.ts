import { type Layout, parseSetup } from "../../chess/index.js";
import { type HostStorage, isList, isRecord } from "../../kit/index.js";
import { isStorageFull, setAside } from "../../kit/storage.js";
import { MAX_NAME_LENGTH, shortened } from "../setup/sketch.js";
import { t } from "./messages.js";

export const LIBRARY_KEY = "houserules:layouts:v1";
export const UNSTARRED_LIMIT = 20;
const LIBRARY_VERSION = 1;

export interface SavedLayout {
  /** Tells copies apart; `layout.id` is the same for the same position. */
  readonly key: string;
  readonly starred: boolean;
  readonly layout: Layout;
  readonly fen: string;
}

/** Newest first. */
export type SavedLayouts = readonly SavedLayout[];
export type LibraryFault = "blocked" | "damaged" | "too-new";

export interface LibraryReading {
  readonly entries: SavedLayouts;
  readonly fault?: LibraryFault;
}

/** `dropping` is what a change would push out. It has not been made. */
export type LibraryResult =
  | { readonly kind: "done"; readonly keptAs?: string }
  | { readonly kind: "crowded"; readonly dropping: SavedLayouts }
  | { readonly kind: "failed"; readonly fault: "full" | "blocked" | "too-new" };

function savedLayoutOf(json: unknown): SavedLayout[] {
  if (!isRecord(json) || typeof json.key !== "string") return [];
  const parsed = parseSetup({ layout: json.layout, fen: json.fen });
  const { layout, fen } = parsed.ok ? parsed.setup : { layout: undefined, fen: undefined };
  if (typeof layout !== "object" || fen === undefined) return [];
  return [{ key: json.key, starred: json.starred === true, layout, fen }];
}

/** Gives every entry that can be read, even when others cannot. */
function parseLibrary(text: string | null): LibraryReading {
  if (text === null) return { entries: [] };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { entries: [], fault: "damaged" };
  }
  if (isRecord(json) && Number(json.version) > LIBRARY_VERSION)
    return { entries: [], fault: "too-new" };
  if (!isRecord(json) || !isList(json.layouts)) return { entries: [], fault: "damaged" };
  const entries = json.layouts.flatMap(savedLayoutOf);
  return entries.length < json.layouts.length ? { entries, fault: "damaged" } : { entries };
}

export function readLibrary(storage: HostStorage): LibraryReading {
  try {
    return parseLibrary(storage.getItem(LIBRARY_KEY));
  } catch {
    return { entries: [], fault: "blocked" };
  }
}

/** The oldest unstarred entries past the limit. The one that the change is about is never among them. */
function overflowOf(before: SavedLayouts, after: SavedLayouts): SavedLayouts {
  const unstarred = after.filter(({ starred }) => !starred);
  const older = unstarred.filter((entry) => before.includes(entry));
  const excess = unstarred.length - UNSTARRED_LIMIT;
  return excess > 0 && older.length < unstarred.length ? older.slice(-excess) : [];
}

/**
 * Applies a change to what is stored now, so that another tab's work is kept. It is written whole
 * or not at all, and drops only the entries whose keys are in `mayDrop`.
 */
export function changeLibrary(
  storage: HostStorage,
  change: (entries: SavedLayouts) => SavedLayouts,
  mayDrop: readonly string[] = [],
): LibraryResult {
  try {
    const text = storage.getItem(LIBRARY_KEY);
    const { entries, fault } = parseLibrary(text);
    if (fault === "too-new") return { kind: "failed", fault };
    const changed = change(entries);
    const dropping = overflowOf(entries, changed);
    if (dropping.some(({ key }) => !mayDrop.includes(key))) return { kind: "crowded", dropping };
    const keptAs = fault && text !== null ? setAside(storage, LIBRARY_KEY, text) : undefined;
    const layouts = changed.filter((entry) => !dropping.includes(entry));
    storage.setItem(LIBRARY_KEY, JSON.stringify({ version: LIBRARY_VERSION, layouts }));
    return { kind: "done", keptAs };
  } catch (error) {
    return { kind: "failed", fault: isStorageFull(error) ? "full" : "blocked" };
  }
}

function freeKey(entries: SavedLayouts, { id }: Layout): string {
  let key = id;
  for (let copy = 2; entries.some((entry) => entry.key === key); copy++) key = `${id}-${copy}`;
  return key;
}

/** The same position replaces itself, and keeps its star. Among copies, the one of the same name. */
export function saved(entries: SavedLayouts, layout: Layout, fen: string): SavedLayouts {
  const same = entries.filter((entry) => entry.layout.id === layout.id);
  const old = same.find((entry) => entry.layout.name === layout.name) ?? same.at(0);
  const entry = { key: old?.key ?? freeKey(entries, layout), starred: old?.starred ?? false };
  return [{ ...entry, layout, fen }, ...entries.filter((other) => other !== old)];
}

export function duplicated(entries: SavedLayouts, { layout, fen }: SavedLayout): SavedLayouts {
  const stem = shortened(layout.name, MAX_NAME_LENGTH - 12);
  const nameOf = (copy: number): string => t("library.copy-name", { name: stem, copy });
  let copy = 1;
  while (entries.some((entry) => entry.layout.name === nameOf(copy))) copy++;
  const renamed = { ...layout, name: nameOf(copy) };
  return [{ key: freeKey(entries, layout), starred: false, layout: renamed, fen }, ...entries];
}

export function starred(entries: SavedLayouts, key: string, star: boolean): SavedLayouts {
  return entries.map((entry) => (entry.key === key ? { ...entry, starred: star } : entry));
}

export function deleted(entries: SavedLayouts, key: string): SavedLayouts {
  return entries.filter((entry) => entry.key !== key);
}

export function restored(entries: SavedLayouts, entry: SavedLayout, index: number): SavedLayouts {
  const taken = entries.some(({ key }) => key === entry.key);
  return entries.toSpliced(
    index,
    0,
    taken ? { ...entry, key: freeKey(entries, entry.layout) } : entry,
  );
}

export function starredFirst(entries: SavedLayouts): SavedLayouts {
  return entries.toSorted((one, other) => Number(other.starred) - Number(one.starred));
}

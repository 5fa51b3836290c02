import { type Layout, parseSetup, type Rule, type Setup } from "../../chess/index.js";
import { type HostStorage, isList, isRecord } from "../../kit/index.js";
import { isStorageFull, setAside } from "../../kit/storage.js";
import { isShowable } from "../setup/editable.js";
import { MAX_NAME_LENGTH, shortened } from "../setup/sketch.js";
import { rulesHeldBy } from "../setup/swap-rules.js";
import { t } from "./messages.js";

export const LIBRARY_KEY = "houserules:layouts:v1";
const LIBRARY_VERSION = 1;

export interface SavedLayout {
  /** Tells copies apart; `layout.id` is the same for the same position. */
  readonly key: string;
  readonly starred: boolean;
  readonly layout: Layout;
  readonly fen: string;
  /** The player's rules that define its pieces. Shipped ones are the layout's suggested rules. */
  readonly rules?: readonly Rule[];
}

export type LayoutToSave = Pick<SavedLayout, "layout" | "fen" | "rules">;

/** Newest first. */
export type SavedLayouts = readonly SavedLayout[];
export type LibraryFault = "blocked" | "damaged" | "too-new";

export interface LibraryReading {
  readonly entries: SavedLayouts;
  readonly fault?: LibraryFault;
}

export type LibraryResult =
  | { readonly kind: "done"; readonly keptAs?: string }
  | { readonly kind: "failed"; readonly fault: "full" | "blocked" | "too-new" };

function savedLayoutOf(json: unknown): SavedLayout[] {
  if (!isRecord(json) || typeof json.key !== "string") return [];
  const parsed = parseSetup({ layout: json.layout, fen: json.fen });
  const { layout, fen } = parsed.ok ? parsed.setup : { layout: undefined, fen: undefined };
  if (typeof layout !== "object" || fen === undefined) return [];
  const rules = isList(json.rules) ? json.rules : [];
  if (!rules.every(isShowable)) return [];
  return [
    {
      key: json.key,
      starred: json.starred === true,
      layout,
      fen,
      ...(rules.length > 0 && { rules }),
    },
  ];
}

/** Gives every entry that can be read, even when others cannot. */
export function parseLibrary(text: string | null): LibraryReading {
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

export function libraryText(layouts: SavedLayouts): string {
  return JSON.stringify({ version: LIBRARY_VERSION, layouts });
}

/** Applies a change to what is stored now, so that another tab's work is kept. It is written whole or not at all. */
export function changeLibrary(
  storage: HostStorage,
  change: (entries: SavedLayouts) => SavedLayouts,
): LibraryResult {
  try {
    const text = storage.getItem(LIBRARY_KEY);
    const { entries, fault } = parseLibrary(text);
    if (fault === "too-new") return { kind: "failed", fault };
    const changed = change(entries);
    const keptAs = fault && text !== null ? setAside(storage, LIBRARY_KEY, text) : undefined;
    storage.setItem(LIBRARY_KEY, libraryText(changed));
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

/** The entry with this position under this name. */
export function namesake(entries: SavedLayouts, { id, name }: Layout): SavedLayout | undefined {
  return entries.find(({ layout }) => layout.id === id && layout.name === name);
}

/** Adds an entry. Only one of the same position and name is updated instead, and keeps its star. */
export function saved(entries: SavedLayouts, given: LayoutToSave): SavedLayouts {
  const old = namesake(entries, given.layout);
  const entry = { key: old?.key ?? freeKey(entries, given.layout), starred: old?.starred ?? false };
  return [{ ...entry, ...given }, ...entries.filter((other) => other !== old)];
}

/** An entry with the position and the rules that a setup made from it has now. */
export function withSetup(entry: SavedLayout, setup: Setup): SavedLayout {
  const { layout, fen = entry.fen } = setup;
  const rules = rulesHeldBy(setup);
  return {
    ...entry,
    ...(typeof layout === "object" && { layout }),
    fen,
    ...(rules.length > 0 && { rules }),
  };
}

export function duplicated(entries: SavedLayouts, original: SavedLayout): SavedLayouts {
  const { layout } = original;
  const stem = shortened(layout.name, MAX_NAME_LENGTH - 12);
  const nameOf = (copy: number): string => t("library.copy-name", { name: stem, copy });
  let copy = 1;
  while (entries.some((entry) => entry.layout.name === nameOf(copy))) copy++;
  const renamed = { ...layout, name: nameOf(copy) };
  return [
    { ...original, key: freeKey(entries, layout), starred: false, layout: renamed },
    ...entries,
  ];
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

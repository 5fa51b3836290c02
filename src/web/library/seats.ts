import { isRecord } from "../../kit/json.js";
import { tryStorage } from "../ui/browser-storage.js";
import { notify } from "../ui/notices.js";
import { markUnsaved } from "../ui/unsaved-work.js";
import { t } from "./messages.js";

// A token is the only way back into a seat, so it is kept for every room that this browser sat in.

export const SEAT_PREFIX = "houserules:seat:";
const NAME_KEY = "houserules:name";

export interface KeptSeat {
  readonly version: 1;
  readonly code: string;
  readonly token: string;
  readonly title: string;
  readonly isOver: boolean;
  readonly savedAt: number;
  /** For the list of games. `result` is as it is shown. */
  readonly opponent?: string;
  readonly result?: string;
  readonly isMyTurn?: boolean;
  /** The position last seen while it was being played, at which the analysis board gives no help. */
  readonly fen?: string;
}

/** Where storage is blocked, a seat lasts as long as the page. */
const unsaved = new Map<string, KeptSeat>();

const listeners = new Set<() => void>();

/** Hears of each seat that this tab keeps, changes or forgets. */
export function subscribeToSeats(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function seatsAreSaved(): boolean {
  return unsaved.size === 0;
}

export function readSeat(text: string | null): KeptSeat | null {
  let json: unknown;
  try {
    json = JSON.parse(text ?? "null");
  } catch {
    return null;
  }
  if (!isRecord(json) || json.version !== 1) return null;
  const { code, token, title, isOver, savedAt, opponent, result, isMyTurn, fen } = json;
  if (typeof code !== "string" || typeof token !== "string") return null;
  return {
    version: 1,
    code,
    token,
    title: String(title),
    isOver: isOver === true,
    savedAt: Number(savedAt),
    ...(typeof opponent === "string" && { opponent }),
    ...(typeof result === "string" && { result }),
    ...(typeof isMyTurn === "boolean" && { isMyTurn }),
    ...(typeof fen === "string" && { fen }),
  };
}

function storedSeat(code: string): KeptSeat | null {
  return readSeat(tryStorage((storage) => storage.getItem(SEAT_PREFIX + code), null));
}

export function keptSeat(code: string): KeptSeat | null {
  return unsaved.get(code) ?? storedSeat(code);
}

export function keepSeat(
  seat: Omit<KeptSeat, "version" | "savedAt"> & { readonly savedAt?: number },
): void {
  const kept: KeptSeat = { version: 1, savedAt: Date.now(), ...seat };
  const isSaved = tryStorage((storage) => {
    storage.setItem(SEAT_PREFIX + seat.code, JSON.stringify(kept));
    return true;
  }, false);
  // If storage holds the token already, only the news of its game is at risk.
  const isAtRisk = !isSaved && storedSeat(seat.code)?.token !== seat.token;
  if (isAtRisk && !unsaved.has(seat.code)) notify(t("seat.unsaved"), "backup");
  markUnsaved(SEAT_PREFIX + seat.code, isAtRisk && !seat.isOver);
  if (isSaved) unsaved.delete(seat.code);
  else unsaved.set(seat.code, kept);
  for (const listener of listeners) listener();
}

export function forgetSeat(code: string): void {
  unsaved.delete(code);
  markUnsaved(SEAT_PREFIX + code, false);
  tryStorage((storage) => storage.removeItem(SEAT_PREFIX + code), undefined);
  for (const listener of listeners) listener();
}

/** Unfinished games first, then the latest. */
export function keptSeats(): KeptSeat[] {
  const keys = tryStorage((storage) => Object.keys(storage), []);
  const codes = keys
    .filter((key) => key.startsWith(SEAT_PREFIX))
    .map((key) => key.slice(SEAT_PREFIX.length));
  return [...new Set([...codes, ...unsaved.keys()])]
    .flatMap((code) => keptSeat(code) ?? [])
    .sort((a, b) => Number(a.isOver) - Number(b.isOver) || b.savedAt - a.savedAt);
}

export function keptName(): string {
  return tryStorage((storage) => storage.getItem(NAME_KEY), null) ?? "";
}

export function keepName(name: string): void {
  tryStorage((storage) => storage.setItem(NAME_KEY, name), undefined);
}

import { ruleLibrary } from "../designs/own-rules.js";
import { variantLibrary } from "../designs/own-variants.js";
import { OLD_SAVE_PREFIXES } from "../library/game-store.js";
import { JOURNAL_PREFIX } from "../library/journal.js";
import { keptSeats, SEAT_PREFIX } from "../library/seats.js";
import { storedUnder } from "../ui/browser-storage.js";
import type { Items } from "./backup-file.js";

const OURS = "houserules:";

/** Any key of ours, so that nothing new can be forgotten. Games go into a backup from their library. */
export function isItemKey(key: string): boolean {
  const isGame = [JOURNAL_PREFIX, ...OLD_SAVE_PREFIXES].some((prefix) => key.startsWith(prefix));
  return key.startsWith(OURS) && !isGame;
}

/** With whatever the browser would not store, and lives only in this page. */
export function itemsToBackUp(): Items {
  const designs = [ruleLibrary, variantLibrary].flatMap(({ prefix, all }) =>
    all().flatMap(({ key, text, stored }) => (stored ? [] : [[prefix + key, text]])),
  );
  const seats = keptSeats().map((seat) => [SEAT_PREFIX + seat.code, JSON.stringify(seat)]);
  const stored = storedUnder(OURS).filter(([key]) => isItemKey(key));
  return Object.fromEntries([...seats, ...stored.sort(), ...designs]);
}

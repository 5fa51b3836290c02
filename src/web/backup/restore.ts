import { hashJson } from "../../kit/index.js";
import { setAside } from "../../kit/storage.js";
import { describeSave, kindOf } from "../library/any-game.js";
import { games } from "../library/game-store.js";
import { readSeat, SEAT_PREFIX } from "../library/seats.js";
import type { Write } from "../library/stored-game.js";
import { identity, PLAYER_KEY, readIdentity, setIdentity } from "../player/identity.js";
import { tryStorage, tryToStore } from "../ui/browser-storage.js";
import { notify, withdrawNotice } from "../ui/notices.js";
import type { BackedUpGame, Backup } from "./backup-file.js";
import { isItemKey } from "./items.js";
import { t } from "./messages.js";
import { MAX_SAVE_MEGABYTES, SaveTooLarge } from "./packed-save.js";
import { isDesignKey, restoreDesigns } from "./restore-designs.js";
import type { Tally } from "./tally.js";

/** Hears how much is done, from 0 to 1. */
export type Progress = (done: number) => void;

const SET_ASIDE = /\.set-aside-\d+$/;

/** A seat, a setting or a set-aside text. What this browser has under the key stays. */
function restoreItem(key: string, text: string, tally: Tally): void {
  const here = tryStorage((storage) => storage.getItem(key), null);
  const isSeat = key.startsWith(SEAT_PREFIX);
  if (here === null) {
    if (!tryToStore(key, text)) tally.report(key, t("item.unstored"));
    else if (isSeat) tally.count("seats", true);
    // The browser tells only other tabs, and this one should take up the setting too.
    globalThis.dispatchEvent?.(new StorageEvent("storage", { key }));
  } else if (isSeat) {
    if (readSeat(here)?.token === readSeat(text)?.token) tally.count("seats", false);
    else tally.report(key, t("seat.taken"));
  } else if (SET_ASIDE.test(key)) {
    const keptAs = tryStorage(
      (storage) => setAside(storage, key.replace(SET_ASIDE, ""), text),
      null,
    );
    if (!keptAs) tally.report(key, t("item.unstored"));
  }
}

/** The backup may be someone else's, whose devices would then get all that is synced from here. */
function offerKey(text: string): void {
  const given = readIdentity(text);
  if (!given || identity()) return;
  const run = (): void => {
    withdrawNotice(offer);
    if (!identity()) setIdentity({ ...given, syncs: false });
  };
  const offer = t("key.offer", { name: given.name });
  notify(offer, { label: t("key.use"), run });
}

function writeFor({ game, facts, save }: BackedUpGame): Write {
  const entry = { ...facts, ...describeSave(kindOf(game), save.text) };
  return { entry, save, writer: hashJson(facts.revision).slice(0, 7) };
}

/** `left` counts this game and those after it. False when the storage takes no more. */
export async function addGame(write: Write, left: number, tally: Tally): Promise<boolean> {
  const { value: placement, fault = "" } = await games.add(write);
  if (placement) tally.count("games", placement.isNew);
  else tally.report("", t("game.unstored", { fault, count: left }));
  return placement !== null;
}

/** Adds what this browser lacks. It replaces nothing, so restoring twice adds nothing more. */
export async function restore(backup: Backup, tally: Tally, onProgress?: Progress): Promise<void> {
  const texts: [string, string][] = [];
  for (const [key, text] of Object.entries(backup.items)) {
    if (isItemKey(key) && typeof text === "string") texts.push([key, text]);
    else tally.report(key, t("item.unknown"));
  }
  restoreDesigns(texts, tally);
  for (const [key, text] of texts) {
    if (key === PLAYER_KEY) offerKey(text);
    else if (!isDesignKey(key)) restoreItem(key, text, tally);
  }

  for (const [at, unpack] of backup.games.entries()) {
    onProgress?.(at / backup.games.length);
    const game = await unpack().catch((error: unknown) => {
      const why = error instanceof SaveTooLarge ? "game.too-large" : "game.damaged";
      tally.report(`games[${at}]`, t(why, { limit: MAX_SAVE_MEGABYTES }));
    });
    if (game && !(await addGame(writeFor(game), backup.games.length - at, tally))) return;
  }
}

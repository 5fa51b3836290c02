import { isList, isRecord } from "../../kit/json.js";
import { RoomError } from "../../protocol/room-error.js";
import { tryStorage, tryToStore } from "../ui/browser-storage.js";
import { t } from "./messages.js";

/** Not under `houserules:`, so no backup has it: in another browser, all that it lacked would look deleted. */
const LEDGER_KEY = "houserules-sync";
const VERSION = 1;

/** An item as it was when this device and the server last agreed on it. */
export interface Base {
  readonly revision: number;
  /** Of this device's text then; null if it had none. */
  readonly hash: string | null;
  /** The hash of a text that has been sent since, and may have been stored. */
  readonly sent?: string | null;
  /** The server has another device's version, and each device keeps its own. */
  readonly apart?: true;
}

/** What this browser has exchanged with the server for one key. */
export interface Ledger {
  readonly owner: string;
  since: number;
  bases: Record<string, Base | undefined>;
  /** The rooms that the player's page has been told of. */
  claimed: string[];
}

export function storageRefusal(): RoomError {
  return new RoomError("STORE_UNAVAILABLE", t("storage.refused"));
}

function ledgerOf(owner: string): Ledger {
  const json: unknown = tryStorage((storage) => JSON.parse(storage.getItem(LEDGER_KEY) ?? "0"), 0);
  const isSound =
    isRecord(json) &&
    json.version === VERSION &&
    json.owner === owner &&
    typeof json.since === "number" &&
    isRecord(json.bases) &&
    isList(json.claimed);
  return isSound ? (json as unknown as Ledger) : { owner, since: 0, bases: {}, claimed: [] };
}

/** Reads it afresh, since another tab syncs too. It is stored only if `work` finishes. */
export function withLedger<T>(owner: string, work: (ledger: Ledger) => T): T {
  const ledger = ledgerOf(owner);
  const before = JSON.stringify(ledger);
  const result = work(ledger);
  const isChanged = JSON.stringify(ledger) !== before;
  if (isChanged && !tryToStore(LEDGER_KEY, JSON.stringify({ ...ledger, version: VERSION })))
    throw storageRefusal();
  return result;
}

import { isRecord } from "../../kit/json.js";
import { storedUnder, tryStorage, tryToStore } from "../ui/browser-storage.js";
import type { Write } from "./stored-game.js";

// A write-ahead log. A tab that closes takes its unfinished IndexedDB transactions with it, so each
// save first goes to localStorage, which is written before the move is shown.

export const JOURNAL_PREFIX = "houserules:journal:";
const VERSION = 1;

/** A write that the database may not have yet. */
export interface Waiting {
  readonly write: Write;
  /** Forgets it, once the database has it. */
  release(): void;
}

function waiting(key: string, write: Write): Waiting {
  return { write, release: () => tryStorage((storage) => storage.removeItem(key), undefined) };
}

/** Null when there is no room. Each write has its own key, so no tab releases a later one by mistake. */
export function appendToJournal(write: Write): Waiting | null {
  const key = `${JOURNAL_PREFIX}${write.writer}.${write.entry.revision[write.writer]}`;
  return tryToStore(key, JSON.stringify({ version: VERSION, write })) ? waiting(key, write) : null;
}

/** The oldest first. */
export function readJournal(): Waiting[] {
  return storedUnder(JOURNAL_PREFIX)
    .flatMap(([key, text]) => {
      const json: unknown = tryStorage(() => JSON.parse(text), null);
      const isKnown = isRecord(json) && json.version === VERSION && isRecord(json.write);
      return isKnown ? [waiting(key, json.write as unknown as Write)] : [];
    })
    .sort((one, other) => one.write.entry.changedAt - other.write.entry.changedAt);
}

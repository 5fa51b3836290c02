import { isRecord } from "../../kit/json.js";
import { tryStorage, tryToStore } from "../ui/browser-storage.js";

const KEY = "houserules:guesses";
const VERSION = 1;
const MOST_KEPT = 300;

/** By what was to be guessed, the id of the rule that was named, or null where the player passed. */
export type Guesses = Readonly<Record<string, string | null>>;

export function storedGuesses(): Guesses {
  const json: unknown = tryStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "null"), null);
  const stored = isRecord(json) && json.version === VERSION && json.guesses;
  return Object.fromEntries(
    Object.entries(isRecord(stored) ? stored : {}).map(([key, id]) => [
      key,
      typeof id === "string" ? id : null,
    ]),
  );
}

export function storeGuesses(added: Guesses): void {
  const latest = Object.entries({ ...storedGuesses(), ...added }).slice(-MOST_KEPT);
  tryToStore(KEY, JSON.stringify({ version: VERSION, guesses: Object.fromEntries(latest) }));
}

import { hashJson } from "../../kit/index.js";
import { readSave, writeSave } from "../../kit/save.js";
import { tryStorage } from "../ui/browser-storage.js";
import { describeSave, kindOf } from "./any-game.js";
import type { Waiting } from "./journal.js";
import type { GameFacts, Write } from "./stored-game.js";

/** Such as `houserules:autosave:classic`, `…:earlier_1798584585160` or `houserules:game:pig.set-aside-1`. */
const OLD_KEY = /^houserules:(\w+):(.*?)(\.set-aside-\d+)?$/s;
const PUSHED_ASIDE_AT = /_(\d{13})$/;

/** The same save always gives the same write, so that taking it in twice adds it once. */
export function writeOf(game: unknown, text: string, facts: Partial<GameFacts> = {}): Write {
  const kind = kindOf(game);
  const writer = hashJson(text).slice(0, 8);
  // A first-release save has no earlier positions. They are worked out now, before the engine
  // changes any further. One that has lost moves is left for its page to explain.
  const reading = readSave(kind.game, text);
  const isWhole = reading.kind === "intact" || reading.kind === "migrated";
  const current = isWhole ? writeSave(kind.game, reading.match) : text;
  const entry = { id: writer, revision: { [writer]: 1 }, changedAt: Date.now(), ...facts };
  return {
    writer,
    entry: { ...entry, ...describeSave(kind, current) },
    save: { text: current, originals: current === text ? [] : [text] },
  };
}

function timeIn(key: string): number {
  return Number(PUSHED_ASIDE_AT.exec(key)?.[1] ?? 0);
}

/** Its id is its old slot, so its old address opens it. */
function oldSave(key: string, text: string, lastTime: number): Waiting {
  const [, kind, slot = "", setAside = ""] = OLD_KEY.exec(key) ?? [];
  const write = writeOf(kind === "game" ? slot : undefined, text, {
    id: (slot + setAside).replace(/[^\w-]/g, "-") || "game",
    // The only times that were kept are those at which a game was pushed aside by a later one.
    changedAt: timeIn(key) || lastTime + 1,
    ...(setAside && { changedAt: 0, isCopy: true }),
  });
  // A tab of the first release may have moved in it since.
  const release = (): void =>
    tryStorage((storage) => {
      if (storage.getItem(key) === text) storage.removeItem(key);
    }, undefined);
  return { write, release };
}

let known = new Map<string, Waiting>();

/** The first release's saves as writes. They are remembered for as long as the database refuses them. */
export function oldSaves(stored: readonly (readonly [key: string, text: string])[]): Waiting[] {
  const lastTime = Math.max(...stored.map(([key]) => timeIn(key)));
  known = new Map(
    stored.map(([key, text]) => [
      key + text,
      known.get(key + text) ?? oldSave(key, text, lastTime),
    ]),
  );
  return [...known.values()];
}

import { sameJson } from "../../kit/same-json.js";
import { nameOf } from "../designs/actions.js";
import type { Library } from "../designs/library.js";
import { copyCredit, originLibrary } from "../designs/origins.js";
import {
  deleted,
  libraryText,
  parseLibrary,
  restored,
  type SavedLayout,
} from "../designs/own-layouts.js";
import { ruleLibrary, withFreshId, withOwnId } from "../designs/own-rules.js";
import { variantLibrary } from "../designs/own-variants.js";
import { saveRule } from "../designs/save-rule.js";
import { changeBrowserLibrary, storedLayouts } from "../designs/use-own-layouts.js";
import {
  forgetSeat,
  keepSeat,
  keptSeat,
  keptSeats,
  readSeat,
  seatsAreSaved,
} from "../library/seats.js";
import { MAX_NAME_LENGTH, shortened } from "../setup/sketch.js";
import { freshKey } from "../ui/fresh-key.js";
import { notify } from "../ui/notices.js";
import { t } from "./messages.js";

/** One kind of thing that follows a player between devices. */
export interface Shelf {
  /** Null while the browser's storage does not hold all of it, when a gap might be taken for a deletion. */
  read(): [key: string, text: string][] | null;
  write(key: string, text: string | null): void;
  /** Both devices have changed it. Loses neither's work, and says which version stays under the key. */
  merge(key: string, theirs: string): "own" | "theirs" | "each";
  /** Is told what is about to arrive. */
  prepare?(arriving: ReadonlyMap<string, string | null>): void;
}

/** Tells the player, and gives the name for the other device's copy. */
function announceCopy(name: string): string {
  notify(t("copy.made", { name }));
  return t("copy.name", { name: shortened(name, MAX_NAME_LENGTH - 16) });
}

/** `copied` gives the other device's version as it is to be kept beside this one's. */
function libraryShelf<T extends object>(
  library: Library<T>,
  copied: (theirs: T, key: string) => T,
): Shelf {
  return {
    read: () =>
      library.fresh().every(({ stored }) => stored)
        ? library.all().map(({ key, text }) => [key, text])
        : null,
    write: (key, text) =>
      text === null ? library.remove(key) : library.store(library.parse(key, text)),
    merge(key, text) {
      const copyKey = freshKey();
      const theirs = library.parse(copyKey, text);
      if (theirs.item && sameJson(theirs.item, library.get(key)?.item)) return "theirs";
      if (theirs.item) library.put(copyKey, copied(theirs.item, copyKey));
      else library.store(theirs);
      copyCredit(key, copyKey);
      return "own";
    },
  };
}

const rules: Shelf = {
  ...libraryShelf(ruleLibrary, (own, key) => ({
    ...own,
    rule: withOwnId({ ...own.rule, name: announceCopy(nameOf(own.rule)) }, key),
  })),
  // Variants know a rule by its id. Where two devices have given one id to different rules, this
  // device's takes another, and its variants follow before the other device's arrive.
  prepare(arriving) {
    const ids = [...arriving].map(
      ([key, text]) => text && ruleLibrary.parse(key, text).item?.rule.id,
    );
    for (const { key, item } of ruleLibrary.fresh()) {
      if (item?.rule.id && !arriving.has(key) && ids.includes(item.rule.id))
        saveRule(key, { ...item, rule: withFreshId(item.rule, freshKey()) });
    }
  },
};

const origins: Shelf = {
  ...libraryShelf(originLibrary, (origin) => origin),
  merge(key, text) {
    originLibrary.put(key, {
      ...originLibrary.parse(key, text).item,
      ...originLibrary.get(key)?.item,
    });
    return "own";
  },
};

function layoutIn(text: string): SavedLayout | undefined {
  return parseLibrary(text).entries.at(0);
}

let areLayoutsSaved = true;

const layouts: Shelf = {
  read() {
    const { entries, fault } = storedLayouts();
    const isWhole = areLayoutsSaved && !fault;
    areLayoutsSaved = true;
    return isWhole ? entries.map((entry) => [entry.key, libraryText([entry])]) : null;
  },
  write(key, text) {
    const entry = text === null ? undefined : layoutIn(text);
    if (text !== null && !entry) return;
    const { kind } = changeBrowserLibrary((entries) => {
      const at = Math.max(
        0,
        entries.findIndex((other) => other.key === key),
      );
      return entry ? restored(deleted(entries, key), entry, at) : deleted(entries, key);
    });
    areLayoutsSaved &&= kind === "done";
  },
  merge(key, text) {
    const [theirs, own] = [
      layoutIn(text),
      storedLayouts().entries.find((each) => each.key === key),
    ];
    if (!theirs) return "each";
    if (sameJson({ ...theirs, starred: own?.starred }, own)) return "theirs";
    const layout = { ...theirs.layout, name: announceCopy(theirs.layout.name) };
    const { kind } = changeBrowserLibrary((entries) => restored(entries, { ...theirs, layout }, 0));
    areLayoutsSaved &&= kind === "done";
    return "own";
  },
};

const seats: Shelf = {
  // Each device asks the server how a game in progress stands, so a move is nothing to sync.
  read() {
    if (!seatsAreSaved()) return null;
    return keptSeats().map((seat) => {
      const { version, code, token, title } = seat;
      return [code, JSON.stringify(seat.isOver ? seat : { version, code, token, title })];
    });
  },
  write(code, text) {
    const seat = readSeat(text);
    if (text === null) forgetSeat(code);
    else if (seat) keepSeat({ ...seat, savedAt: seat.savedAt || Date.now() });
  },
  // A player may sit on both sides of one room, from two devices.
  merge: (code, text) => (readSeat(text)?.token === keptSeat(code)?.token ? "theirs" : "each"),
};

/** By the prefix of their items' keys. Seats go first, since a clock may be running. */
export const SHELVES: Readonly<Record<string, Shelf>> = {
  seat: seats,
  rule: rules,
  variant: libraryShelf(variantLibrary, (own) => ({ ...own, name: announceCopy(nameOf(own)) })),
  layout: layouts,
  origin: origins,
};

import { IntlMessageFormat } from "intl-messageformat";
import type { Catalogue } from "../games/index.js";
import type { Message } from "../kit/index.js";

export type Say = (key: string, values?: Message["values"]) => string;

/** Reads a game's own catalogue. A key that it lacks stands for itself, so a draft still plays. */
export function speaker(language: string, catalogue: Catalogue): Say {
  return (key, values) => {
    if (!Object.hasOwn(catalogue, key)) return key;
    const message = new IntlMessageFormat(catalogue[key], language, undefined, { ignoreTag: true });
    return String(message.format(values));
  };
}

/** The date where the player is, as a daily puzzle's seed wants it. */
export function today(): string {
  const now = new Date();
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

const en = {
  "game.undo": "Undo",
  "game.hint": "Hint",
  "game.continue": "Continue",
  "game.hint-is": "Try {move}.",
  "game.not-now": "That is not possible now.",
  "game.type": "Type {inputs}",
  "game.no-move": "That is not a move here.",
};

/** What every small game's screen says, in the page and in the terminal. */
export const SHARED_CATALOGUES: Readonly<Record<string, Record<keyof typeof en, string>>> = {
  en,
  ar: {
    "game.undo": "تراجع",
    "game.hint": "تلميح",
    "game.continue": "تابع اللعب",
    "game.hint-is": "جرّب {move}.",
    "game.not-now": "هذا غير ممكن الآن.",
    "game.type": "اكتب {inputs}",
    "game.no-move": "هذه ليست حركة ممكنة هنا.",
  },
};

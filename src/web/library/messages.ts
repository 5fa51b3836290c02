import { translator } from "../../messages/index.js";
import type { Summary } from "./stored-game.js";

export const t = translator({
  title: "{name}{cards, select, drafted { · Draft} held { · Cards in hand} other {}}",
  status: "Move {number} · {status}",
  "status.move": "{players} to move",
  "status.choice": "{players} to choose",
  "status.own": "Your turn",
  "status.bot": "The bot’s turn",
  "opponent.none": "Two at one screen",
  "opponent.named": "{white} – {black}",
  "ending.none": "No result",
  "ending.other": "The game was ended off the board.",
  analysis: "Analysis",
  "analysis.of": "Analysis · {status}",
  "analysis.lost-line":
    "A line of this analysis ends before {move}, which can no longer be played there.",
  "no-game": "No game is saved at that address.",
  "deleted-elsewhere": "That game has been deleted in another tab.",
  copied:
    "This game went on differently in another tab. Both are kept: this one is now a copy, with an address of its own.",
  "unreadable.title": "Saved game",
  "unreadable.status": "Cannot be opened",
  "unreadable.damaged": "This save is damaged. {reason}",
  "unreadable.too-new": "This save comes from a newer Houserules. Reload the page to update.",
  "unreadable.position": "Its position cannot be shown.",
  "unreadable.kept": "It is kept as it is, and is in every backup, until you delete it.",
  "seat.unsaved":
    "This browser’s storage is full or blocked, so your seat in this room will be lost when you close the page. A backup keeps it.",
  "save.download": "Download the save",
  "history-lost":
    "Some of this game’s earlier moves could not be read, so it goes on without them. The save as it was is kept with the game.",
  "storage.full":
    "This browser’s storage is full, so new moves may not be saved. What is saved already is safe. Download a backup, then delete some games.",
  "storage.blocked":
    "This browser does not let the page save, so this game may be lost when the page is closed. A backup keeps it.",
  "storage.unreadable": "This browser does not let the page read its saved games.",
  "all-games": "Your games",
});

/** `reason` says what is damaged. Without one, the save is of a later release. */
export function unreadableSummary(reason: string | undefined, title?: string): Summary {
  return {
    title: title || t("unreadable.title"),
    status: t("unreadable.status"),
    isOver: false,
    problem: reason ? t("unreadable.damaged", { reason }) : t("unreadable.too-new"),
  };
}

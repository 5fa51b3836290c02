import { translator } from "../../messages/index.js";

export const t = translator({
  title: "{name}{draft, select, true { · Draft} other {}}",
  refused: "This cannot be played yet.",
  again: "Play again",
  "new-game": "New game",
  "record.download": "Download the record",
  "record.refused": "{name} cannot be opened:",
  "record.damaged": "{name} is damaged. {message}",
  "no-game": "No game is saved at that address.",
  "kept.download": "Download it",
  "host.save-damaged":
    "A saved game was damaged and could not be opened. It has been set aside, not deleted.",
  "host.save-too-new":
    "A saved game comes from a newer Houserules and could not be opened. It has been set aside, not deleted.",
  "host.save-migrated":
    "A saved game was brought up to date. A copy of the old save has been set aside.",
  "host.history-lost":
    "A saved game’s earlier moves could not be replayed, so it goes on from its last position. A copy of the save has been set aside.",
  "host.storage-full":
    "This browser’s storage is full, so the game is not being saved. Download its record, or delete a saved game on the front page.",
  "host.storage-blocked":
    "This browser does not let the page save, so the game will be lost on a reload. You can still download its record.",
});

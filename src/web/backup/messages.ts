import { translator } from "../../messages/index.js";

export const t = translator({
  panel:
    "Your games, designs and online seats are saved in this browser, and a browser may clear them: Safari does after seven days away. One backup holds them all. Keep it private, because it opens your seats and your profile.",
  download: "Download everything",
  import: "Import a file",
  importing: "Importing…",
  "made.partly":
    "This browser does not let the page read its library, so the backup has only the games that this page could reach.",
  "made.too-large":
    "This backup is over {limit} MB, which is more than can be imported. Delete some games and make another.",
  refused: "{name} could not be imported.",
  partly: "{name} was imported, with these problems:",
  newer: "It was written by a newer Houserules.",
  damaged: "This backup is damaged: its {part} cannot be read.",
  record: "This is a game record. Open it with “Open a game record” on the front page.",
  "game.damaged": "This game is damaged in the file, and was left out.",
  "game.too-large": "This game is over the limit of {limit} MB, and was left out.",
  "game.unstored":
    "This browser’s storage is {fault}, so {count, plural, one {# game was} other {# games were}} left out. Import the file again when there is room.",
  "item.unknown": "This is nothing that Houserules keeps, and was left out.",
  "item.unstored": "This browser’s storage is full or blocked, so this was left out.",
  "item.too-new": "This browser’s layouts come from a newer Houserules, so none were added.",
  "layouts.unreadable":
    "Some of its layouts cannot be read. They are set aside in this browser, and are in every backup.",
  "seat.taken": "This browser has another seat in that room, and keeps it.",
  "key.offer": "This backup holds the key of the player {name}.",
  "key.use": "That is me: use it",
  added: "Added {things}.",
  "added.none": "Nothing new was added.",
  known: "{count, plural, one {# was} other {# were}} here already.",
  unfinished: "{count, plural, one {# rule has} other {# rules have}} problems to mend.",
  games: "{count, plural, one {# game} other {# games}}",
  rules: "{count, plural, one {# rule} other {# rules}}",
  variants: "{count, plural, one {# variant} other {# variants}}",
  layouts: "{count, plural, one {# layout} other {# layouts}}",
  seats: "{count, plural, one {# online seat} other {# online seats}}",
});

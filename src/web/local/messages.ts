import { translator } from "../../messages/index.js";

export const t = translator({
  refused: "This cannot be played yet.",
  again: "Play again",
  "play-on": "Play on from here",
  "new-game": "New game",
  resign: "Resign",
  "resign.ask": "Resign this game?",
  "resign.text": "{player} loses, and every secret is shown.",
  "resign.cancel": "Play on",
  "record.open": "Open a game record",
  "record.download": "Download the record",
  "record.refused": "{name} cannot be opened:",
  "record.damaged": "{name} is damaged. {message}",
});

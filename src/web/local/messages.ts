import { translator } from "../../messages/index.js";

export const t = translator({
  refused: "This cannot be played yet.",
  again: "Play again",
  "play-on": "Play on from here",
  "new-game": "New game",
  "record.open": "Open a game record",
  "record.download": "Download the record",
  "record.refused": "{name} cannot be opened:",
  "record.damaged": "{name} is damaged. {message}",
});

import { translator } from "../../messages/index.js";

// Apart from the others, because the dialog is not in the front page's script.
export const t = translator({
  "export.fen": "FEN of the position on the board",
  "export.copy-fen": "Copy FEN",
  "export.pgn": "PGN of the game",
  "export.copy-pgn": "Copy PGN",
  "export.download": "Download PGN",
  "export.full-name": "Write “{name}” in full, as sites such as lichess expect",
  "export.known": "The moves, as far as you know them",
  "export.copy-known": "Copy the moves",
  "export.download-known": "Download the moves",
  "export.secrets":
    "This game has secrets, so only what you know is here. The PGN and the record come when it ends.",
  "export.no-pgn": "This game’s first moves are lost, so there is no PGN of it.",
  "export.rules": "The PGN carries the house rules too. A FEN holds only the position.",
});

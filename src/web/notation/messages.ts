import { translator } from "../../messages/index.js";

export const t = translator({
  "import.title": "Import games",
  "import.help":
    "Open or paste PGN, with one game or thousands. It is read in this browser and sent nowhere.",
  "import.text": "PGN, or a FEN",
  "import.placeholder": "1. e4 e5 2. Nf3 Nc6 3. Bb5",
  "import.read": "Import",
  "import.file": "Open a PGN file",
  "import.pasted": "Pasted text",
  "import.progress": "Reading {name}",
  "import.letters": "Piece letters",
  "import.any-letters": "Whichever fit",
  "import.stop": "Stop",
  "import.count":
    "{games, plural, one {# game} other {# games}}{faulty, plural, =0 {} other {, # with a problem}}{stopped, select, true { · stopped early} other {}}",
  "list.label": "Games",
  "list.search": "Find a player, an event or a date",
  "list.faulty": "Only those with a problem",
  "list.none": "No game matches.",
  "list.range": "{first, number}–{last, number} of {count, number}",
  "list.previous": "Previous page",
  "list.next": "Next page",
  "game.numbered": "Game {number}",
  "game.players": "{white} – {black}",
  "game.moves": "{count, plural, one {# move} other {# moves}}",
  "game.more-faults":
    "{count, plural, one {There is # more problem.} other {There are # more problems.}}",
  "review.list": "All games",
  "review.previous": "Previous game",
  "review.next": "Next game",
  "review.partial": "{message} The game is shown up to there.",
  "review.gone": "Imported games are not kept over a reload. Import the file again.",
});

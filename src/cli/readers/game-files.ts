import { SingleBar } from "cli-progress";
import { decodeText, type PgnEntry, type PgnTags, readPgnGames } from "../../chess/index.js";
import type { Terminal } from "../io/terminal.js";

/** A first line with ranks between slashes, which is no PGN tag or comment, and no list of moves. */
const FEN_LINE = /^(?![[{%;]|\d+\.)(?:[^/\r\n]*\/){3}[^\r\n]*/;
const FEN_RANKS = /(?:^|[\s"'=/])(?:[A-Za-z\d*~]{1,24}\/){3}/;
const OPENING_BYTES = 65_536;
const SHOW_PROGRESS_FROM = 100_000;

/** A record is a JSON object, but PGN too may open with a brace, for a comment. Either may be in a code fence. */
export function isRecordFile(bytes: Uint8Array): boolean {
  return /^\s*(```\w*\s+)?(\{\s*("|\}|\/[/*]|$)|\/[/*])/.test(
    decodeText(bytes.subarray(0, OPENING_BYTES)),
  );
}

/** The games of a PGN file, or of a FEN with any moves on the lines after it. */
export function* gamesIn(
  terminal: Terminal,
  bytes: Uint8Array,
  assumed: PgnTags,
): Generator<PgnEntry> {
  const text = decodeText(bytes).trimEnd();
  const [line = ""] = FEN_LINE.exec(text.trimStart()) ?? [];
  const isPosition = FEN_RANKS.test(line);
  const tags = isPosition ? { ...assumed, FEN: line } : assumed;
  const moves = isPosition ? text.replace(line, "") : text;
  const pgn = moves.trim() === "" && "FEN" in tags ? '[Result "*"]' : moves;
  // The bar draws itself only on a terminal.
  const bar = new SingleBar({
    stream: terminal.streams.stderr,
    format: "Reading {bar} {percentage}%, {games} games",
    clearOnComplete: true,
  });
  if (pgn.length >= SHOW_PROGRESS_FROM) bar.start(1000, 0, { games: 0 });
  try {
    for (const entry of readPgnGames(pgn, tags)) {
      bar.update(Math.floor(entry.progress * 1000), { games: entry.number });
      yield entry;
    }
  } finally {
    bar.stop();
  }
}

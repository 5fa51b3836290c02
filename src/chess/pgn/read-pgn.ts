import { textOf } from "../files/decode-text.js";
import { isAnnotated } from "../record/annotations.js";
import type { RecordedMove } from "../record/record.js";
import type { Setup } from "../types/setup.js";
import type { PgnProblem } from "./problems.js";
import { type GameReading, type Opening, openTagged, type PgnGame, readGame } from "./read-game.js";
import { scanPgn } from "./scan.js";
import { type PgnTags, tagValue } from "./tags.js";

/** One game of a file, read or not. */
export interface PgnEntry extends GameReading {
  /** Its place in the file, from 1. */
  readonly number: number;
  /** How much of the file has been read, from 0 to 1. */
  readonly progress: number;
}

export interface PgnReading {
  /** The games whose main lines were read whole. */
  readonly games: readonly PgnGame[];
  readonly problems: readonly PgnProblem[];
}

/**
 * Reads a PGN file one game at a time, keeping none, so that a caller can show progress, pause or
 * stop. `assumed` stands in for tags that a game lacks. A file without a game gives one entry that
 * says so. Never throws.
 */
export function* readPgnGames(
  input: string | Uint8Array,
  assumed: PgnTags = {},
): Generator<PgnEntry> {
  // Most files start every game alike, and then their games share one setup and one rulebook.
  let last: { key: string; opening: Opening } | undefined;
  const openFor = (setup: Setup): Opening => {
    const key = JSON.stringify(setup);
    if (last?.key !== key) last = { key, opening: openTagged(setup) };
    return last.opening;
  };
  let number = 0;
  for (const { game, progress } of scanPgn(textOf(input))) {
    number++;
    const written = Object.fromEntries(game.tags);
    for (const [name, value] of Object.entries(assumed))
      if (tagValue(written, name) === undefined) game.tags.set(name, value);
    yield { number, ...readGame(game, number, openFor), progress };
  }
  if (number > 0) return;
  const message = "There is no game here: PGN has tags such as [Event], or moves such as 1. e4.";
  const problem = { code: "pgn.no-game", path: "", message, game: 1, line: 1 };
  yield { number: 1, game: null, isWhole: false, problems: [problem], progress: 1 };
}

/** Reads every game of a PGN file. One whose main line cannot be read is left out, and the others still import. */
export function readPgn(input: string | Uint8Array, assumed: PgnTags = {}): PgnReading {
  const games: PgnGame[] = [];
  const problems: PgnProblem[] = [];
  // The same move with the same events comes up in many games, and is kept once.
  const known = new Map<string, RecordedMove>();
  const shared = (move: RecordedMove): RecordedMove => {
    if (isAnnotated(move)) return move;
    const key = JSON.stringify(move);
    if (!known.has(key)) known.set(key, move);
    return known.get(key) ?? move;
  };
  for (const { game, isWhole, problems: found } of readPgnGames(input, assumed)) {
    for (const problem of found) problems.push(problem);
    if (game && isWhole)
      games.push({ ...game, record: { ...game.record, moves: game.record.moves.map(shared) } });
  }
  return { games, problems };
}

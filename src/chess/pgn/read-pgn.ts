import { createWithEvents } from "../create.js";
import { textOf } from "../files/decode-text.js";
import { shown } from "../files/nearest-name.js";
import { outcome } from "../outcome.js";
import { resultOf } from "../record/details.js";
import { bareRecord, type GameRecord, type RecordedMove } from "../record/record.js";
import { capitalised } from "../rules/language/english.js";
import { rankCountProblem } from "../setup/rank-count.js";
import { type ResolvedSetup, resolveSetup } from "../setup/resolve.js";
import { asFirstReleaseBegan } from "../storage/follow-move.js";
import type { Problem } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import { type Setup, SetupError } from "../types/setup.js";
import type { ChessState } from "../types/state.js";
import { isOfFirstRelease, openEnclosure } from "./enclosure.js";
import { type Reading, readingsOf } from "./languages.js";
import { type Line, playWords } from "./play-words.js";
import { withResult } from "./results.js";
import { type ScannedGame, scanPgn, type Word } from "./scan.js";
import {
  ENCLOSURE_TAG,
  isSetupTag,
  type PgnTags,
  ROSTER,
  setupFromTags,
  tagValue,
} from "./tags.js";
import { whyIllegal } from "./why-illegal.js";

export interface PgnGame {
  readonly tags: PgnTags;
  readonly record: GameRecord;
  /** After the last move. */
  readonly state: ChessState;
}

export interface PgnProblem extends Problem {
  /** The game's place in the file, from 1. */
  readonly game: number;
  readonly line: number;
  /** The move's number, when a move is at fault. */
  readonly move?: number;
}

/** One game of a file, read or not. */
export interface PgnEntry {
  /** Its place in the file, from 1. */
  readonly number: number;
  /** With problems, the game as far as it makes sense; null if it cannot even start. */
  readonly game: PgnGame | null;
  readonly problems: readonly PgnProblem[];
  /** How much of the file has been read, from 0 to 1. */
  readonly progress: number;
}

export interface PgnReading {
  /** The games that were read whole. */
  readonly games: readonly PgnGame[];
  readonly problems: readonly PgnProblem[];
}

interface Opening {
  readonly setup: ResolvedSetup;
  readonly events: readonly ChessEvent[];
  readonly state: ChessState;
}

type Played = Opening & Line;

const AUTOMATIC_DRAW = /repetition|fifty-moves|insufficient-material|ply-limit/;

function open(given: Setup): Opening {
  const setup = resolveSetup(given);
  return { setup, ...createWithEvents(setup) };
}

/** Tags cannot give a layout, so a board that is a rank short is a slip even in usual chess. */
function openTagged(given: Setup): Opening {
  const opening = open(given);
  const slip = rankCountProblem(opening.setup, opening.state.book.board);
  if (slip) throw new SetupError([slip]);
  return opening;
}

function play(opening: Opening, words: readonly Word[], wasPlayed = false): Played {
  const first = wasPlayed ? asFirstReleaseBegan(opening.state) : opening.state;
  return { ...opening, ...playWords(first, words, wasPlayed) };
}

/** Elsewhere these draws must be claimed, so players may go on past them, stop there, or even lose. */
function ignoresDraw({ state, refused }: Played, tags: PgnTags): boolean {
  const ending = outcome(state);
  const isDenied = (tagValue(tags, "Result") ?? "1/2-1/2") !== "1/2-1/2";
  return (
    ending.kind === "drawn" &&
    AUTOMATIC_DRAW.test(ending.reasonKey) &&
    (refused !== undefined || isDenied)
  );
}

/** The record keeps the tags that writing it again would not come up with. */
function gameOf(played: Played, tags: PgnTags, words: readonly Word[]): PgnGame {
  const { setup, events, state, moves } = played;
  const implied: PgnTags = { ...ROSTER, Result: resultOf(outcome(state)) };
  const own = Object.entries(tags).filter(
    ([name, value]) => !isSetupTag(name) && value !== implied[name],
  );
  const clocks = moves.map((_, at) => words[at].clock ?? null);
  const record = {
    ...bareRecord(setup, events, moves),
    ...(own.length > 0 && { tags: Object.fromEntries(own) }),
    ...(clocks.some((clock) => clock !== null) && { clocks }),
  };
  return { tags, record, state };
}

function problemIn(game: number, line: number, code: string, message: string): PgnProblem {
  const path = `games[${game - 1}]`;
  return { code, path, message: `Game ${game}, line ${line}: ${message}`, game, line };
}

/** `what` ends a sentence that starts with the move as it was written. */
function moveProblem(
  game: number,
  code: string,
  { turn, fullmoves: move }: ChessState,
  { text, line }: Word,
  what: string,
): PgnProblem {
  const message = `${capitalised(turn)}'s move ${move} (${shown(text).slice(1, -1)}) ${what}.`;
  return { ...problemIn(game, line, code, message), move };
}

interface Attempt {
  readonly played: Played;
  readonly problem?: PgnProblem;
}

function attemptAt(game: number, played: Played, words: readonly Word[]): Attempt {
  const { state, moves, refused } = played;
  if (!refused) return { played };
  const why = whyIllegal(state, refused.text);
  return {
    played,
    problem: moveProblem(game, "pgn.illegal-move", state, words[moves.length], why),
  };
}

/** A game that its tags describe. One that reads two ways goes as far as the two agree. */
function playTagged(
  game: number,
  tags: PgnTags,
  words: readonly Word[],
  openFor: (setup: Setup) => Opening,
): Attempt {
  const setup = setupFromTags(tags);
  const playAll = (some: readonly Word[]): Played => {
    const played = play(openFor(setup), some);
    return ignoresDraw(played, tags)
      ? play(open({ ...setup, automaticDraws: false }), some)
      : played;
  };
  const [first, ...rivals] = readingsOf(words, playAll);
  if (rivals.length === 0) return attemptAt(game, first.line, words);
  const differs = (at: number): Reading<Played> | undefined =>
    rivals.find(({ line }) => line.moves[at].text !== first.line.moves[at].text);
  const at = words.findIndex((_, index) => differs(index));
  const played = playAll(first.line.moves.slice(0, at).map(({ text }) => ({ text, line: 0 })));
  const ways = [first, differs(at) ?? first].map(
    ({ language, line }) => `${line.moves[at].text} in ${language}`,
  );
  const what = `reads two ways, as ${ways.join(" and as ")}. Write the pieces as K, Q, R, B and N, and pawns without a letter`;
  return {
    played,
    problem: moveProblem(game, "pgn.ambiguous-letters", played.state, words[at], what),
  };
}

function readGame(
  scanned: ScannedGame,
  number: number,
  openFor: (setup: Setup) => Opening,
): Pick<PgnEntry, "game" | "problems"> {
  const { enclosure, damage, moves: words } = scanned;
  const tags = withResult(Object.fromEntries(scanned.tags), scanned.result);
  const seal = tagValue(tags, ENCLOSURE_TAG);
  const damaged = damage && problemIn(number, damage.line, "pgn.damaged", `${damage.text}.`);
  const playEnclosed = (): Played =>
    play(open(openEnclosure(seal, enclosure)), words, isOfFirstRelease(seal));
  try {
    const attempt =
      seal === undefined && enclosure === null
        ? playTagged(number, tags, words, openFor)
        : attemptAt(number, playEnclosed(), words);
    const problem = damaged ?? attempt.problem;
    const game = gameOf(attempt.played, tags, words);
    const record = isOfFirstRelease(seal) ? { ...game.record, engineVersion: "1" } : game.record;
    return { game: { ...game, record }, problems: problem ? [problem] : [] };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const found = error.problems.map(({ code, message, cure }) => ({
      ...problemIn(number, scanned.line, code, message),
      ...(cure && { cure }),
    }));
    return { game: null, problems: damaged ? [damaged] : found };
  }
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
  yield { number: 1, game: null, problems: [problem], progress: 1 };
}

/** Reads every game of a PGN file. One with a problem is left out, and the others still import. */
export function readPgn(input: string | Uint8Array): PgnReading {
  const games: PgnGame[] = [];
  const problems: PgnProblem[] = [];
  // The same move with the same events comes up in many games, and is kept once.
  const known = new Map<string, RecordedMove>();
  const shared = (move: RecordedMove): RecordedMove => {
    const key = JSON.stringify(move);
    if (!known.has(key)) known.set(key, move);
    return known.get(key) ?? move;
  };
  for (const { game, problems: found } of readPgnGames(input)) {
    problems.push(...found);
    if (game && found.length === 0)
      games.push({ ...game, record: { ...game.record, moves: game.record.moves.map(shared) } });
  }
  return { games, problems };
}

import { shown } from "../files/nearest-name.js";
import { findMove } from "../notation/find-move.js";
import { moveToText } from "../notation/move-text.js";
import { capitalised } from "../rules/language/english.js";
import type { Problem } from "../types/basics.js";
import type { Reading } from "./languages.js";
import type { Word } from "./movetext.js";
import type { PlayedWords, Refusal } from "./play-words.js";
import { LETTERS_TAG } from "./tags.js";
import { whyIllegal } from "./why-illegal.js";

export interface PgnProblem extends Problem {
  /** The game's place in the file, from 1. */
  readonly game: number;
  readonly line: number;
  /** The move's number, when a move is at fault. */
  readonly move?: number;
}

type Readings = readonly Omit<Reading<PlayedWords>, "line">[];

const LOST_LINE = "pgn.illegal-variation";

export function problemIn(game: number, line: number, code: string, message: string): PgnProblem {
  const path = `games[${game - 1}]`;
  return { code, path, message: `Game ${game}, line ${line}: ${message}`, game, line };
}

/** `what` ends a sentence that starts with the move as it was written. */
function moveProblem(
  game: number,
  code: string,
  { state, word }: Refusal,
  what: string,
): PgnProblem {
  const { turn, fullmoves: move } = state;
  const message = `${capitalised(turn)}'s move ${move} (${shown(word.text).slice(1, -1)}) ${what}.`;
  return { ...problemIn(game, word.line, code, message), move };
}

/** Null when every reading makes the same of the word. */
function twoWays({ state, word }: Refusal, [first, ...rivals]: Readings): string | null {
  const rival = rivals.find(({ translate }) => translate(word.text) !== first.translate(word.text));
  if (!rival) return null;
  const ways = [first, rival].map(({ language, translate }) => {
    const move = findMove(state, translate(word.text));
    return `${move ? moveToText(state, move) : "no move"} in ${language}`;
  });
  return `reads two ways, as ${ways.join(" and as ")}`;
}

function sayWhich({ language }: Readings[number]): string {
  return `the tag [${LETTERS_TAG} "${language}"]`;
}

/** Why a line stops at a word. The game was read in all of `readings` at once. */
export function refusalProblem(
  game: number,
  refusal: Refusal,
  readings: Readings,
  isVariation: boolean,
): PgnProblem {
  const ways = twoWays(refusal, readings);
  const why = ways
    ? `${ways}. Name the language with a tag, such as [${LETTERS_TAG} "${readings[0].language}"]`
    : whyIllegal(refusal.state, readings[0].translate(refusal.word.text));
  if (isVariation) return moveProblem(game, LOST_LINE, refusal, `${why}. Its variation ends there`);
  return moveProblem(game, ways ? "pgn.ambiguous-letters" : "pgn.illegal-move", refusal, why);
}

/** For a game that is read in English, though it could be in another language. */
export function doubtProblem(game: number, at: Refusal, [english, other]: Readings): PgnProblem {
  const what = `${twoWays(at, [english, other])}. It was read in English; for the other, add ${sayWhich(other)}`;
  return moveProblem(game, "pgn.ambiguous-letters", at, what);
}

/** For a game that is not legal in English, but would be in another language. */
export function withLanguageHint(problem: PgnProblem, other: Readings[number]): PgnProblem {
  const hint = `If R is the king, as in ${other.language}, add ${sayWhich(other)}.`;
  return { ...problem, message: `${problem.message} ${hint}` };
}

export function strayProblem(game: number, { text, line }: Word): PgnProblem {
  const message = `The variation that starts with ${shown(text)} follows no move that it could replace, and is left out.`;
  return problemIn(game, line, LOST_LINE, message);
}

import { USUAL_TYPES } from "../board/piece-types.js";
import type { ChessState } from "../types/state.js";
import { pieceTypesOf } from "../view/view.js";
import type { Line } from "./play-words.js";
import type { Word } from "./scan.js";

// A file does not say whose piece letters it has, so the letters and the legal moves must tell.

const ENGLISH = ["K", "Q", "R", "B", "N"];

/** King, queen, rook, bishop and knight. Languages with the same letters share the first's name. */
const LETTERS: Readonly<Record<string, string>> = {
  German: "K D T L S",
  French: "R D T F C",
  Spanish: "R D T A C",
  Portuguese: "R D T B C",
  Dutch: "K D T L P",
  Polish: "K H W G S",
  Czech: "K D V S J",
  Hungarian: "K V B F H",
  Romanian: "R D T N C",
  Finnish: "K D T L R",
  Icelandic: "K D H B R",
  Estonian: "K L V O R",
  Turkish: "Ş V K F A",
  Russian: "Кр Ф Л С К",
};

/** The letter of a piece that moves, is dropped or is promoted to. `P@` is a pawn everywhere. */
const PIECE_LETTER =
  /^(?!P@)(?:Кр|\p{Lu})(?=[a-l]?\d{0,2}[-–x×:@]?[a-l]\d)|(?<=[a-l]\d{1,2}[=/(]?)\p{Lu}(?=\)?$)/gu;

export interface Reading<T extends Line> {
  readonly language: string;
  readonly line: T;
}

function translated(words: readonly Word[], letters: readonly string[]): Word[] {
  return words.map((word) => ({
    ...word,
    text: word.text.replace(PIECE_LETTER, (letter) => ENGLISH[letters.indexOf(letter)]),
  }));
}

/** Other pieces have letters of their own, in no language. */
function hasUsualPieces(state: ChessState): boolean {
  return pieceTypesOf(state).every(({ id, letter, betza }) =>
    USUAL_TYPES.some((one) => one.id === id && one.letter === letter && one.betza === betza),
  );
}

function distinct<T extends Line>(readings: readonly Reading<T>[]): Reading<T>[] {
  const keys = readings.map(({ line }) => line.moves.map(({ text }) => text).join());
  return readings.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/**
 * The different games that the words can be. If they are none, the reading that gets furthest.
 * English, as the standard's language, has no rival unless it needs a `P`, which the standard lacks.
 */
export function readingsOf<T extends Line>(
  words: readonly Word[],
  play: (words: readonly Word[]) => T,
): Reading<T>[] {
  const english = { language: "English", line: play(words) };
  const isWhole = ({ line }: Reading<T>): boolean => line.refused === undefined;
  if (isWhole(english) && !words.some(({ text }) => /^P[^@]|\d=?P$/.test(text))) return [english];
  const used = words.flatMap(({ text }) => text.match(PIECE_LETTER) ?? []);
  // An English game with a slip must not pass for a foreign one. A pawn ending has only its kings' R.
  const mayBeSlip = used.every((letter) => ENGLISH.includes(letter));
  const mayBeKings = used.length > 1 && used.every((letter) => letter === "R");
  if ((mayBeSlip && !mayBeKings) || !hasUsualPieces(english.line.state)) return [english];
  const foreign = Object.entries(LETTERS).flatMap(([language, spaced]) => {
    const letters = spaced.split(" ");
    const fits = used.every((letter) => letters.includes(letter));
    return fits ? { language, line: play(translated(words, letters)) } : [];
  });
  const all = [english, ...foreign];
  const whole = distinct(all.filter(isWhole));
  if (whole.length > 0) return whole;
  if (mayBeSlip) return [english];
  return all.toSorted((a, b) => b.line.moves.length - a.line.moves.length).slice(0, 1);
}

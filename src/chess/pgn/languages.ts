import { USUAL_TYPES } from "../board/piece-types.js";
import { didYouMean, shown } from "../files/nearest-name.js";
import { everyMove, type Line } from "../record/annotations.js";
import { SetupError } from "../types/setup.js";
import type { ChessState } from "../types/state.js";
import { pieceTypesOf } from "../view/view.js";
import type { Word } from "./movetext.js";
import { AS_WRITTEN, type PlayedWords, type Translate } from "./play-words.js";

// A file does not say whose piece letters it has, so the letters and the legal moves must tell.

const ENGLISH = ["K", "Q", "R", "B", "N"];

/** King, queen, rook, bishop and knight. Of languages with the same letters, messages name the first. */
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
  Italian: "R D T A C",
  Danish: "K D T L S",
  Norwegian: "K D T L S",
  Swedish: "K D T L S",
};

export const LANGUAGES = ["English", ...Object.keys(LETTERS).sort()];
const DIFFERENT = Object.keys(LETTERS).filter(
  (language, at) => Object.values(LETTERS).indexOf(LETTERS[language]) === at,
);

/** The letter of a piece that moves, is dropped or is promoted to. `P@` is a pawn everywhere. */
const PIECE_LETTER =
  /^(?!P@)(?:Кр|\p{Lu})(?=[a-l]?\d{0,2}[-–x×:@]?[a-l]\d)|(?<=[a-l]\d{1,2}[=/(]?)\p{Lu}(?=\)?$)/gu;

export interface Reading<T extends PlayedWords> {
  readonly language: string;
  readonly translate: Translate;
  readonly line: T;
}

type Play<T> = (translate: Translate) => T;

/** Throws a SetupError for a language that it does not know. */
export function translatorFor(language: string): Translate {
  const known = LANGUAGES.find((one) => one.toLowerCase() === language.trim().toLowerCase());
  if (!known) {
    const message = `Houserules knows no piece letters called ${shown(language)}.${didYouMean(language, LANGUAGES, true)}`;
    throw new SetupError([{ code: "pgn.unknown-letters", path: "", message }]);
  }
  if (known === "English") return AS_WRITTEN;
  const letters = LETTERS[known].split(" ");
  // A letter that the language lacks must not pass for an English one.
  return (text) => text.replace(PIECE_LETTER, (letter) => ENGLISH[letters.indexOf(letter)] ?? "_");
}

function readIn<T extends PlayedWords>(language: string, play: Play<T>): Reading<T> {
  const translate = translatorFor(language);
  return { language, translate, line: play(translate) };
}

function lettersIn(words: readonly Word[]): string[] {
  return words.flatMap(({ text }) => text.match(PIECE_LETTER) ?? []);
}

/** Other pieces have letters of their own, in no language. */
function hasUsualPieces(state: ChessState): boolean {
  return pieceTypesOf(state).every(({ id, letter, betza }) =>
    USUAL_TYPES.some((one) => one.id === id && one.letter === letter && one.betza === betza),
  );
}

function distinct<T extends PlayedWords>(readings: readonly Reading<T>[]): Reading<T>[] {
  const keys = readings.map(({ line }) => JSON.stringify(line.moves));
  return readings.filter((_, at) => keys.indexOf(keys[at]) === at);
}

/**
 * The different games that the words can be. If they are none, the reading that gets furthest.
 * English, as the standard's language, has no rival unless it needs a `P`, which the standard lacks.
 */
export function readingsOf<T extends PlayedWords>(words: Line<Word>, play: Play<T>): Reading<T>[] {
  const english = readIn("English", play);
  const isWhole = ({ line }: Reading<T>): boolean => line.refused === undefined;
  const everyWord = everyMove(words);
  const needsP = everyWord.some(({ text }) => /^P[^@]|\d=?P$/.test(text));
  if (isWhole(english) && english.line.lost.length === 0 && !needsP) return [english];
  const used = lettersIn(everyWord);
  // An English game with a slip must not pass for a foreign one. A pawn ending has only its kings' R.
  const mayBeSlip = used.every((letter) => ENGLISH.includes(letter));
  const mayBeKings = used.length > 1 && used.every((letter) => letter === "R");
  if ((mayBeSlip && !mayBeKings) || !hasUsualPieces(english.line.state)) return [english];
  const needed = [...new Set(lettersIn(words))];
  const fits = (language: string): boolean =>
    needed.every((letter) => LETTERS[language].split(" ").includes(letter));
  const all = [english, ...DIFFERENT.filter(fits).map((language) => readIn(language, play))];
  const whole = all.filter(isWhole);
  const fewestLost = Math.min(...whole.map(({ line }) => line.lost.length));
  const best = whole.filter(({ line }) => line.lost.length === fewestLost);
  if (best[0] === english && !needsP) return [english];
  if (best.length > 0) return distinct(best);
  if (mayBeSlip) return [english];
  return all.toSorted((a, b) => b.line.moves.length - a.line.moves.length).slice(0, 1);
}

/** The French reading of a game whose only piece letter is R, if kings can make all those moves. */
export function asKings<T extends PlayedWords>(
  words: Line<Word>,
  play: Play<T>,
): Reading<T> | null {
  if (words.some(({ text }) => /^[KQBN]/.test(text))) return null;
  const used = lettersIn(everyMove(words));
  if (used.length === 0 || used.some((letter) => letter !== "R")) return null;
  const french = readIn("French", play);
  const { refused, lost, state } = french.line;
  return !refused && lost.length === 0 && hasUsualPieces(state) ? french : null;
}

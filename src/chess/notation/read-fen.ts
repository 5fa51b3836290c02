import { FILE_LETTERS, MAX_BOARD_SIDE, MIN_BOARD_SIDE } from "../board/geometry.js";
import { USUAL_TYPES } from "../board/piece-types.js";
import { MAX_IN_HAND } from "../board/pieces.js";
import { shown } from "../files/nearest-name.js";
import type { Color, PieceType, Problem } from "../types/basics.js";
import { NO_HISTORY, type Start, type StartPiece } from "../types/start.js";
import { fieldsOf } from "./pasted-fen.js";

export type FenResult =
  | { readonly ok: true; readonly start: Start }
  | { readonly ok: false; readonly problems: readonly Problem[] };

const MAX_LENGTH = 4000;
const MAX_PROBLEMS = 20;
const MAX_COUNTER = 999_999;
/** Each square passed and, where two pawns could have passed it, that of the one that did. */
const EN_PASSANT = /^([a-l]([1-9]|1[0-2])){1,16}$/i;

const SIDE = /^[wbr]$/i;
/** A board with fewer ranks is rare enough for a damaged FEN to be the likelier. */
export const FEWEST_USUAL_RANKS = 4;

type Complain = (field: string, message: string) => void;

function pieceOfLetter(
  letter: string,
  types: readonly PieceType[],
): { type: string; color: Color } | null {
  const capital = letter.slice(-1).toUpperCase();
  const plain =
    types.find((one) => one.letter === capital && one.promotedFrom === undefined) ??
    types.find(({ otherLetter }) => otherLetter === capital);
  const type =
    letter.startsWith("+") && plain ? types.find((one) => one.promotedFrom === plain.id) : plain;
  return type ? { type: type.id, color: letter.endsWith(capital) ? "white" : "black" } : null;
}

type Spot = (Omit<StartPiece, "square"> & { hole?: undefined }) | { hole: true } | null;

function readRank(
  tokens: readonly string[],
  rank: number,
  types: readonly PieceType[],
  complain: Complain,
): Spot[] {
  return tokens.flatMap((token): Spot[] => {
    if (token === "*") return [{ hole: true }];
    if (/^\d+$/.test(token)) {
      const gap = Number(token);
      if (gap < 1 || gap > MAX_BOARD_SIDE)
        complain("placement", `Rank ${rank} has a gap of ${token.slice(0, 8)} squares.`);
      return new Array<Spot>(Math.min(gap, MAX_BOARD_SIDE)).fill(null);
    }
    const piece = pieceOfLetter(token.replace(/(?<=.)~$/, ""), types);
    if (!piece)
      complain(
        "unknown-letter",
        `Rank ${rank} has ${shown(token)}, which is no piece's letter in this game.`,
      );
    return [piece && { ...piece, promoted: token.endsWith("~") }];
  });
}

function commonest(numbers: readonly number[]): number {
  const count = (number: number): number => numbers.filter((other) => other === number).length;
  return numbers.reduce((best, number) => (count(number) > count(best) ? number : best));
}

function rankCount({ length }: readonly string[]): string {
  return `${length} ${length === 1 ? "rank" : "ranks"}`;
}

function readBoard(
  texts: readonly string[],
  types: readonly PieceType[],
  complain: Complain,
): Pick<Start, "board" | "pieces"> {
  const ranks = texts.length;
  const range = `${MIN_BOARD_SIDE} to ${MAX_BOARD_SIDE}`;
  if (ranks > MAX_BOARD_SIDE) {
    complain("placement", `The piece placement has ${rankCount(texts)}; a board has ${range}.`);
    return { board: { files: 0, ranks }, pieces: [] };
  }
  // Some programs write each empty square as a 1; then 11 is two squares, not eleven.
  const spot = texts.some((text) => text.includes("111"))
    ? /\+?[A-Za-z]~?|./gu
    : /\d+|\+?[A-Za-z]~?|./gu;
  if (ranks === 1 && (texts[0].match(spot) ?? []).length > MAX_BOARD_SIDE) {
    complain(
      "placement",
      `The piece placement has 1 rank, too long for one: put "/" between ranks.`,
    );
    return { board: { files: 0, ranks }, pieces: [] };
  }
  const rows = texts
    .toReversed()
    .map((text, index) => readRank(text.match(spot) ?? [], index + 1, types, complain));
  const files = commonest(rows.map((row) => row.length));
  if (files < MIN_BOARD_SIDE || files > MAX_BOARD_SIDE)
    complain("placement", `The ranks are ${files} squares wide; a board has ${range} files.`);
  const pieces: StartPiece[] = [];
  const holes: string[] = [];
  for (const [rank, row] of rows.entries()) {
    if (row.length !== files)
      complain(
        "placement",
        `Rank ${rank + 1} has ${row.length} squares, but the board is ${files} wide.`,
      );
    for (const [file, spot] of row.entries()) {
      if (spot?.hole) holes.push(`${FILE_LETTERS[file]}${rank + 1}`);
      else if (spot) pieces.push({ ...spot, square: rank * files + file });
    }
  }
  return { board: holes.length > 0 ? { files, ranks, holes } : { files, ranks }, pieces };
}

function readHands(text: string, types: readonly PieceType[], complain: Complain): Start["hands"] {
  const hands: Record<Color, Record<string, number>> = { white: {}, black: {} };
  for (const letter of text === "-" ? [] : (text.replaceAll("~", "").match(/\+?./gu) ?? [])) {
    const piece = pieceOfLetter(letter, types);
    if (piece)
      hands[piece.color][piece.type] = Math.min(
        MAX_IN_HAND,
        (hands[piece.color][piece.type] ?? 0) + 1,
      );
    else
      complain(
        "unknown-letter",
        `The hands hold ${shown(letter)}, which is no piece's letter in this game.`,
      );
  }
  return hands;
}

function widthOf(rank: string): number {
  return (rank.match(/\d+|[A-Za-z*]/g) ?? []).reduce((sum, spot) => sum + (Number(spot) || 1), 0);
}

/** Whether the ranks could be the first few of a larger board. */
function isCutShort(ranks: readonly string[]): boolean {
  return ranks.length < Math.min(FEWEST_USUAL_RANKS, widthOf(ranks[0]));
}

/** Splits off the hands, written either in brackets or, in a game with drops, as a ninth rank. */
function splitPlacement(field: string, hasDrops: boolean): { ranks: string[]; hands: string } {
  const [, placement, hands] = /^(.*?)\/?(?:\[(.*)\])?$/s.exec(field) ?? ["", field];
  const ranks = placement.split("/");
  const asRank =
    hands === undefined &&
    hasDrops &&
    ranks.length === 9 &&
    /^[A-Za-z]*$/.test(ranks[8]) &&
    !(ranks[8].length === 9 && widthOf(ranks[0]) === 9);
  return asRank ? { ranks: ranks.slice(0, 8), hands: ranks[8] } : { ranks, hands: hands ?? "" };
}

function readCounters(
  fields: readonly string[],
  complain: Complain,
): Pick<Start, "checks" | "halfmoves" | "fullmoves"> {
  let checks: Start["checks"] = null;
  const numbers: number[] = [];
  for (const field of fields) {
    const counted = /^(\+?)(\d{1,2})\+(\d{1,2})$/.exec(field);
    if (counted)
      checks = {
        counts: counted[1] ? "given" : "left",
        white: Number(counted[2]),
        black: Number(counted[3]),
      };
    else if (numbers.length === 2)
      complain("extra", `The FEN goes on after its move number, with ${shown(field)}.`);
    else {
      const number = /^\d+$/.test(field) ? Number(field) : field === "-" ? 0 : -1;
      const name = numbers.length === 0 ? "halfmove clock" : "move number";
      if (number < 0 || number > MAX_COUNTER)
        complain(
          name.replace(" ", "-"),
          `The ${name} field is ${shown(field)}, not a whole number up to ${MAX_COUNTER}.`,
        );
      numbers.push(number);
    }
  }
  return { checks, halfmoves: numbers[0] ?? 0, fullmoves: Math.max(1, numbers[1] ?? 1) };
}

/** Reads a FEN as people paste it. Rights are only read here; a game's setup tests them. Never throws. */
export function readFen(
  text: string,
  types: readonly PieceType[] = USUAL_TYPES,
  hasDrops = false,
  hasCounting = false,
): FenResult {
  const problems: Problem[] = [];
  const complain: Complain = (field, message) => {
    if (problems.length < MAX_PROBLEMS && problems.every((known) => known.message !== message))
      problems.push({ code: `fen.${field}`, path: "fen", message });
  };
  const fields = text.length > MAX_LENGTH ? [] : fieldsOf(text);
  if (fields.length === 0) {
    complain(
      "placement",
      text.length > MAX_LENGTH
        ? "This is too long to be a FEN."
        : "The FEN is empty: it needs at least the piece placement field.",
    );
    return { ok: false, problems };
  }
  // Games without castling or en passant are often written without those two fields.
  const isShort = fields.length === 4 && /^\d+$/.test(fields[2]) && /^\d+$/.test(fields[3]);
  const [placement, side = "w", castling, fourth = "-", ...counters] = isShort
    ? fields.toSpliced(2, 0, "-", "-")
    : fields;
  const countLimit = hasCounting && /^\d{1,4}$/.test(fourth) ? Number(fourth) : null;
  const passed = countLimit === null ? fourth : "-";
  const { ranks, hands } = splitPlacement(placement, hasDrops);
  if (isCutShort(ranks) && !SIDE.test(fields[1] ?? "")) {
    const cure = "If so small a board is meant, give the side to move after it.";
    complain("placement", `The piece placement has ${rankCount(ranks)}. ${cure}`);
  }
  if (!SIDE.test(side))
    complain("turn", `The side-to-move field is ${shown(side)}, not "w" or "b".`);
  if (castling !== undefined && !/^(-|[KQA-Lkqa-l]{1,28})$/.test(castling)) {
    complain(
      "castling",
      `The castling field is ${shown(castling)}; it takes K, Q, k, q, the rooks' files, or "-".`,
    );
  }
  if (passed !== "-" && !EN_PASSANT.test(passed))
    complain("en-passant", `The en-passant field is ${shown(passed)}, not a square or "-".`);
  const start: Start = {
    ...NO_HISTORY,
    ...readBoard(ranks, types, complain),
    hands: readHands(hands, types, complain),
    turn: side.toLowerCase() === "b" ? "black" : "white",
    castling: castling === undefined ? null : castling.replace("-", ""),
    enPassant: passed === "-" ? null : passed.toLowerCase(),
    ...(countLimit && { countLimit }),
    ...readCounters(counters, complain),
  };
  return problems.length > 0 ? { ok: false, problems } : { ok: true, start };
}

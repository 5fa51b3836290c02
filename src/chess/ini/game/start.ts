import { FILE_LETTERS } from "../../board/geometry.js";
import { shown } from "../../files/nearest-name.js";
import type { ByColor, Color } from "../../types/basics.js";
import type { Kind } from "../settings/kinds.js";
import { Refusal, unsupported } from "../settings/problems.js";
import type { Settings } from "../settings/settings.js";
import { kindOfLetter } from "../settings/values.js";

// `startFen`, read as Fairy-Stockfish reads it.

export interface Unit {
  /** For a piece written with "+", its plain side. */
  readonly kind: Kind;
  readonly color: Color;
  readonly turned: boolean;
}

export interface Start {
  /** In our notation, without the hands. */
  readonly placement: string;
  readonly board: ReadonlyMap<string, Unit>;
  readonly holes: readonly string[];
  readonly hands: readonly Unit[];
  readonly turn: Color;
  readonly castling: string;
  readonly checks: ByColor<number>;
  readonly halfmoves: number;
  readonly fullmoves: number;
}

const MAX_LENGTH = 1000;

function refuse(what: string, code = "bad-value"): never {
  throw new Refusal(code, ["startFen", "maxRank", "maxFile"], `startFen ${what}`);
}

function unitOf(spot: string, { pieces, traits, options }: Settings): Unit {
  const [, plus, letter] = /^(\+?)(.)~?$/su.exec(spot) ?? [];
  const capital = letter.toUpperCase();
  const isTaken = [...pieces.values()].some((piece) => piece.letter === capital);
  const spelled = [...pieces.keys()].find((kind) => traits.otherLetters?.[kind] === capital);
  try {
    const kind = (!isTaken && spelled) || kindOfLetter(letter, pieces);
    if (plus && !options.promotedPieceType.has(kind))
      throw new Refusal("bad-value", [], `has ${shown(spot)}, but no promotedPieceType for it.`);
    return { kind, color: letter === capital ? "white" : "black", turned: plus !== "" };
  } catch (error) {
    if (error instanceof Refusal) refuse(error.message, error.code);
    throw error;
  }
}

export function letterOf({ pieces }: Settings, { kind, color, turned }: Unit): string {
  const letter = `${turned ? "+" : ""}${pieces.get(kind)?.letter}`;
  return color === "white" ? letter : letter.toLowerCase();
}

function readBoard(
  rows: readonly string[],
  settings: Settings,
): Pick<Start, "placement" | "board" | "holes"> {
  const { maxFile, maxRank } = settings.options;
  if (rows.length !== maxRank) refuse(`has ${rows.length} ranks, but maxRank is ${maxRank}.`);
  const board = new Map<string, Unit>();
  const holes: string[] = [];
  const written = rows.map((row, index) => {
    const rank = maxRank - index;
    let file = 0;
    const spots = (row.match(/[1-9]\d?|\+?[A-Za-z]~?|./gsu) ?? []).map((spot) => {
      const square = `${FILE_LETTERS[file]}${rank}`;
      file += Number(spot) || 1;
      if (spot === "*") holes.push(square);
      if (spot === "*" || Number(spot)) return spot;
      const unit = unitOf(spot, settings);
      board.set(square, unit);
      return letterOf(settings, unit) + (spot.endsWith("~") && !unit.turned ? "~" : "");
    });
    if (file !== maxFile) refuse(`has ${file} squares on rank ${rank}, but maxFile is ${maxFile}.`);
    return spots.join("");
  });
  return { placement: written.join("/"), board, holes };
}

function readCounters(
  fields: readonly string[],
  { options }: Settings,
): Pick<Start, "checks" | "halfmoves" | "fullmoves"> {
  const [, left, halfmoves = "0", fullmoves = "1", given]: readonly (string | undefined)[] =
    /^(?:(\d\+\d) ?)?(?:(\d{1,4})(?: (\d{1,5})(?: \+(\d\+\d))?)?)?$/.exec(fields.join(" ")) ??
    refuse(`ends in ${shown(fields.join(" "))}, where the move counters should be.`);
  const [white, black] = given?.split("+").map((count) => 3 - Number(count)) ??
    left?.split("+").map(Number) ?? [1, 1];
  if (options.checkCounting && Math.min(white, black) < 1)
    refuse("leaves a side no check to give.");
  // Without check counting, Fairy-Stockfish takes the checks for the move counters.
  const misread = !options.checkCounting && left?.split("+").map(Number);
  return {
    checks: { white, black },
    halfmoves: misread ? misread[0] : Number(halfmoves),
    fullmoves: Math.max(1, misread ? misread[1] : Number(fullmoves)),
  };
}

export function readStart(settings: Settings): Start {
  const { startFen, maxRank, countingRule } = settings.options;
  if (startFen.length > MAX_LENGTH) refuse(`is longer than ${MAX_LENGTH} letters.`);
  const [first, side, ...fields] = startFen.split(" ");
  const [, placement, bracketed] = /^(.*?)(?:\[(.*)\])?$/s.exec(first) ?? [];
  const rows = placement.split("/");
  const extra = rows.length === maxRank + 1 && !/\d/.test(rows[maxRank]) ? rows.pop() : "";
  const hands = (extra + (bracketed ?? "")).replaceAll("-", "");
  if (side !== undefined && side !== "w" && side !== "b")
    refuse(`has ${shown(side)} for the side to move, not "w" or "b".`);
  const hasRights = fields.length > 0 && !/^\d/.test(fields[0]);
  const [castling = "-", passed = "-"] = hasRights ? fields.splice(0, 2) : [];
  if (!/^(-|[A-LQa-lq]+)$/.test(castling))
    refuse(`has ${shown(castling)} for the castling rights.`);
  // A number in the place of the en-passant square is a counting limit, or else loses its first digit.
  if (!/^\d+$|^-$/.test(passed) || (countingRule !== "none" && Number(passed) > 0))
    unsupported("startFen", "with an en-passant square or a count under way");
  if (passed.length > 1) fields.unshift(passed.slice(1));
  return {
    ...readBoard(rows, settings),
    hands: [...hands].map((letter) => unitOf(letter, settings)),
    // Where the side is missing, the last letter that was read stands for it.
    turn: (side ?? first.at(-1)) === "b" ? "black" : "white",
    castling: castling.replace("-", ""),
    ...readCounters(fields, settings),
  };
}

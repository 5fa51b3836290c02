import { USUAL_TYPES } from "../../chess/board/piece-types.js";
import {
  type ChessState,
  type ChessView,
  type Color,
  type PieceView,
  pieceTypesOf,
  type Rule,
} from "../../chess/index.js";
import { factsOf } from "../../chess/rules/compiler/analysis.js";
import { everyPrimitive } from "../../chess/rules/compiler/rule-tree.js";

function shadeOf({ square }: PieceView): number {
  return (square.charCodeAt(0) + Number(square.slice(1))) % 2;
}

/** A rule that is harmless on a bare board may still hand a lone king the other side's pieces. */
function couldHelp(rule: Rule): boolean {
  const changesPieces = everyPrimitive(rule.primitives).some(
    ({ kind }) => kind === "set-piece-attr",
  );
  return changesPieces || !factsOf(rule).harmless;
}

function rulesCouldHelp(state: ChessState, view: ChessView): boolean {
  const { book, extras } = state;
  const origins = [...extras.rules, ...extras.markers, ...extras.grants.map(({ scope }) => scope)];
  const live = [...(book.draft?.deck ?? []), ...origins.map(({ origin }) => origin.rule)];
  const types = pieceTypesOf(state);
  return (
    live.some((rule) => couldHelp(book.rules[rule])) ||
    view.board.holes.length > 0 ||
    view.pieces.some(({ type }) => !USUAL_TYPES.some((it) => it.id === type && types.includes(it)))
  );
}

/** False only when no series of moves could win for this side, with all the help it could get. */
export function canWin(state: ChessState, view: ChessView, color: Color): boolean {
  if (view.pieces.some((piece) => piece.color === color && piece.type === "pawn")) return true;
  const men = view.pieces.filter(({ royal }) => !royal);
  const own = men.filter((piece) => piece.color === color);
  const other = men.filter((piece) => piece.color !== color);
  const hasOnly = (type: string): boolean => own.every((piece) => piece.type === type);
  // A lone minor piece mates only a king that its own men hem in, and that cannot take it.
  const isLoneKnight =
    own.length === 1 && hasOnly("knight") && other.every(({ type }) => type === "queen");
  const isOneShade =
    hasOnly("bishop") &&
    new Set(men.filter(({ type }) => type === "bishop").map(shadeOf)).size === 1 &&
    other.every(({ type }) => type !== "pawn" && type !== "knight");
  return !(own.length === 0 || isLoneKnight || isOneShade) || rulesCouldHelp(state, view);
}

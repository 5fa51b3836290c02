import { geometryOf } from "../board/geometry.js";
import { withEngine } from "../engine/pool.js";
import type { PieceType } from "../types/basics.js";
import type { BoardMove, Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { pieceTypesOf } from "../view/view.js";

const SQUARE = "([a-l]\\d\\d?)";
/** The start or the dropped piece, the target, a promotion or a gate, and a wall. */
const MOVE_TEXT = new RegExp(
  `^(?:${SQUARE}|(\\+?)([A-Z])@)${SQUARE}([-+a-z])?(?:,[a-l]\\d\\d?${SQUARE})?$`,
);

function plainType(types: readonly PieceType[], letter: string): string | undefined {
  return types.find((one) => one.letter === letter && one.promotedFrom === undefined)?.id;
}

function promotedSide(types: readonly PieceType[], id: string | undefined): string | undefined {
  return id && types.find((one) => one.promotedFrom === id)?.id;
}

/** What the sign or the letter after two squares stands for. */
function suffixOf(
  state: ChessState,
  from: string,
  suffix: string,
): Pick<BoardMove, "promotion" | "gate"> {
  const types = pieceTypesOf(state);
  const piece = state.board[geometryOf(state.book.board).named(from)];
  const mover = types.find(({ id }) => id === piece?.type);
  const turned = suffix === "+" ? promotedSide(types, mover?.id) : mover?.promotedFrom;
  const isLetter = suffix !== "+" && suffix !== "-";
  const type = isLetter ? plainType(types, suffix.toUpperCase()) : turned;
  if (!type) return {};
  const isGate =
    isLetter &&
    !mover?.pawn &&
    withEngine(state, (engine) => engine.inspect((pos) => pos.rules.game.gating !== null));
  return isGate ? { gate: type } : { promotion: type };
}

/** The move that `moveToText` wrote this for, legal or not. */
export function moveFromText(state: ChessState, text: string): Move | null {
  const player = state.turn;
  const [, prefix, value] = /^(white|black|action):(.*)$/s.exec(text) ?? [];
  const choiceId = state.extras.suspended?.choice.id ?? "";
  if (prefix === "white" || prefix === "black")
    return { type: "choose", player: prefix, choiceId, value };
  if (prefix === "action") return { type: "action", player, actionId: value };
  const [, from, plus, dropped, to, suffix, square] = MOVE_TEXT.exec(text) ?? [];
  if (text === "pass" || (from && text === from + from)) return { type: "pass", player };
  const wall = square === undefined ? {} : { wall: square };
  if (from)
    return {
      type: "move",
      player,
      from,
      to,
      ...(suffix && suffixOf(state, from, suffix)),
      ...wall,
    };
  const types = pieceTypesOf(state);
  const plain = plainType(types, dropped);
  const piece = plus ? promotedSide(types, plain) : plain;
  return piece ? { type: "drop", player, piece, to, ...wall } : null;
}

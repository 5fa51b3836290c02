import { inCheck } from "../board/attacks.js";
import { otherSide, typeOf } from "../board/cell.js";
import { NO_SQUARE } from "../board/geometry.js";
import { hasLegalMove } from "../board/legal.js";
import { beginPly, makeCertain, passTurn, victimOf } from "../board/make.js";
import { CASTLE, DROP, fromOf, kindOf, moveTypeOf, toOf } from "../board/move-code.js";
import { NO_TYPE, PAWN } from "../board/piece-types.js";
import { checksSlot, type Position, ROYALS_LOST } from "../board/position.js";
import { listingOf, playOf } from "../listing.js";
import { programOf } from "../rules/program.js";
import { inspect } from "../table.js";
import type { Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { endingByRule } from "../verdict.js";

function letterOf({ book }: ChessState, id: string): string {
  return programOf(book).types.find((type) => type.id === id)?.letter ?? "?";
}

/** UCI for a move or a drop, `pass`, `action:` and its id, or the player and the value for an answer. */
export function moveToText(state: ChessState, move: Move): string {
  switch (move.type) {
    case "move":
      return (
        move.from +
        move.to +
        (move.promotion === undefined ? "" : letterOf(state, move.promotion).toLowerCase())
      );
    case "drop":
      return `${letterOf(state, move.piece)}@${move.to}`;
    case "choose":
      return `${move.player}:${move.value}`;
    case "action":
      return `action:${move.actionId}`;
    case "pass":
      return "pass";
  }
}

/** As much of the starting square as tells the move from its rivals. */
function origin(pos: Position, play: number, plays: readonly number[], needsFile: boolean): string {
  const { geometry, mem } = pos;
  const from = fromOf(play);
  const rivals: number[] = [];
  for (const other of plays) {
    if (toOf(other) !== toOf(play) || kindOf(other) >= DROP || kindOf(other) === CASTLE) continue;
    if (fromOf(other) !== from && typeOf(mem[fromOf(other)]) === typeOf(mem[from]))
      rivals.push(fromOf(other));
  }
  const name = geometry.names[from];
  if (rivals.length === 0 && !needsFile) return "";
  if (rivals.every((other) => geometry.fileOf(other) !== geometry.fileOf(from)))
    return name.charAt(0);
  return !needsFile && rivals.every((other) => geometry.rankOf(other) !== geometry.rankOf(from))
    ? name.slice(1)
    : name;
}

function sanBody(pos: Position, play: number, plays: readonly number[]): string {
  const { geometry, mem, types } = pos;
  const to = geometry.names[toOf(play)];
  if (kindOf(play) === CASTLE) return toOf(play) > fromOf(play) ? "O-O" : "O-O-O";
  if (kindOf(play) === DROP)
    return `${moveTypeOf(play) === PAWN ? "" : types[moveTypeOf(play)].letter}@${to}`;
  const type = typeOf(mem[fromOf(play)]);
  const captures = victimOf(pos, play) !== NO_SQUARE;
  const promotion = moveTypeOf(play) === NO_TYPE ? "" : `=${types[moveTypeOf(play)].letter}`;
  const letter = type === PAWN ? "" : types[type].letter;
  return (
    letter +
    origin(pos, play, plays, type === PAWN && captures) +
    (captures ? "x" : "") +
    to +
    promotion
  );
}

/**
 * `#` marks any move that decides the game. It is judged from the certain part of the move alone,
 * so that notation never gives away a coming draw.
 */
function sanSuffix(pos: Position, play: number): string {
  beginPly(pos);
  makeCertain(pos, play);
  passTurn(pos);
  if (pos.mem[ROYALS_LOST] === pos.turn) return "#";
  const checks = inCheck(pos, pos.turn);
  if (checks) pos.add(checksSlot(otherSide(pos.turn)), 1);
  if (endingByRule(pos)?.kind === "won") return "#";
  if (!checks && pos.laws.stalemate === "draw") return "";
  if (!hasLegalMove(pos)) return "#";
  return checks ? "+" : "";
}

/** Standard algebraic notation for a listed move or drop; `moveToText` for anything else. */
export function moveToSan(state: ChessState, move: Move): string {
  if (move.type !== "move" && move.type !== "drop") return moveToText(state, move);
  const play = playOf(state, move);
  const { plays } = listingOf(state);
  return inspect(state, (pos) => sanBody(pos, play, plays) + sanSuffix(pos, play));
}

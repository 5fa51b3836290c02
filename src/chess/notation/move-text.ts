import { inCheck } from "../board/attacks.js";
import { otherSide, typeOf } from "../board/cell.js";
import { CASTLE, DROP, fromOf, kindOf, moveTypeOf, toOf } from "../board/encoded-move.js";
import { endingByRule } from "../board/endings.js";
import { NO_SQUARE } from "../board/geometry.js";
import { hasLegalMove } from "../board/legal-moves.js";
import { beginPly, makeCertain, passTurn, victimOf } from "../board/make-move.js";
import { NO_TYPE, PAWN, USUAL_TYPES } from "../board/piece-types.js";
import { checksSlot, type Position, ROYALS_LOST } from "../board/position.js";
import { encodedMoveOf } from "../engine/legal-moves.js";
import { type StateOrEngine, stateOf, withEngine } from "../engine/pool.js";
import { programOf } from "../rules/compiler/program.js";
import type { Move } from "../types/moves.js";

function letterOf(source: StateOrEngine, id: string): string {
  return programOf(stateOf(source).book).types.find((type) => type.id === id)?.letter ?? "?";
}

/** UCI for a move or a drop, `pass`, `action:` and its id, or the player and the value for an answer. */
export function moveToText(source: StateOrEngine, move: Move): string {
  switch (move.type) {
    case "move":
      return (
        move.from +
        move.to +
        (move.promotion === undefined ? "" : letterOf(source, move.promotion).toLowerCase())
      );
    case "drop":
      return `${letterOf(source, move.piece)}@${move.to}`;
    case "choose":
      return `${move.player}:${move.value}`;
    case "action":
      return `action:${move.actionId}`;
    case "pass":
      return "pass";
  }
}

/** As much of the starting square as tells the move from its rivals. */
function origin(pos: Position, code: number, codes: readonly number[], needsFile: boolean): string {
  const { geometry, mem } = pos;
  const from = fromOf(code);
  const rivals: number[] = [];
  for (const other of codes) {
    if (toOf(other) !== toOf(code) || kindOf(other) >= DROP || kindOf(other) === CASTLE) continue;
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

function sanBody(
  pos: Position,
  code: number,
  codes: readonly number[],
  namesPawn: boolean,
): string {
  const { geometry, mem, types } = pos;
  const to = geometry.names[toOf(code)];
  if (kindOf(code) === CASTLE) return toOf(code) > fromOf(code) ? "O-O" : "O-O-O";
  if (kindOf(code) === DROP)
    return `${moveTypeOf(code) === PAWN ? "" : types[moveTypeOf(code)].letter}@${to}`;
  const type = typeOf(mem[fromOf(code)]);
  const captures = victimOf(pos, code) !== NO_SQUARE;
  const promotion = moveTypeOf(code) === NO_TYPE ? "" : `=${types[moveTypeOf(code)].letter}`;
  const isBare = type === PAWN && !namesPawn;
  const letter = isBare ? "" : types[type].letter;
  return (
    letter + origin(pos, code, codes, isBare && captures) + (captures ? "x" : "") + to + promotion
  );
}

/**
 * `#` marks any move that decides the game. It is judged from the certain part of the move alone,
 * so that notation never gives away a coming draw.
 */
function sanSuffix(pos: Position, code: number): string {
  beginPly(pos);
  makeCertain(pos, code);
  passTurn(pos);
  if (pos.mem[ROYALS_LOST] === pos.turn) return "#";
  const checks = inCheck(pos, pos.turn);
  if (checks) pos.add(checksSlot(otherSide(pos.turn)), 1);
  if (endingByRule(pos)?.kind === "won") return "#";
  if (!checks && pos.rules.stalemate === "draw") return "";
  if (!hasLegalMove(pos)) return "#";
  return checks ? "+" : "";
}

/** Other programs know a pawn with moves of its own as a piece, by its letter. Null without such pawns. */
export function fairyPawnSan(source: StateOrEngine, move: Move): string | null {
  const { betza } = programOf(stateOf(source).book).types[PAWN];
  if (move.type !== "move" || betza === USUAL_TYPES[PAWN].betza) return null;
  return sanOf(source, move, true);
}

function sanOf(source: StateOrEngine, move: Move, namesPawn: boolean): string {
  return withEngine(source, (engine) => {
    const legal = engine.legalMoves();
    const code = encodedMoveOf(legal, move);
    return engine.inspect(
      (pos) => sanBody(pos, code, legal.codes, namesPawn) + sanSuffix(pos, code),
    );
  });
}

/** Standard algebraic notation for a listed move or drop; `moveToText` for anything else. */
export function moveToSan(source: StateOrEngine, move: Move): string {
  if (move.type !== "move" && move.type !== "drop") return moveToText(source, move);
  return sanOf(source, move, false);
}

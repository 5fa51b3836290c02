import { inCheck } from "../board/attacks.js";
import { otherSide, typeOf } from "../board/cell.js";
import {
  CASTLE,
  DROP,
  fromOf,
  gatedTypeOf,
  hasThirdSquare,
  kindOf,
  moveTypeOf,
  STEP,
  thirdSquareOf,
  toOf,
} from "../board/encoded-move.js";
import { endingByRule } from "../board/endings.js";
import { NO_SQUARE } from "../board/geometry.js";
import { hasLegalMove } from "../board/legal-moves.js";
import { afterPly } from "../board/look-ahead.js";
import { beginPly, makeCertain, passTurn, routeOf, victimOf } from "../board/make-move.js";
import { fenLetterOf, NO_TYPE, PAWN, USUAL_TYPES } from "../board/piece-types.js";
import { checksSlot, type Position, ROYALS_LOST } from "../board/position.js";
import { firstRoyal } from "../board/royals.js";
import { type StateOrEngine, stateOf, withEngine } from "../engine/pool.js";
import { programOf } from "../rules/compiler/program.js";
import type { PieceType } from "../types/basics.js";
import type { BoardMove, DropMove, Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";

/** A letter, or `+` and `-` for a piece that turns over. */
function promotionText(state: ChessState, from: string, id: string): string {
  const { types, geometry } = programOf(state.book);
  const mover = state.board[geometry.named(from)]?.type;
  const isPair = (promoted: unknown, plain: unknown): boolean =>
    types.some((type) => type.id === promoted && type.promotedFrom === plain);
  if (isPair(id, mover)) return "+";
  return isPair(mover, id) ? "-" : fenLetterOf(types, id).toLowerCase();
}

function boardMoveText(state: ChessState, move: BoardMove | DropMove): string {
  const wall = move.wall === undefined ? "" : `,${move.to}${move.wall}`;
  if (move.type === "drop")
    return `${fenLetterOf(programOf(state.book).types, move.piece)}@${move.to}${wall}`;
  const { from, to, promotion, gate } = move;
  if (promotion !== undefined) return from + to + promotionText(state, from, promotion) + wall;
  return (
    from +
    to +
    (gate === undefined ? wall : fenLetterOf(programOf(state.book).types, gate).toLowerCase())
  );
}

/** Where a rule lets players pass, other programs write it as the king, or else the first piece, staying put. */
export function passingSquare(pos: Position): number {
  const { mayPass, passesIfStuck, facingAllowsPass } = pos.rules.game;
  if (!((mayPass | passesIfStuck) & pos.turn) && !facingAllowsPass) return NO_SQUARE;
  const royal = firstRoyal(pos, pos.turn);
  return royal === NO_SQUARE
    ? (pos.geometry.squares.find((at) => pos.mem[at] & pos.turn) ?? NO_SQUARE)
    : royal;
}

/** UCI for a move or a drop, `pass`, `action:` and its id, or the player and the value for an answer. */
export function moveToText(source: StateOrEngine, move: Move): string {
  switch (move.type) {
    case "move":
    case "drop":
      return boardMoveText(stateOf(source), move);
    case "choose":
      return `${move.player}:${move.value}`;
    case "action":
      return `action:${move.actionId}`;
    case "pass":
      return withEngine(source, (engine) =>
        engine.inspect((pos) => pos.geometry.names[passingSquare(pos)]?.repeat(2) ?? "pass"),
      );
  }
}

/** As much of the starting square as tells the move from its rivals. */
function origin(pos: Position, code: number, codes: readonly number[], needsFile: boolean): string {
  const { geometry, mem, types } = pos;
  const from = fromOf(code);
  const own = types[typeOf(mem[from])];
  const readsAlike = ({ letter, otherLetter }: PieceType): boolean =>
    [letter, otherLetter].includes(own.otherLetter ?? own.letter);
  // The promoted sides of several pairs may share a letter.
  const suffixOf = (move: number): string | undefined =>
    types[Math.max(moveTypeOf(move), gatedTypeOf(move))]?.letter;
  const wallOf = (move: number): number =>
    gatedTypeOf(move) === NO_TYPE ? thirdSquareOf(move) : NO_SQUARE;
  const rivals: number[] = [];
  for (const other of codes) {
    if (toOf(other) !== toOf(code) || kindOf(other) >= DROP || kindOf(other) === CASTLE) continue;
    if (
      fromOf(other) !== from &&
      readsAlike(types[typeOf(mem[fromOf(other)])]) &&
      suffixOf(other) === suffixOf(code) &&
      wallOf(other) === wallOf(code)
    )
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

function thirdSquareSan({ geometry, types }: Position, code: number): string {
  if (!hasThirdSquare(code)) return "";
  const square = geometry.names[thirdSquareOf(code)];
  if (gatedTypeOf(code) === NO_TYPE) return `,${square}`;
  return `/${types[gatedTypeOf(code)].letter}${kindOf(code) === CASTLE ? square : ""}`;
}

function sanBody(
  pos: Position,
  code: number,
  codes: readonly number[],
  namesPawn: boolean,
): string {
  const { geometry, mem, types } = pos;
  const to = geometry.names[toOf(code)];
  const isPawn = (type: number): boolean => type === PAWN && types[PAWN].pawn;
  if (kindOf(code) === CASTLE) return toOf(code) > fromOf(code) ? "O-O" : "O-O-O";
  if (kindOf(code) === DROP)
    return `${isPawn(moveTypeOf(code)) ? "" : fenLetterOf(types, types[moveTypeOf(code)].id)}@${to}`;
  const type = typeOf(mem[fromOf(code)]);
  const captures = victimOf(pos, code) !== NO_SQUARE;
  const promotion = moveTypeOf(code) === NO_TYPE ? "" : `=${types[moveTypeOf(code)].letter}`;
  const isBare = isPawn(type) && !namesPawn;
  const letter = isBare ? "" : (types[type].otherLetter ?? types[type].letter);
  // A pawn that steps off its way to promote is written with its square.
  const isOffered =
    isBare &&
    promotion !== "" &&
    kindOf(code) === STEP &&
    !captures &&
    !routeOf(pos, code)?.ray.leg.moves;
  if (isOffered)
    return (fromOf(code) === toOf(code) ? "" : geometry.names[fromOf(code)]) + to + promotion;
  return (
    letter + origin(pos, code, codes, isBare && captures) + (captures ? "x" : "") + to + promotion
  );
}

/**
 * `#` marks any move that decides the game. It is judged from the certain part of the move alone,
 * so that notation never gives away a coming draw.
 */
function sanSuffix(pos: Position, code: number): string {
  if (pos.rules.game.foreseesCheck) return afterPly(pos, code, markOf);
  beginPly(pos);
  makeCertain(pos, code);
  passTurn(pos);
  if (pos.mem[ROYALS_LOST] === pos.turn) return "#";
  if (inCheck(pos, pos.turn)) pos.add(checksSlot(otherSide(pos.turn)), 1);
  return markOf(pos);
}

function markOf(pos: Position): string {
  const checks = inCheck(pos, pos.turn);
  if (endingByRule(pos)?.kind === "won") return "#";
  if (!checks && pos.rules.stalemate === "draw") return "";
  if (!hasLegalMove(pos)) return "#";
  return checks ? "+" : "";
}

/** Other programs know a pawn with moves of its own as a piece, by its letter. Null without such pawns. */
export function fairyPawnSan(source: StateOrEngine, move: Move): string | null {
  const { betza } = programOf(stateOf(source).book).types[PAWN];
  // A usual pawn that lacks only its double step is still a pawn to them.
  if (move.type !== "move" || USUAL_TYPES[PAWN].betza.startsWith(betza)) return null;
  return sanOf(source, move, true);
}

function sanOf(source: StateOrEngine, move: Move, namesPawn: boolean): string {
  return withEngine(source, (engine) => {
    const code = engine.codeOf(move);
    if (typeof code === "string") return moveToText(engine, move);
    // The text is read back among the moves that were offered, so those count as rivals too.
    const offerer = engine.offerer();
    const { codes } = engine.legalMoves();
    const rivals = offerer === engine ? codes : [...codes, ...offerer.legalMoves().codes];
    return engine.inspect(
      (pos) =>
        sanBody(pos, code, rivals, namesPawn) + thirdSquareSan(pos, code) + sanSuffix(pos, code),
    );
  });
}

/** Standard algebraic notation for a listed move or drop; `moveToText` for anything else. */
export function moveToSan(source: StateOrEngine, move: Move): string {
  if (move.type === "pass") return "pass";
  if (move.type !== "move" && move.type !== "drop") return moveToText(source, move);
  return sanOf(source, move, false);
}

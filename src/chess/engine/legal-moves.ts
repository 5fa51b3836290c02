import { castlingRuleOf, kingLanding } from "../board/castling.js";
import { colorOf } from "../board/cell.js";
import {
  ACTION,
  actionOf,
  CASTLE,
  DROP,
  fromOf,
  gatedTypeOf,
  hasThirdSquare,
  kindOf,
  moveTypeOf,
  PASS,
  thirdSquareOf,
  toOf,
} from "../board/encoded-move.js";
import {
  drawn,
  endingByCount,
  endingByRule,
  endingWithoutMoves,
  withTiebreak,
} from "../board/endings.js";
import type { Geometry } from "../board/geometry.js";
import { listSafeMoves, scratchList } from "../board/legal-moves.js";
import { moveTablesOf } from "../board/move-tables.js";
import { NO_TYPE } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import { triesOf } from "../knowledge/tries.js";
import type { Program } from "../rules/compiler/program.js";
import { haltEvent } from "../rules/interpreter/interpreter.js";
import type { ChessEvent } from "../types/events.js";
import type { BoardMove, ChessOutcome, DropMove, Move } from "../types/moves.js";
import type { History, Knowledge } from "../types/state.js";
import { decodeAnswer, listEncodedMoves } from "./encoded-moves.js";
import { endingByRepetition, uncountedPlies } from "./history.js";
import { hasInsufficientMaterial, isDeadByRule } from "./material.js";

/** A state's legal moves, each also encoded, and its outcome. */
export interface LegalMoves {
  readonly codes: readonly number[];
  readonly moves: readonly Move[];
  readonly outcome: ChessOutcome;
  /** The limits that the passives ran into, for the players to be told of. */
  readonly halts: readonly Halt[];
}

export type Halt = Extract<ChessEvent, { type: "rule-halted" }>;

const NO_HALTS: readonly Halt[] = [];

const PLAYING: ChessOutcome = Object.freeze({ kind: "playing" });

/** Where a castling move is said to go: the king's landing square, unless that could mean another move. */
function castlingTarget(
  { book }: Program,
  pos: Position,
  code: number,
  codes: readonly number[],
): number {
  const { geometry, rules } = pos;
  const [king, rook] = [fromOf(code), toOf(code)];
  const landing = kingLanding(pos, king, rook);
  const { isSet, kingFile, rookFiles } = castlingRuleOf(pos, pos.turn);
  const looksUsual =
    geometry.fileOf(king) === kingFile &&
    rookFiles.includes(geometry.fileOf(rook)) &&
    Math.abs(landing - king) >= 2;
  const clashes = codes.some(
    (other) =>
      kindOf(other) < DROP &&
      kindOf(other) !== CASTLE &&
      fromOf(other) === king &&
      toOf(other) === landing,
  );
  const isClear = !clashes && (isSet ? landing !== king : looksUsual);
  return book.chess960 || rules.game.notation.castlesOntoRook || !isClear ? rook : landing;
}

function plainMove(
  { geometry, types, turn }: Position,
  code: number,
  target: number,
): BoardMove | DropMove {
  const player = colorOf(turn);
  const to = geometry.names[target];
  const type = moveTypeOf(code);
  if (kindOf(code) === DROP) return { type: "drop", player, piece: types[type].id, to };
  const from = geometry.names[fromOf(code)];
  if (type === NO_TYPE) return { type: "move", player, from, to };
  return { type: "move", player, from, to, promotion: types[type].id };
}

function boardMove(pos: Position, code: number, target: number): Move {
  const move = plainMove(pos, code, target);
  if (!hasThirdSquare(code)) return move;
  const third = pos.geometry.names[thirdSquareOf(code)];
  if (gatedTypeOf(code) === NO_TYPE || move.type === "drop") return { ...move, wall: third };
  const gate = pos.types[gatedTypeOf(code)].id;
  return third === move.from ? { ...move, gate } : { ...move, from: third, to: move.from, gate };
}

/** By board, then by side and squares. They are frozen, so every game on that board shares them. */
const plainMoves = new WeakMap<Geometry, (Move | undefined)[]>();

function plainMovesOn(geometry: Geometry): (Move | undefined)[] {
  const known = plainMoves.get(geometry);
  if (known) return known;
  const moves = new Array<Move | undefined>(2 * geometry.size * geometry.size).fill(undefined);
  plainMoves.set(geometry, moves);
  return moves;
}

function decodeMove(
  program: Program,
  pos: Position,
  code: number,
  codes: readonly number[],
  plain: (Move | undefined)[],
): Move {
  const { suspended } = pos.extras;
  if (suspended) {
    const { player, option } = decodeAnswer(suspended.choice, code);
    return { type: "choose", player, choiceId: suspended.choice.id, value: option.text };
  }
  const kind = kindOf(code);
  if (kind === PASS) return { type: "pass", player: colorOf(pos.turn) };
  if (kind === ACTION)
    return {
      type: "action",
      player: colorOf(pos.turn),
      actionId: pos.rules.actions[actionOf(code)].id,
    };
  if (kind === CASTLE) return boardMove(pos, code, castlingTarget(program, pos, code, codes));
  if (moveTypeOf(code) !== NO_TYPE || hasThirdSquare(code)) return boardMove(pos, code, toOf(code));
  const { size } = pos.geometry;
  const slot = ((pos.turn - 1) * size + fromOf(code)) * size + toOf(code);
  plain[slot] ??= Object.freeze(boardMove(pos, code, toOf(code)));
  return plain[slot];
}

function outcomeOf(
  program: Program,
  pos: Position,
  history: History,
  hasMoves: boolean,
): ChessOutcome {
  if (pos.extras.suspended) return PLAYING;
  const { automaticDraws } = program.book;
  const dead = (): ChessOutcome => withTiebreak(pos, drawn("chess.draw.insufficient-material"));
  if (!hasMoves) {
    const isDead = (): boolean => automaticDraws && isDeadByRule(program, pos, true);
    return endingByRule(pos) ?? (isDead() ? dead() : endingWithoutMoves(pos));
  }
  if (!automaticDraws) return PLAYING;
  if (hasInsufficientMaterial(program, pos)) return dead();
  const repeated = endingByRepetition(pos, history);
  if (repeated?.kind === "drawn") return repeated;
  // A repetition that would decide the game comes too late when the count has run out.
  return endingByCount(program.book, pos, uncountedPlies(pos, history)) ?? repeated ?? PLAYING;
}

function decodeAll(program: Program, pos: Position, codes: readonly number[]): Move[] {
  const plain = plainMovesOn(pos.geometry);
  return codes.map((code) => decodeMove(program, pos, code, codes, plain));
}

function haltsOf(program: Program, pos: Position): readonly Halt[] {
  const { starved, mem } = pos;
  const { crowdsDirections } = pos.rules;
  if (!starved && !crowdsDirections) return NO_HALTS;
  const isCut = (square: number): boolean =>
    mem[square] !== 0 && moveTablesOf(pos, mem[square], square).dropsDirections;
  return [
    ...(starved ? [haltEvent(program, starved, "steps")] : []),
    ...(crowdsDirections && pos.geometry.squares.some(isCut)
      ? [haltEvent(program, crowdsDirections, "directions")]
      : []),
  ];
}

export function legalMovesOf(program: Program, pos: Position, history: History): LegalMoves {
  const list = scratchList(pos);
  pos.starved = null;
  listEncodedMoves(pos, list);
  const found = list.toArray();
  const outcome = outcomeOf(program, pos, history, found.length > 0);
  const codes = outcome === PLAYING ? found : [];
  return { codes, moves: decodeAll(program, pos, codes), outcome, halts: haltsOf(program, pos) };
}

/** What a player is offered in a state that holds only their knowledge. Such a game is never over. */
export function knownMovesOf(program: Program, pos: Position, known: Knowledge): LegalMoves {
  const list = scratchList(pos);
  if (pos.extras.suspended) listEncodedMoves(pos, list);
  const codes = pos.extras.suspended ? list.toArray() : triesOf(program.book, pos, known);
  const moves = decodeAll(program, pos, codes);
  // The other player's options may be stand-ins.
  const isOffered = (_: unknown, index: number): boolean =>
    moves[index].type !== "choose" || moves[index].player === known.by;
  return {
    codes: codes.filter(isOffered),
    moves: moves.filter(isOffered),
    outcome: PLAYING,
    halts: NO_HALTS,
  };
}

export function unbannedMovesOf(program: Program, pos: Position): LegalMoves {
  const list = scratchList(pos);
  listSafeMoves(pos, list, "unprohibited");
  const codes = list.toArray();
  return { codes, moves: decodeAll(program, pos, codes), outcome: PLAYING, halts: NO_HALTS };
}

const MOVE_FIELDS = [
  "type",
  "player",
  "from",
  "to",
  "promotion",
  "gate",
  "wall",
  "piece",
  "choiceId",
  "value",
  "actionId",
];

/** The code of a listed move. Throws a RangeError for anything else. */
export function encodedMoveOf({ codes, moves, outcome }: LegalMoves, move: Move): number {
  let index = moves.indexOf(move);
  if (index < 0 && typeof move === "object" && move !== null) {
    index = moves.findIndex((listed) =>
      MOVE_FIELDS.every((field) => Reflect.get(listed, field) === Reflect.get(move, field)),
    );
  }
  if (index >= 0) return codes[index];
  const why = outcome.kind === "playing" ? "it is not among the listed moves" : "the game is over";
  throw new RangeError(`Cannot play ${JSON.stringify(move, MOVE_FIELDS)?.slice(0, 200)}: ${why}.`);
}

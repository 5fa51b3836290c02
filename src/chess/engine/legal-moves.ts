import { kingLanding } from "../board/castling.js";
import { colorOf } from "../board/cell.js";
import {
  ACTION,
  actionOf,
  CASTLE,
  DROP,
  fromOf,
  kindOf,
  moveTypeOf,
  PASS,
  toOf,
} from "../board/encoded-move.js";
import { drawByCount, drawn, endingByRule, endingWithoutMoves } from "../board/endings.js";
import type { Geometry } from "../board/geometry.js";
import { listSafeMoves, scratchList } from "../board/legal-moves.js";
import { moveTablesOf } from "../board/move-tables.js";
import { NO_TYPE } from "../board/piece-types.js";
import type { Position } from "../board/position.js";
import type { Program } from "../rules/compiler/program.js";
import { haltEvent } from "../rules/interpreter/interpreter.js";
import type { ChessEvent } from "../types/events.js";
import type { ChessOutcome, Move } from "../types/moves.js";
import type { ChessState } from "../types/state.js";
import { decodeAnswer, listEncodedMoves } from "./encoded-moves.js";
import { hasInsufficientMaterial } from "./material.js";
import { isRepeated } from "./repetition.js";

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
  { book, geometry }: Program,
  code: number,
  codes: readonly number[],
): number {
  const [king, rook] = [fromOf(code), toOf(code)];
  const landing = kingLanding(geometry, king, rook);
  const fromHome =
    geometry.fileOf(king) === geometry.files >> 1 &&
    [0, geometry.files - 1].includes(geometry.fileOf(rook));
  const clashes = codes.some(
    (other) =>
      other !== code && kindOf(other) < DROP && fromOf(other) === king && toOf(other) === landing,
  );
  return book.chess960 || !fromHome || Math.abs(landing - king) < 2 || clashes ? rook : landing;
}

function boardMove({ geometry, types, turn }: Position, code: number, target: number): Move {
  const player = colorOf(turn);
  const to = geometry.names[target];
  const type = moveTypeOf(code);
  if (kindOf(code) === DROP) return { type: "drop", player, piece: types[type].id, to };
  const from = geometry.names[fromOf(code)];
  if (type === NO_TYPE) return { type: "move", player, from, to };
  return { type: "move", player, from, to, promotion: types[type].id };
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
  if (kind === CASTLE) return boardMove(pos, code, castlingTarget(program, code, codes));
  if (moveTypeOf(code) !== NO_TYPE) return boardMove(pos, code, toOf(code));
  const { size } = pos.geometry;
  const slot = ((pos.turn - 1) * size + fromOf(code)) * size + toOf(code);
  plain[slot] ??= Object.freeze(boardMove(pos, code, toOf(code)));
  return plain[slot];
}

function outcomeOf(
  program: Program,
  pos: Position,
  seen: ChessState["seen"],
  hasMoves: boolean,
): ChessOutcome {
  if (pos.extras.suspended) return PLAYING;
  if (!hasMoves) return endingByRule(pos) ?? endingWithoutMoves(pos);
  if (!program.book.automaticDraws) return PLAYING;
  if (hasInsufficientMaterial(program, pos)) return drawn("chess.draw.insufficient-material");
  if (isRepeated(seen)) return drawn("chess.draw.threefold-repetition");
  return drawByCount(program.book, pos) ?? PLAYING;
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

export function legalMovesOf(
  program: Program,
  pos: Position,
  seen: ChessState["seen"],
): LegalMoves {
  const list = scratchList(pos);
  pos.starved = null;
  listEncodedMoves(pos, list);
  const found = list.toArray();
  const outcome = outcomeOf(program, pos, seen, found.length > 0);
  const codes = outcome === PLAYING ? found : [];
  return { codes, moves: decodeAll(program, pos, codes), outcome, halts: haltsOf(program, pos) };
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

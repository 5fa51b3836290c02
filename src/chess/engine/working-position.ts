import type { Writable } from "../../kit/json.js";
import { colorOf, SIDES, sideFor } from "../board/cell.js";
import { passedSquares, setPassedSquares } from "../board/passed-squares.js";
import { cellOfPiece, pieceOfCell } from "../board/piece-record.js";
import { typeIndex } from "../board/piece-types.js";
import {
  COUNT_LIMIT,
  COUNT_PLIES,
  checksSlot,
  FULLMOVES,
  HALFMOVES,
  handSizeSlot,
  handSlot,
  LAST_PASS_PLY,
  NEXT_PIECE_ID,
  PASSES,
  PLIES_THIS_TURN,
  PLY,
  Position,
  TURN,
  TURNS,
} from "../board/position.js";
import { keepRules, rulesInForce } from "../rules/compiler/compile-rules.js";
import type { Program } from "../rules/compiler/program.js";
import { COLORS } from "../types/basics.js";
import type { ChessState, History } from "../types/state.js";
import { playOut } from "./encoded-moves.js";

/** Turns states into a `Position` and back. A game played move after move is loaded only once. */
export class WorkingPosition {
  readonly program: Program;
  private readonly pos: Position;
  /** Null while work is under way, so that a throw cannot leave a stale position. */
  private held: ChessState | null = null;
  private readonly heldCells: number[];

  constructor(program: Program, { extras }: ChessState) {
    this.program = program;
    this.pos = new Position(program, extras, rulesInForce(program, extras));
    this.pos.playOut = (move) => playOut(program, this.pos, move);
    this.heldCells = program.geometry.names.map(() => 0);
  }

  /** The state's position, to be given back by `revert` or `commit`. */
  open(state: ChessState): Position {
    if (this.held !== state) this.load(state);
    this.held = null;
    this.pos.refuel();
    return this.pos;
  }

  revert(state: ChessState): void {
    this.pos.undo(0);
    this.held = state;
  }

  /** The state that the position has come to since it was opened at `before`. */
  commit(before: ChessState, history: History): ChessState {
    this.held = this.store(before, history);
    this.pos.commit();
    return this.held;
  }

  private load(state: ChessState): void {
    const { pos } = this;
    const { mem, types } = pos;
    // Kept only now, as the position leaves them: keeping each change would slow collection.
    if (this.held) keepRules(this.program, this.held.extras, pos.rules);
    mem.fill(0);
    for (let square = 0; square < state.board.length; square++) {
      const piece = state.board[square];
      mem[square] = this.heldCells[square] = piece ? cellOfPiece(types, piece) : 0;
    }
    mem[TURN] = sideFor(state.turn);
    const { enPassant } = state;
    setPassedSquares(pos, enPassant ? [...(enPassant.earlier ?? []), enPassant] : []);
    mem[HALFMOVES] = state.halfmoves;
    mem[FULLMOVES] = state.fullmoves;
    mem[PLY] = state.ply;
    mem[TURNS] = state.turns;
    mem[PLIES_THIS_TURN] = state.pliesThisTurn;
    mem[NEXT_PIECE_ID] = state.nextPieceId;
    mem[PASSES] = state.passes ?? 0;
    mem[LAST_PASS_PLY] = state.ply;
    mem[COUNT_LIMIT] = state.count?.limit ?? 0;
    mem[COUNT_PLIES] = state.count?.plies ?? 0;
    for (const color of COLORS) {
      mem[checksSlot(sideFor(color))] = state.checks[color];
      for (const [type, count] of Object.entries(state.hands[color])) {
        mem[handSlot(sideFor(color), typeIndex(types, type))] = count;
        mem[handSizeSlot(sideFor(color))] += count;
      }
    }
    pos.adoptExtras(state.extras, rulesInForce(this.program, state.extras));
    pos.recount();
    pos.reset();
  }

  private storeHands(before: ChessState["hands"]): ChessState["hands"] {
    const { mem, types } = this.pos;
    if (!this.program.usesHands) return before;
    const [white, black] = SIDES.map((side) =>
      Object.fromEntries(
        types
          .map(({ id }, type) => [id, mem[handSlot(side, type)]] as const)
          .filter(([, count]) => count > 0),
      ),
    );
    return { white, black };
  }

  private store(before: ChessState, { seen, runs }: History): ChessState {
    const { mem, types, extras } = this.pos;
    const board = before.board.slice();
    for (let square = 0; square < board.length; square++) {
      if (mem[square] === this.heldCells[square]) continue;
      this.heldCells[square] = mem[square];
      board[square] = mem[square] === 0 ? null : pieceOfCell(types, mem[square]);
    }
    const earlier = passedSquares(this.pos);
    const latest = earlier.pop();
    const state: Writable<ChessState> = {
      version: before.version,
      book: before.book,
      board,
      hands: this.storeHands(before.hands),
      checks: { white: mem[checksSlot(SIDES[0])], black: mem[checksSlot(SIDES[1])] },
      turn: colorOf(mem[TURN]),
      enPassant: latest && earlier.length > 0 ? { ...latest, earlier } : (latest ?? null),
      halfmoves: mem[HALFMOVES],
      fullmoves: mem[FULLMOVES],
      ply: mem[PLY],
      turns: mem[TURNS],
      pliesThisTurn: mem[PLIES_THIS_TURN],
      nextPieceId: mem[NEXT_PIECE_ID],
      extras,
      seen,
    };
    if (runs) state.runs = runs;
    if (this.pos.passesInARow > 0) state.passes = this.pos.passesInARow;
    if (mem[COUNT_LIMIT] > 0) state.count = { limit: mem[COUNT_LIMIT], plies: mem[COUNT_PLIES] };
    return state;
  }
}

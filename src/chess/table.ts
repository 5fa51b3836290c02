import { colorOf, SIDES, sideFor } from "./board/cell.js";
import { NO_SQUARE } from "./board/geometry.js";
import type { Laws } from "./board/laws.js";
import { FUEL } from "./board/legal.js";
import { cellOfPiece, pieceOfCell } from "./board/piece-record.js";
import { typeIndex } from "./board/piece-types.js";
import {
  checksSlot,
  EN_PASSANT_SQUARE,
  EN_PASSANT_VICTIM,
  FULLMOVES,
  HALFMOVES,
  handSizeSlot,
  handSlot,
  NEXT_PIECE_ID,
  PLIES_THIS_TURN,
  PLY,
  Position,
  TURN,
  TURNS,
} from "./board/position.js";
import { legislate } from "./rules/legislate.js";
import { type Program, programOf } from "./rules/program.js";
import { COLORS } from "./types/basics.js";
import type { Move } from "./types/moves.js";
import type { ChessState, Extras, Rulebook } from "./types/state.js";

/**
 * Where states are set out to be worked on: one position for each rulebook. It remembers the state
 * that it holds, so a game played move after move is never loaded again.
 */
export class Table {
  readonly program: Program;
  readonly pos: Position;
  /** The public form of the plain moves listed so far, by side and squares, shared between states. */
  readonly moves: (Move | undefined)[];
  private held: ChessState | null = null;
  private readonly heldCells: Int32Array;
  private readonly lawsByRules = new WeakMap<
    Extras["rules"],
    { grants: Extras["grants"]; laws: Laws }
  >();

  constructor(program: Program, extras: Extras) {
    this.program = program;
    this.pos = new Position(program.geometry, program.types, extras, this.lawsFor(extras));
    this.moves = new Array(2 * program.geometry.size * program.geometry.size).fill(undefined);
    this.heldCells = new Int32Array(program.geometry.size);
  }

  /** Runs `work` on the state's position, and leaves the position as it was. */
  inspect<T>(state: ChessState, work: (pos: Position) => T): T {
    this.take(state);
    const result = work(this.pos);
    this.pos.undo(0);
    this.held = state;
    return result;
  }

  /** Runs `change` on the state's position and returns the state that it leaves. */
  advance(state: ChessState, change: (pos: Position) => ChessState["seen"]): ChessState {
    this.take(state);
    const next = this.store(state, change(this.pos));
    this.pos.commit();
    this.held = next;
    return next;
  }

  /** Nothing counts as held while work is under way, so a throw cannot leave a stale position. */
  private take(state: ChessState): void {
    if (this.held !== state) this.load(state);
    this.held = null;
    this.pos.fuel = FUEL;
  }

  private lawsFor(extras: Extras): Laws {
    const known = this.lawsByRules.get(extras.rules);
    if (known?.grants === extras.grants) return known.laws;
    return this.file(extras, legislate(this.program, extras));
  }

  private file({ rules, grants }: Extras, laws: Laws): Laws {
    if (this.lawsByRules.get(rules)?.laws !== laws) this.lawsByRules.set(rules, { grants, laws });
    return laws;
  }

  private load(state: ChessState): void {
    const { pos } = this;
    const { mem, types } = pos;
    // Laws are filed only when their game leaves the table: filing each change would slow collection.
    if (this.held) this.file(this.held.extras, pos.laws);
    mem.fill(0);
    for (let square = 0; square < state.board.length; square++) {
      const piece = state.board[square];
      mem[square] = this.heldCells[square] = piece ? cellOfPiece(types, piece) : 0;
    }
    mem[TURN] = sideFor(state.turn);
    mem[EN_PASSANT_SQUARE] = state.enPassant?.square ?? NO_SQUARE;
    mem[EN_PASSANT_VICTIM] = state.enPassant?.victim ?? 0;
    mem[HALFMOVES] = state.halfmoves;
    mem[FULLMOVES] = state.fullmoves;
    mem[PLY] = state.ply;
    mem[TURNS] = state.turns;
    mem[PLIES_THIS_TURN] = state.pliesThisTurn;
    mem[NEXT_PIECE_ID] = state.nextPieceId;
    for (const color of COLORS) {
      mem[checksSlot(sideFor(color))] = state.checks[color];
      for (const [type, count] of Object.entries(state.hands[color])) {
        mem[handSlot(sideFor(color), typeIndex(types, type))] = count;
        mem[handSizeSlot(sideFor(color))] += count;
      }
    }
    pos.replace(state.extras, this.lawsFor(state.extras));
    pos.recount();
    pos.commit();
    pos.log = null;
    pos.nesting = 0;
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

  private store(before: ChessState, seen: ChessState["seen"]): ChessState {
    const { mem, types, extras } = this.pos;
    const board = before.board.slice();
    for (let square = 0; square < board.length; square++) {
      if (mem[square] === this.heldCells[square]) continue;
      this.heldCells[square] = mem[square];
      board[square] = mem[square] === 0 ? null : pieceOfCell(types, mem[square]);
    }
    const passed = mem[EN_PASSANT_SQUARE];
    return {
      version: before.version,
      book: before.book,
      board,
      hands: this.storeHands(before.hands),
      checks: { white: mem[checksSlot(SIDES[0])], black: mem[checksSlot(SIDES[1])] },
      turn: colorOf(mem[TURN]),
      enPassant: passed === NO_SQUARE ? null : { square: passed, victim: mem[EN_PASSANT_VICTIM] },
      halfmoves: mem[HALFMOVES],
      fullmoves: mem[FULLMOVES],
      ply: mem[PLY],
      turns: mem[TURNS],
      pliesThisTurn: mem[PLIES_THIS_TURN],
      nextPieceId: mem[NEXT_PIECE_ID],
      extras,
      seen,
    };
  }
}

const tables = new WeakMap<Program, Table>();

let last: { readonly book: Rulebook; readonly table: Table } | null = null;

export function tableFor({ book, extras }: ChessState): Table {
  if (last?.book === book) return last.table;
  const program = programOf(book);
  const table = tables.get(program) ?? new Table(program, extras);
  tables.set(program, table);
  last = { book, table };
  return table;
}

/** Asks something of a state's position. Whatever `work` changes is taken back. */
export function inspect<T>(state: ChessState, work: (pos: Position, program: Program) => T): T {
  const table = tableFor(state);
  return table.inspect(state, (pos) => work(pos, table.program));
}

import type { Rng } from "../../kit/rng.js";
import { inCheck } from "../board/attacks.js";
import { makeCell, otherSide, sideFor } from "../board/cell.js";
import { CASTLE, fromOf, hasMover, kindOf, MoveList, toOf } from "../board/encoded-move.js";
import { listLegalMoves } from "../board/legal-moves.js";
import { moveTablesOf } from "../board/move-tables.js";
import type { Position } from "../board/position.js";
import { moveKey, refusedMoves } from "../board/refused.js";
import { veilOver } from "../board/sight.js";
import { Engine } from "../engine/engine.js";
import { withEngine } from "../engine/pool.js";
import { positionKey } from "../engine/repetition.js";
import { type Color, otherColor } from "../types/basics.js";
import type { Move } from "../types/moves.js";
import type { ChessState, Piece } from "../types/state.js";

export interface SupposedPiece {
  readonly type: string;
  readonly square: number;
}

/** What the rules that a player knows say of enemy pieces out of sight, and games that have such pieces. */
export class Supposition {
  private readonly engine: Engine;
  private readonly enemy: Color;
  private readonly unseen: ReadonlySet<number>;

  constructor(
    private readonly known: ChessState,
    player: Color,
  ) {
    this.engine = new Engine(known);
    this.enemy = otherColor(player);
    this.unseen = new Set(known.known?.unseen);
  }

  get mayHidePieces(): boolean {
    return (
      this.unseen.size > 0 ||
      this.engine.inspect(({ rules }) => rules.game.pieceVeils.some(({ as }) => as === null))
    );
  }

  get squares(): readonly number[] {
    return this.engine.program.geometry.squares;
  }

  named(square: string): number {
    return this.engine.program.geometry.named(square);
  }

  /** In king's steps. */
  distance(from: number, to: number): number {
    const { geometry } = this.engine.program;
    return Math.max(
      Math.abs(geometry.fileOf(from) - geometry.fileOf(to)),
      Math.abs(geometry.rankOf(from) - geometry.rankOf(to)),
    );
  }

  isRoyal(piece: SupposedPiece): boolean {
    return this.about(piece, false, (pos, cell) => pos.isRoyal(cell));
  }

  /** Where it could go on an empty board. */
  targetsOf(piece: SupposedPiece): readonly number[] {
    const { square } = piece;
    return this.about(piece, [], (pos, cell) =>
      Array.from(moveTablesOf(pos, cell, square).movement.targets[square]),
    );
  }

  /** Whether it could stand there without the player seeing it. */
  hides(piece: SupposedPiece): boolean {
    const { square } = piece;
    if (this.known.board[square]) return false;
    return this.about(piece, false, (pos, cell) => {
      if (moveTablesOf(pos, cell, square).promotesOn?.[square] === 1 && pos.isPawn(cell))
        return false;
      pos.write(square, cell);
      return this.unseen.has(square) || veilOver(pos, square)?.as === null;
    });
  }

  /** A player who sees wherever their pieces can go knows that something stands where one cannot. */
  blockedSquares(): number[] {
    if (!this.known.known?.seesReach || this.known.turn === this.enemy) return [];
    const list = new MoveList();
    this.engine.inspect((pos) => listLegalMoves(pos, list));
    const nearest = new Map<number, number>();
    for (const move of list.toArray()) {
      if (!hasMover(move) || kindOf(move) === CASTLE || !this.unseen.has(toOf(move))) continue;
      const [from, to] = [fromOf(move), toOf(move)];
      const rival = nearest.get(from);
      if (rival === undefined || this.distance(from, to) < this.distance(from, rival))
        nearest.set(from, to);
    }
    return [...new Set(nearest.values())];
  }

  /** The game with these pieces too, and nothing else hidden. The `earlier` states count as its past. */
  gameWith(
    pieces: readonly SupposedPiece[],
    rng: Rng,
    earlier: readonly ChessState[] = [],
  ): ChessState {
    const { known: _, ...state } = this.known;
    const { geometry } = this.engine.program;
    const board: (Piece | null)[] = state.board.slice();
    let { nextPieceId } = state;
    for (const { type, square } of pieces) {
      const moved = geometry.rankFor(sideFor(this.enemy), square) !== 1;
      board[square] = { id: nextPieceId++, type, color: this.enemy, ...(moved && { moved }) };
    }
    const keys = earlier.map((past) =>
      withEngine(past, (engine) => engine.inspect((pos, program) => positionKey(program, pos))),
    );
    const { secrets } = state.extras;
    const rngs = { white: rng, black: rng, nobody: rng };
    const extras = {
      ...state.extras,
      ...(secrets && { secrets: { ...secrets, rngs, isOpen: true as const } }),
    };
    return { ...state, board, nextPieceId, extras, seen: [...new Set(keys)] };
  }

  /** How many things speak against a supposed game: failed tries that it allows, or a king left in check. */
  static objectionsTo(game: ChessState): number {
    const { refused: _, ...extras } = game.extras;
    const refused = withEngine(game, (engine) => engine.inspect(refusedMoves));
    return withEngine({ ...game, extras }, (engine) => {
      const { codes } = engine.legalMoves();
      return engine.inspect((pos) => {
        const isImpossible =
          codes.length === 0 || (!extras.suspended && inCheck(pos, otherSide(pos.turn)));
        const allowed = codes.filter((code) => code >= 0 && refused.includes(moveKey(pos, code)));
        return isImpossible ? Number.POSITIVE_INFINITY : allowed.length;
      });
    });
  }

  static movesIn(game: ChessState): readonly Move[] {
    return withEngine(game, (engine) => engine.legalMoves().moves);
  }

  private about<T>(piece: SupposedPiece, otherwise: T, ask: (pos: Position, cell: number) => T): T {
    return this.engine.inspect((pos) => {
      const type = pos.types.findIndex(({ id }) => id === piece.type);
      if (type < 0) return otherwise;
      return ask(pos, makeCell(type, sideFor(this.enemy), this.known.nextPieceId));
    });
  }
}

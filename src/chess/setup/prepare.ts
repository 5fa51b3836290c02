import { CASTLING_BITS, MOVED, SIDES, sideOf, typeOf } from "../board/cell.js";
import { KING, ROOK } from "../board/piece-types.js";
import { checksSlot, type Position } from "../board/position.js";
import { placeWall } from "../board/walls.js";
import { startGame } from "../engine/encoded-moves.js";
import { NO_HISTORY, withPosition } from "../engine/history.js";
import { withEngine } from "../engine/pool.js";
import { royalProblems } from "../layouts/royal-problems.js";
import { factsOf, lengthOf } from "../rules/compiler/analysis.js";
import { recompile } from "../rules/compiler/compile-rules.js";
import type { Problem } from "../types/basics.js";
import type { ChessEvent } from "../types/events.js";
import type { ChessOutcome } from "../types/moves.js";
import type { Rule } from "../types/rule.js";
import { SetupError } from "../types/setup.js";
import type { Start } from "../types/start.js";
import { type Applied, type ChessState, type Piece, STATE_VERSION } from "../types/state.js";
import type { Tracer } from "../types/trace.js";
import { costProblems, placedRules, tooDear } from "./check-cost.js";
import { firstSecrets } from "./first-secrets.js";
import { isStored, type ResolvedSetup } from "./resolve.js";
import { claimsGate, grantRights } from "./rights.js";
import { type Activation, type CollectedRules, collectRules } from "./rulebook.js";
import { type StartPosition, startPositionOf } from "./start-position.js";

/** A valid position with its rights, before any rule has come into force. */
export interface Prepared {
  readonly setup: ResolvedSetup;
  readonly state: ChessState;
  readonly activations: readonly Activation[];
  readonly warnings: readonly Problem[];
  readonly wall?: string;
}

/** Said only where a rule makes it matter, so that other games from a FEN share their rulebook. */
function isPastFirstTurn(
  { fen, variant }: ResolvedSetup,
  start: Start,
  rules: readonly Rule[],
): boolean {
  const isFirst = start.fullmoves === 1 && start.turn === (variant.turn ?? "white");
  return fen !== undefined && !isFirst && rules.some((rule) => factsOf(rule).setsFirstTurn);
}

function bareState(
  setup: ResolvedSetup,
  { start, layout, rng }: StartPosition,
  collected: CollectedRules,
): ChessState {
  const board = new Array<Piece | null>(start.board.files * start.board.ranks).fill(null);
  for (const [index, { type, color, square, moved, promoted }] of start.pieces
    .toSorted((a, b) => a.square - b.square)
    .entries()) {
    board[square] = {
      id: index + 1,
      type,
      color,
      ...(moved && { moved }),
      ...(promoted && { promoted }),
    };
  }
  return {
    version: STATE_VERSION,
    book: {
      ...collected.book,
      layout,
      board: start.board,
      ...(isPastFirstTurn(setup, start, collected.book.rules) && { isPastFirstTurn: true }),
    },
    board,
    hands: start.hands,
    checks: { white: 0, black: 0 },
    turn: start.turn,
    enPassant: null,
    halfmoves: start.countLimit ? 0 : start.halfmoves,
    ...(start.countLimit && { count: { limit: start.countLimit, plies: start.halfmoves } }),
    fullmoves: start.fullmoves,
    ply: 0,
    turns: 1,
    pliesThisTurn: 0,
    nextPieceId: start.pieces.length + 1,
    extras: {
      ...firstSecrets(collected, rng),
      serial: 1,
      rules: [],
      grants: [],
      markers: [],
      memory: {},
      spent: {},
      fallen: [],
      lastMoves: [],
      suspended: null,
      ended: null,
    },
    seen: [],
  };
}

/** A FEN does not say what has moved: a pawn off its second rank has, and so has a king or rook that cannot castle. */
function inferMoved(pos: Position, start: Start): void {
  for (const { square, moved } of start.pieces) {
    const cell = pos.mem[square];
    const castler = typeOf(cell) === KING || typeOf(cell) === ROOK;
    const rank = pos.geometry.rankFor(sideOf(cell), square);
    const hasRight = (cell & CASTLING_BITS) !== 0 || claimsGate(pos, start, square);
    const couldGate = pos.rules.game.gating !== null && rank === 0;
    const hasMoved = pos.isPawn(cell) ? rank > 1 : (castler || couldGate) && !hasRight;
    if (moved === undefined && hasMoved) pos.write(square, cell | MOVED);
  }
}

function setChecks(pos: Position, { checks }: Start): void {
  const limit = pos.rules.checkLimit;
  if (checks === null || limit === null) return;
  for (const [index, count] of [checks.white, checks.black].entries()) {
    pos.write(
      checksSlot(SIDES[index]),
      checks.counts === "given" ? count : Math.max(0, limit - count),
    );
  }
}

/**
 * Validates the position under the passives that it will be played with, and shows it to `look`
 * under them. Throws a SetupError.
 */
export function prepare(setup: ResolvedSetup, look?: (pos: Position) => void): Prepared {
  const collected = collectRules(setup);
  const startPosition = startPositionOf(setup, collected);
  const bare = bareState(setup, startPosition, collected);
  const dear = isStored(setup) ? [] : costProblems(setup, bare);
  if (dear.length > 0) throw new SetupError(dear);
  const lasting = collected.activations.filter(
    ({ rule, plies }) => lengthOf(collected.book.rules[rule], plies) !== 0,
  );
  const rules = lasting.map(({ step: _, plies: __, ...origin }, index) => ({
    origin: { ...origin, instance: index + 1 },
    until: null,
  }));
  const open = rules.filter(({ origin }) => !(origin.rule in collected.secretRules));
  const warnings = [...startPosition.warnings];
  const state = withEngine(bare, (engine) =>
    engine.advance((pos, program) => {
      recompile(program, pos, { rules });
      const problems = royalProblems(pos, setup.fen === undefined ? "layout" : "fen");
      if (problems.length > 0) throw new SetupError(problems);
      // Rights show in a FEN, so a secret rule has no say in them. It can still bar the move.
      if (open.length < rules.length) recompile(program, pos, { rules: open });
      warnings.push(...grantRights(pos, startPosition.start, collected.book.chess960));
      inferMoved(pos, startPosition.start);
      if (open.length < rules.length) recompile(program, pos, { rules });
      setChecks(pos, startPosition.start);
      look?.(pos);
      recompile(program, pos, { rules: [] });
      return NO_HISTORY;
    }),
  );
  return { setup, state, activations: collected.activations, warnings, wall: startPosition.wall };
}

/** Brings a prepared position's rules into force, and starts the first turn. */
export function firstState(
  { setup, state: bare, activations, wall }: Prepared,
  trace?: Tracer,
): Applied {
  const events: ChessEvent[] = [];
  const state = withEngine(bare, (engine) =>
    engine.advance((pos, program) => {
      const stopped = startGame(program, pos, activations, events, trace);
      if (stopped && !isStored(setup)) {
        const placed =
          placedRules(setup)[activations.findLastIndex(({ rule }) => rule === stopped.origin.rule)];
        const { kind } = program.node(stopped.origin, stopped.node).definition;
        const why =
          "is where the rules run out of work as the game begins. Let it do less, or leave some rules out.";
        throw new SetupError([tooDear(placed, stopped.node, kind, why)]);
      }
      if (wall && pos.rules.game.wall)
        placeWall(pos, pos.rules.game.wall, pos.geometry.named(wall));
      return withPosition(program, pos, NO_HISTORY);
    }),
  );
  events.push(...withEngine(state, (engine) => engine.legalMoves().halts));
  return { state, events };
}

export function firstOutcome(prepared: Prepared): ChessOutcome {
  return withEngine(firstState(prepared).state, (engine) => engine.outcome());
}

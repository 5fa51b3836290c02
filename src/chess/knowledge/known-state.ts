import { audienceOfRule, mayKnow } from "../board/audience.js";
import { idOf, KIND_BITS, MAX_PIECE_ID, MOVED, sideFor, sideOf } from "../board/cell.js";
import { pieceOfCell } from "../board/piece-record.js";
import type { Position } from "../board/position.js";
import { asSeenBy, type Sight, veilOver } from "../board/sight.js";
import { factsOf } from "../rules/compiler/analysis.js";
import { type Program, programOf } from "../rules/compiler/program.js";
import { COLORS, type Color } from "../types/basics.js";
import type { ChessState, Piece } from "../types/state.js";
import { knownBook } from "./known-book.js";
import { knownExtras, type Viewpoint } from "./known-extras.js";

// The one place that decides what a player may know. It makes a state out of that alone, field by
// field, and all that the player is shown or offered is then worked out from that state.

/** A known state, and how its pieces answer to the true ones. That part must not be passed on. */
export interface Observation {
  readonly state: ChessState;
  readonly point: Viewpoint;
  /** By true id, each piece that is seen, as it is seen. */
  readonly pieces: ReadonlyMap<number, Piece>;
  /** The true ids of all pieces; of those that would not be seen on any square; and the types that some look like. */
  readonly present: ReadonlySet<number>;
  readonly invisible: ReadonlySet<number>;
  readonly disguises: ReadonlyMap<number, string>;
}

function unknownRules({ extras }: ChessState, viewer: Color | null): number[] {
  return Object.keys(extras.secrets?.rules ?? {})
    .map(Number)
    .filter((rule) => !mayKnow(viewer, audienceOfRule(extras, { rule })));
}

/** Whether the viewer knows of a rule that can put pieces out of sight. */
function knowsOfVeils({ book, extras }: ChessState, unknown: readonly number[]): boolean {
  const origins = [...extras.rules, ...extras.grants.map(({ scope }) => scope)].map(
    ({ origin }) => origin.rule,
  );
  return origins.some((rule) => !unknown.includes(rule) && factsOf(book.rules[rule]).veilsPieces);
}

/** Under a veil, a piece's rights and flags would tell its past. */
function pieceAsSeen(
  pos: Position,
  square: number,
  viewer: Color | null,
  isVeiled: boolean,
): Piece {
  const cell = pos.mem[square];
  if (!isVeiled) return pieceOfCell(pos.types, cell);
  const isOwn = viewer !== null && sideOf(cell) === sideFor(viewer);
  const atHome = pos.isPawn(cell) && pos.geometry.rankFor(sideOf(cell), square) === 1;
  const seen = isOwn ? cell : (cell & KIND_BITS) | (atHome ? 0 : MOVED);
  return pieceOfCell(pos.types, seen);
}

function knownHands(
  state: ChessState,
  viewer: Color | null,
  isVeiled: boolean,
): ChessState["hands"] {
  const [white, black] = COLORS.map((color) =>
    isVeiled && color !== viewer ? {} : state.hands[color],
  );
  return { white, black };
}

/** Under a veil a double step is known only through the capture that it allows. */
function knownEnPassant(
  state: ChessState,
  board: ChessState["board"],
  sight: Sight,
  viewer: Color | null,
): ChessState["enPassant"] {
  const { enPassant, turn } = state;
  if (!enPassant || board[enPassant.victim]?.type !== state.board[enPassant.victim]?.type)
    return null;
  if (sight.unseen.length === 0) return enPassant;
  const { files } = state.book.board;
  const { square, victim } = enPassant;
  const isTaker = (at: number): boolean =>
    board[at]?.color === viewer &&
    board[at].type === board[victim]?.type &&
    Math.floor(at / files) === Math.floor(victim / files);
  const mayTake =
    viewer === turn && !sight.unseen.includes(square) && [victim - 1, victim + 1].some(isTaker);
  return mayTake ? { square, victim } : null;
}

function observeThrough(
  program: Program,
  pos: Position,
  state: ChessState,
  viewer: Color | null,
  sight: Sight,
): Pick<Observation, "state" | "point" | "pieces"> {
  const { book, extras, turn } = state;
  const unknown = unknownRules(state, viewer);
  const isVeiled = sight.unseen.length > 0 || knowsOfVeils(state, unknown);
  // A rule that the viewer does not know may hide pieces too.
  const hidesIds = isVeiled || unknown.length > 0;
  const pieces = new Map<number, Piece>();
  const disguised = new Set<number>();
  const board = state.board.map((piece, square) => {
    if (!piece || pos.mem[square] === 0) return null;
    const seen = {
      ...pieceAsSeen(pos, square, viewer, isVeiled),
      ...(hidesIds && { id: square + 1 }),
    };
    pieces.set(idOf(pos.mem[square]), seen);
    if (seen.type !== piece.type) disguised.add(piece.id);
    return seen;
  });
  const isFallen = (id: number): boolean => extras.fallen.some(({ piece }) => piece.id === id);
  const idOfFallen = (id: number): number => (hidesIds ? MAX_PIECE_ID - id : id);
  const idFor = (id: number): number | undefined =>
    pieces.get(id)?.id ?? (!isVeiled && isFallen(id) ? idOfFallen(id) : undefined);
  const point = {
    program,
    extras,
    viewer,
    isVeiled,
    hidesIds,
    idFor,
    disguised,
    markers: pos.extras.markers,
  };
  const hands = knownHands(state, viewer, isVeiled);
  const origins = [
    ...extras.rules,
    ...extras.markers,
    ...extras.grants.map(({ scope }) => scope),
  ].map(({ origin }) => origin);
  const waiting = extras.suspended?.agenda.filter((step) => step.step === "activate") ?? [];
  const filters = [...origins, ...waiting].flatMap(({ rule, filter }) =>
    unknown.includes(rule) ? [] : (filter ?? []),
  );
  const types = [
    ...[...pieces.values()].map(({ type }) => type),
    ...COLORS.flatMap((color) => Object.keys(hands[color])),
  ];
  const known = knownBook(book, unknown, [...new Set(filters)].sort(), [...new Set(types)].sort());
  const { usesHands, readsLastMove, readsChecks } = programOf(known);
  const countsChecks = readsChecks || known.rules.some((rule) => factsOf(rule).limitsChecks);
  const cards = extras.secrets?.cards;
  return {
    point,
    pieces,
    state: {
      version: state.version,
      book: known,
      known: {
        by: viewer,
        unseen: sight.unseen,
        seesReach: sight.seesReach,
        secretRules: unknown
          .flatMap((rule) => extras.secrets?.rules[rule] ?? [])
          .sort()
          .reverse(),
        cardCounts: { white: cards?.white.length ?? 0, black: cards?.black.length ?? 0 },
      },
      board,
      hands: usesHands ? hands : { white: {}, black: {} },
      checks: countsChecks && !isVeiled ? state.checks : { white: 0, black: 0 },
      turn,
      enPassant: knownEnPassant(state, board, sight, viewer),
      // The count would tell of a pawn's move or a death that was not seen.
      halfmoves: 0,
      fullmoves: state.fullmoves,
      ply: state.ply,
      turns: state.turns,
      pliesThisTurn: state.pliesThisTurn,
      nextPieceId: Math.max(0, ...board.map((piece) => piece?.id ?? 0)) + 1,
      ...(!isVeiled &&
        state.count &&
        known.rules.some((rule) => factsOf(rule).counts) && { count: state.count }),
      extras: knownExtras(point, turn, readsLastMove),
      seen: [],
    },
  };
}

/** `pos` is the position of `state`, which has secrets. */
export function observe(
  program: Program,
  pos: Position,
  state: ChessState,
  viewer: Color | null,
): Observation {
  const present = new Set<number>();
  const invisible = new Set<number>();
  const disguises = new Map<number, string>();
  for (const [square, piece] of state.board.entries()) {
    if (!piece) continue;
    const veil = piece.color === viewer ? undefined : veilOver(pos, square);
    present.add(piece.id);
    if (veil?.as === null) invisible.add(piece.id);
    else if (veil && pos.types[veil.as].id !== piece.type)
      disguises.set(piece.id, pos.types[veil.as].id);
  }
  const seen = asSeenBy(pos, viewer, (sight) => observeThrough(program, pos, state, viewer, sight));
  return { ...seen, present, invisible, disguises };
}

import { kingLanding } from "./board/castling.js";
import { colorOf } from "./board/cell.js";
import {
  ACTION,
  actionOf,
  CASTLE,
  DROP,
  fromOf,
  kindOf,
  MoveList,
  moveTypeOf,
  PASS,
  toOf,
} from "./board/move-code.js";
import { NO_TYPE } from "./board/piece-types.js";
import type { Position } from "./board/position.js";
import { hasInsufficientMaterial } from "./material.js";
import { decodeAnswer, listPlays } from "./play.js";
import { isRepeated } from "./repetition.js";
import type { Program } from "./rules/program.js";
import { type Table, tableFor } from "./table.js";
import type { ChessOutcome, Move } from "./types/moves.js";
import type { ChessState } from "./types/state.js";
import { drawByCount, drawn, endingByRule, endingWithoutMoves } from "./verdict.js";

/** The one list of a state's legal moves, with their codes, and its outcome. */
export interface Listing {
  readonly plays: readonly number[];
  readonly moves: readonly Move[];
  readonly outcome: ChessOutcome;
}

const PLAYING: ChessOutcome = Object.freeze({ kind: "playing" });
const scratch = new MoveList();

/** Where a castling move is said to go: the king's landing square, unless that could mean another move. */
function castlingTarget(
  { book, geometry }: Program,
  play: number,
  plays: readonly number[],
): number {
  const [king, rook] = [fromOf(play), toOf(play)];
  const landing = kingLanding(geometry, king, rook);
  const fromHome =
    geometry.fileOf(king) === geometry.files >> 1 &&
    [0, geometry.files - 1].includes(geometry.fileOf(rook));
  const clashes = plays.some(
    (other) =>
      other !== play && kindOf(other) < DROP && fromOf(other) === king && toOf(other) === landing,
  );
  return book.chess960 || !fromHome || Math.abs(landing - king) < 2 || clashes ? rook : landing;
}

function boardMove({ geometry, types, turn }: Position, play: number, target: number): Move {
  const player = colorOf(turn);
  const to = geometry.names[target];
  const type = moveTypeOf(play);
  if (kindOf(play) === DROP) return { type: "drop", player, piece: types[type].id, to };
  const from = geometry.names[fromOf(play)];
  if (type === NO_TYPE) return { type: "move", player, from, to };
  return { type: "move", player, from, to, promotion: types[type].id };
}

function publicMove(table: Table, play: number, plays: readonly number[]): Move {
  const { pos, program } = table;
  const { suspended } = pos.extras;
  if (suspended) {
    const { player, option } = decodeAnswer(suspended.choice, play);
    return { type: "choose", player, choiceId: suspended.choice.id, value: option.text };
  }
  const kind = kindOf(play);
  if (kind === PASS) return { type: "pass", player: colorOf(pos.turn) };
  if (kind === ACTION)
    return {
      type: "action",
      player: colorOf(pos.turn),
      actionId: pos.laws.actions[actionOf(play)].id,
    };
  if (kind === CASTLE) return boardMove(pos, play, castlingTarget(program, play, plays));
  if (moveTypeOf(play) !== NO_TYPE) return boardMove(pos, play, toOf(play));
  const { size } = pos.geometry;
  const slot = ((pos.turn - 1) * size + fromOf(play)) * size + toOf(play);
  table.moves[slot] ??= Object.freeze(boardMove(pos, play, toOf(play)));
  return table.moves[slot];
}

function outcomeOf({ program, pos }: Table, state: ChessState, hasPlays: boolean): ChessOutcome {
  if (pos.extras.suspended) return PLAYING;
  if (!hasPlays) return endingByRule(pos) ?? endingWithoutMoves(pos);
  if (!program.book.automaticDraws) return PLAYING;
  if (hasInsufficientMaterial(program, pos)) return drawn("chess.draw.insufficient-material");
  if (isRepeated(state.seen)) return drawn("chess.draw.threefold-repetition");
  return drawByCount(program, pos) ?? PLAYING;
}

// The last few listings. A WeakMap would remember more, but costs a tenth of a move in collection.
const RECENT = 8;
const recentStates = new Array<ChessState | null>(RECENT).fill(null);
const recentListings: Listing[] = [];
let oldest = 0;

/** Makes a listing the latest again. It is for whoever runs more games at once than are remembered. */
export function remember(state: ChessState, listing: Listing): Listing {
  recentStates[oldest] = state;
  recentListings[oldest] = listing;
  oldest = (oldest + 1) % RECENT;
  return listing;
}

function newListing(state: ChessState): Listing {
  const table = tableFor(state);
  return table.inspect(state, (pos): Listing => {
    listPlays(pos, scratch);
    const found = scratch.toArray();
    const outcome = outcomeOf(table, state, found.length > 0);
    const plays = outcome === PLAYING ? found : [];
    return { plays, moves: plays.map((play) => publicMove(table, play, plays)), outcome };
  });
}

export function listingOf(state: ChessState): Listing {
  const index = recentStates.indexOf(state);
  if (index >= 0) return recentListings[index];
  return remember(state, newListing(state));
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
export function playOf(state: ChessState, move: Move): number {
  const { plays, moves, outcome } = listingOf(state);
  let index = moves.indexOf(move);
  if (index < 0 && typeof move === "object" && move !== null) {
    index = moves.findIndex((listed) =>
      MOVE_FIELDS.every((field) => Reflect.get(listed, field) === Reflect.get(move, field)),
    );
  }
  if (index >= 0) return plays[index];
  const why = outcome.kind === "playing" ? "it is not among the listed moves" : "the game is over";
  throw new RangeError(`Cannot play ${JSON.stringify(move, MOVE_FIELDS)?.slice(0, 200)}: ${why}.`);
}

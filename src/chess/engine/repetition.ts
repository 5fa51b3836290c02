import { canonicalJson } from "../../kit/json.js";
import { hashSeed, mix32 } from "../../kit/rng.js";
import { castlingKing } from "../board/castling.js";
import {
  BLACK,
  CASTLING_ROOK,
  KIND_BITS,
  MOVED,
  PROMOTED,
  SIDES,
  typeOf,
  WHITE,
  withType,
} from "../board/cell.js";
import { isNamedPasser, writtenEnPassant } from "../board/en-passant.js";
import { NO_SQUARE } from "../board/geometry.js";
import { firstSquare, SETS } from "../board/occupancy.js";
import {
  checksSlot,
  handSlot,
  PLIES_THIS_TURN,
  PLY,
  type Position,
  TURNS,
} from "../board/position.js";
import { openGates } from "../board/third-square.js";
import type { Program } from "../rules/compiler/program.js";
import { isPiece, scalars } from "../rules/language/values.js";
import { ROLLED } from "../rules/primitives/roll.js";
import type { Expiry, Marker, Value, Values } from "../types/state.js";

function keyOf(text: string): number {
  return mix32(hashSeed(text));
}

/** Times are counted from now. */
function timeLeft({ mem }: Position, until: Expiry | null): Expiry | null {
  return typeof until === "number" ? until - mem[PLY] : until;
}

/** Pieces are named by their squares. */
function placed(pos: Position, value: Value): string {
  return canonicalJson(
    scalars(value).map((item) => (isPiece(item) ? pos.squareOf(item.piece) : item)),
  );
}

function allPlaced(pos: Position, values: Values | undefined): string {
  if (!values) return "";
  return Object.keys(values)
    .filter((name) => name !== ROLLED)
    .sort()
    .map((name) => name + placed(pos, values[name]))
    .join();
}

const lastingMarkerKeys = new WeakMap<Marker, number>();

function markerKey(pos: Position, marker: Marker): number {
  const { kind, square, until, owner, origin } = marker;
  const known = lastingMarkerKeys.get(marker);
  if (known !== undefined) return known;
  const key = keyOf(`m${kind}${square} ${timeLeft(pos, until)} ${owner} ${origin.rule}`) | 0;
  if (typeof until !== "number") lastingMarkerKeys.set(marker, key);
  return key;
}

/** The rules' share of the position. It is a sum, so the order in which things came about does not matter. */
function rulesKey(pos: Position): number {
  const { rules, grants, markers, memory, spent } = pos.extras;
  const lastMoves = pos.rules.game.repetition.byPlacement ? [] : pos.extras.lastMoves;
  const isBare =
    grants.length + markers.length + lastMoves.length === 0 &&
    rules.every(({ until }) => until === null) &&
    Object.keys(memory).length + Object.keys(spent).length === 0;
  if (isBare) return rules.length;
  let sum = 0;
  for (const { origin, until } of rules) {
    const remembered = allPlaced(pos, memory[origin.instance]);
    sum += keyOf(`r${origin.rule} ${origin.chooser} ${timeLeft(pos, until)} ${remembered}`);
  }
  for (const marker of markers) sum += markerKey(pos, marker);
  for (const { node, scope, target, value, until } of grants) {
    const holder = typeof target === "number" ? pos.squareOf(target) : target;
    const what = `${placed(pos, value)} ${timeLeft(pos, until)} ${allPlaced(pos, scope.vars)}`;
    sum += keyOf(`g${scope.origin.rule} ${node} ${holder} ${what}`);
  }
  for (const id in spent) sum += keyOf(`s${pos.squareOf(Number(id))}${canonicalJson(spent[id])}`);
  for (const { player, from, to, isCapture } of lastMoves)
    sum += keyOf(`l${player} ${from} ${to} ${isCapture}`);
  return sum | 0;
}

/** The same in whichever order the pawns stepped. */
function passedKey(pos: Position): number {
  const rights = writtenEnPassant(pos);
  if (rights.length > 0 && pos.rules.game.enPassant.length > 0) {
    // The programs that have such rules tell the squares by their files, so two on one file cancel.
    const named = isNamedPasser(pos, rights[0].victim) ? [rights[0].victim] : [];
    const squares = [...rights.map(({ square }) => square), ...named];
    return (
      squares.reduce((files, square) => files ^ (1 << pos.geometry.fileOf(square)), 0) || NO_SQUARE
    );
  }
  if (rights.length <= 1) return rights[0]?.square ?? NO_SQUARE;
  return rights.reduce((sum, { square }) => (sum + mixLow(0, square + 1)) | 0, 0);
}

const alikeTypes = new WeakMap<Position["types"], readonly number[]>();

/** The cell with the first of the types that have its letter and its moves, as gold is for a tokin. */
function asPlaced({ types }: Position, cell: number): number {
  const known =
    alikeTypes.get(types) ??
    types.map(({ letter, betza }) =>
      types.findIndex((one) => one.letter === letter && one.betza === betza),
    );
  alikeTypes.set(types, known);
  return (withType(cell, known[typeOf(cell)]) & KIND_BITS) | (cell & CASTLING_ROOK);
}

/** A 53-bit key of everything that affects play, except the generator. */
export function positionKey(program: Program, pos: Position, ofRules = rulesKey(pos)): number {
  const { mem, sets } = pos;
  const passed = passedKey(pos);
  const { byPlacement } = pos.rules.game.repetition;
  const bits = KIND_BITS | (program.readsHasMoved ? MOVED : 0) | (program.usesHands ? PROMOTED : 0);
  const castling =
    (castlingKing(pos, WHITE) === NO_SQUARE ? 0 : WHITE) |
    (castlingKing(pos, BLACK) === NO_SQUARE ? 0 : BLACK);
  // Two hashes run side by side over the same words, each in a local so that nothing is shared.
  let low = 0x811c9dc5 | 0;
  let high = 0x1b873593;
  for (let at = 0; at < pos.setsLength; at += SETS) {
    for (let left = sets[at + WHITE] | sets[at + BLACK]; left !== 0; left &= left - 1) {
      const square = firstSquare(at, left);
      const cell = byPlacement ? asPlaced(pos, mem[square]) : mem[square];
      const word = (cell & (cell & castling ? bits | CASTLING_ROOK : bits)) | (square << 16);
      low = mixLow(low, word);
      high = mixHigh(high, word);
    }
  }
  for (const side of SIDES) {
    low = mixLow(low, mem[checksSlot(side)]);
    high = mixHigh(high, mem[checksSlot(side)]);
    for (const gate of program.gates ? openGates(pos, side, program.capturesToHand) : []) {
      low = mixLow(low, gate + 1);
      high = mixHigh(high, gate + 1);
    }
    for (let type = 0; program.usesHands && type < pos.types.length; type++) {
      low = mixLow(low, mem[handSlot(side, type)]);
      high = mixHigh(high, mem[handSlot(side, type)]);
    }
  }
  const turn = pos.turn | (mem[PLIES_THIS_TURN] << 2);
  const phase = program.book.draft ? mem[TURNS] % program.book.draft.every : 0;
  low = mixLow(mixLow(mixLow(mixLow(low, turn), passed), phase), ofRules);
  high = mixHigh(mixHigh(mixHigh(mixHigh(high, turn), passed), phase), ofRules);
  return (high >>> 11) * 0x1_0000_0000 + (low >>> 0);
}

function mixLow(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function mixHigh(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x85ebca6b);
  return product ^ (product >>> 13);
}

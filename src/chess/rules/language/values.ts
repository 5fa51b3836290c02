import { colorOf, idOf } from "../../board/cell.js";
import { NO_SQUARE } from "../../board/geometry.js";
import { cellOfPiece } from "../../board/piece-record.js";
import { NO_TYPE, typeIndex } from "../../board/piece-types.js";
import type { Position } from "../../board/position.js";
import type { Color } from "../../types/basics.js";
import type { Fallen, Marker, MarkerValue, PieceValue, Scalar, Value } from "../../types/state.js";

// How one kind of value serves where another is wanted. What cannot serve is dropped.

const LARGEST = 1_000_000_000;

export function scalars(value: Value): readonly Scalar[] {
  if (value === null) return [];
  return Array.isArray(value) ? value : [value as Scalar];
}

export function firstOf(value: Value): Scalar | null {
  return Array.isArray(value) ? (value[0] ?? null) : (value as Scalar | null);
}

/** Applies `change` to a value, or to each item of a list. */
export function mapValue(value: Value, change: (item: Scalar) => Value): Value {
  if (value === null) return null;
  if (!Array.isArray(value)) return change(value as Scalar);
  return scalars(value).flatMap((item) => scalars(change(item)));
}

/** Rules count in whole numbers of bounded size, which JSON holds exactly. */
export function tidy(number: number): number | null {
  if (Number.isNaN(number)) return null;
  return Math.max(-LARGEST, Math.min(LARGEST, Math.floor(number))) + 0;
}

export function isPiece(item: Scalar | null): item is PieceValue {
  return typeof item === "object" && item !== null && "piece" in item;
}

export function isMarker(item: Scalar | null): item is MarkerValue {
  return typeof item === "object" && item !== null && "marker" in item;
}

export function pieceValue(cell: number): PieceValue {
  return { piece: idOf(cell) };
}

export function squareValue(square: number): Value {
  return square === NO_SQUARE ? null : { square };
}

export function markerValue(marker: Marker): MarkerValue {
  return { marker: marker.id, kind: marker.kind, at: marker.square, owner: marker.owner };
}

export function fallenPiece(pos: Position, id: number): Fallen | undefined {
  return pos.extras.fallen.find((fallen) => fallen.piece.id === id);
}

/** A dead piece is still on the square where it fell. */
export function toSquare(pos: Position, item: Scalar | null): number {
  if (typeof item === "number") return pos.geometry.has(item) ? item : NO_SQUARE;
  if (typeof item !== "object" || item === null) return NO_SQUARE;
  if ("square" in item) return item.square;
  if ("marker" in item) return item.at;
  if (!("piece" in item)) return NO_SQUARE;
  const square = pos.squareOf(item.piece);
  return square === NO_SQUARE ? (fallenPiece(pos, item.piece)?.square ?? NO_SQUARE) : square;
}

export function toSquares(pos: Position, value: Value): number[] {
  const squares = scalars(value).map((item) => toSquare(pos, item));
  return squares.includes(NO_SQUARE) ? squares.filter((square) => square !== NO_SQUARE) : squares;
}

/** The cell of a piece, living or dead, or of whatever stands on a square; 0 for none. */
export function toCell(pos: Position, item: Scalar | null): number {
  const square = isPiece(item) ? pos.squareOf(item.piece) : toSquare(pos, item);
  if (square !== NO_SQUARE) return pos.mem[square];
  const fallen = isPiece(item) ? fallenPiece(pos, item.piece) : undefined;
  return fallen ? cellOfPiece(pos.types, fallen.piece) : 0;
}

export function toPieceIds(pos: Position, value: Value): number[] {
  const cells = scalars(value).map((item) => toCell(pos, item));
  return cells.filter((cell) => cell !== 0).map(idOf);
}

export function toColor(pos: Position, item: Scalar | null): Color | null {
  if (item === "white" || item === "black") return item;
  const cell = isPiece(item) ? toCell(pos, item) : 0;
  return cell === 0 ? null : colorOf(cell);
}

export function toColors(pos: Position, value: Value): Color[] {
  if (value === "white" || value === "black") return [value];
  return scalars(value)
    .map((item) => toColor(pos, item))
    .filter((color) => color !== null);
}

/** A square counts as its index. */
export function toNumber(pos: Position, value: Value): number | null {
  const item = firstOf(value);
  if (typeof item === "number") return item;
  const square = toSquare(pos, item);
  return square === NO_SQUARE ? null : square;
}

export function toNumbers(value: Value): number[] {
  return scalars(value).filter((item) => typeof item === "number");
}

export function toTypes(pos: Position, value: Value): number[] {
  return scalars(value)
    .map((item) => typeIndex(pos.types, item))
    .filter((type) => type !== NO_TYPE);
}

export function areSame(pos: Position, a: Scalar, b: Scalar): boolean {
  if (isPiece(a) && isPiece(b)) return a.piece === b.piece;
  if (isMarker(a) && isMarker(b)) return a.marker === b.marker;
  if (typeof a !== "object" && typeof b !== "object") return a === b;
  const square = toSquare(pos, a);
  return square !== NO_SQUARE && square === toSquare(pos, b);
}

/** False for a piece that has died or a marker that has been removed. */
export function isPresent(pos: Position, item: Scalar): boolean {
  if (isPiece(item)) return pos.squareOf(item.piece) !== NO_SQUARE;
  return !isMarker(item) || pos.extras.markers.some((marker) => marker.id === item.marker);
}

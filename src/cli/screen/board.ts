import type { ChessView, MarkerKind, PieceType, PieceView } from "../../chess/index.js";

export const MARKER_SYMBOLS: Readonly<Record<MarkerKind, string>> = {
  "portal-end": "@",
  "frozen-square": "~",
  mine: "*",
  pit: "o",
  "death-square": "x",
  tornado: "%",
  treasure: "$",
  blocked: "#",
};

/** Solid figures for both sides, told apart by colour: the hollow ones vanish on a light square. */
const FIGURES = new Map(
  Object.entries({ king: "♚", queen: "♛", rook: "♜", bishop: "♝", knight: "♞", pawn: "♟\uFE0E" }),
);

/** Of the terminal's 256 colours. */
const COLORS = { light: 180, dark: 137, lit: 143, check: 167, white: 231, black: 16, marker: 88 };

export interface BoardStyle {
  readonly color: boolean;
  /** Black at the bottom. */
  readonly flipped?: boolean;
  /** Squares to point out: the last move, or the options of a choice. */
  readonly lit?: readonly string[];
}

function paint(text: string, foreground: number, background: number): string {
  return `\x1b[1;38;5;${foreground};48;5;${background}m${text}\x1b[0m`;
}

/** Three characters a square: a piece in the middle, and a marker's symbol after it. */
export function drawBoard(
  position: ChessView,
  types: readonly PieceType[],
  style: BoardStyle,
): string {
  const { files, ranks, holes } = position.board;
  const letterOf = ({ type, color }: PieceView): string => {
    const letter = types.find(({ id }) => id === type)?.letter ?? "?";
    return color === "white" ? letter : letter.toLowerCase();
  };

  function cell(file: number, rank: number): string {
    const square = `${String.fromCharCode(97 + file)}${rank + 1}`;
    if (holes.includes(square)) return "   ";
    const piece = position.pieces.find((one) => one.square === square);
    const marker = position.markers.find((one) => one.square === square);
    const symbol = marker ? MARKER_SYMBOLS[marker.kind] : " ";
    if (!style.color) return piece ? ` ${letterOf(piece)}${symbol}` : ` ${marker ? symbol : "."} `;
    let ground = (file + rank) % 2 === 0 ? COLORS.dark : COLORS.light;
    if (style.lit?.includes(square)) ground = COLORS.lit;
    if (position.check.includes(square)) ground = COLORS.check;
    if (!piece) return paint(` ${symbol} `, COLORS.marker, ground);
    const figure = FIGURES.get(piece.type) ?? letterOf(piece);
    return paint(` ${figure}`, COLORS[piece.color], ground) + paint(symbol, COLORS.marker, ground);
  }

  const inOrder = (count: number, isReversed: boolean): number[] =>
    Array.from({ length: count }, (_, at) => (isReversed ? count - 1 - at : at));
  const columns = inOrder(files, style.flipped === true);
  const rows = inOrder(ranks, style.flipped !== true).map(
    (rank) => `${String(rank + 1).padStart(3)} ${columns.map((file) => cell(file, rank)).join("")}`,
  );
  const letters = `    ${columns.map((file) => ` ${String.fromCharCode(97 + file)} `).join("")}`;
  return [...rows, letters].map((line) => line.trimEnd()).join("\n");
}

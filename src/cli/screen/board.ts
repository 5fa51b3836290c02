import { USUAL_TYPES } from "../../chess/board/piece-types.js";
import type {
  ChessView,
  Color,
  Look,
  MarkerKind,
  PieceType,
  PieceView,
  Tint,
} from "../../chess/index.js";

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
const COLORS = { light: 180, dark: 137, lit: 143, check: 167, marker: 88, line: 94, unseen: 240 };
const TINTS: Readonly<Record<Tint, number>> = {
  white: 231,
  black: 16,
  red: 124,
  blue: 19,
  green: 22,
  gold: 226,
  pink: 161,
};

export const UNSEEN_SYMBOL = "?";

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

/** As in a move, but the promoted side of a pair is `+` and its other side's letter. */
function writtenAs(type: PieceType, types: readonly PieceType[]): string {
  const plain = types.find(({ id }) => id === type.promotedFrom);
  return plain ? `+${plain.letter}` : (type.otherLetter ?? type.letter);
}

function isUsual({ id, name }: PieceType): boolean {
  return USUAL_TYPES.some((usual) => usual.id === id && usual.name === name);
}

/** What the letters on the board stand for, where that is not what they are in chess. */
export function keyLines({ pieces }: ChessView, types: readonly PieceType[]): string[] {
  const shown = types.filter(
    (type) => !isUsual(type) && pieces.some((piece) => piece.type === type.id),
  );
  const entries = shown.map((type) => `${writtenAs(type, types)} ${type.name.toLowerCase()}`);
  return entries.length > 0 ? [entries.join(", ")] : [];
}

/** An empty square or point. One on a palace's diagonal shows which way that runs. */
function groundAt(look: Look | undefined, file: number, rank: number): string {
  const corners = (look?.crosses ?? []).map((name) => [
    name.charCodeAt(0) - 97,
    Number(name.slice(1)) - 1,
  ]);
  for (let at = 0; at + 1 < corners.length; at += 2) {
    const [across, up] = [0, 1].map((axis) => [corners[at][axis], corners[at + 1][axis]]);
    const [x, y] = [file - Math.min(...across), rank - Math.min(...up)];
    const [width, height] = [across, up].map(([one, other]) => Math.abs(one - other));
    if (x < 0 || x > width || y < 0 || y > height) continue;
    const [rises, falls] = [x * height === y * width, (width - x) * height === y * width];
    if (rises || falls) return rises && falls ? "+" : rises ? "/" : "\\";
  }
  return look?.board === "points" ? "+" : ".";
}

/** Three characters a square: a piece in the middle, and a marker's symbol after it. */
export function drawBoard(
  position: ChessView,
  types: readonly PieceType[],
  style: BoardStyle,
): string {
  const { files, ranks, holes, look } = position.board;
  const isCheckered = (look?.board ?? "checkered") === "checkered";
  const inkOf = (color: Color): number => TINTS[look?.[`${color}Tint`] ?? color];

  /** Two characters wide. */
  function face(piece: PieceView): string {
    const type = types.find(({ id }) => id === piece.type);
    const figure = style.color && type && !look?.tiles && isUsual(type) && FIGURES.get(type.id);
    if (figure) return ` ${figure}`;
    const letter = (type ? writtenAs(type, types) : "?").padStart(2);
    return piece.color === "white" ? letter : letter.toLowerCase();
  }

  function cell(file: number, rank: number): string {
    const square = `${String.fromCharCode(97 + file)}${rank + 1}`;
    if (holes.includes(square)) return "   ";
    const piece = position.pieces.find((one) => one.square === square);
    const marker = position.markers.find((one) => one.square === square);
    const symbol = marker ? MARKER_SYMBOLS[marker.kind] : " ";
    if (position.unseen?.includes(square)) {
      const text = ` ${UNSEEN_SYMBOL}${symbol}`;
      return style.color ? paint(text, TINTS.black, COLORS.unseen) : text;
    }
    const empty = groundAt(look, file, rank);
    if (!style.color) return piece ? face(piece) + symbol : ` ${marker ? symbol : empty} `;
    let ground = isCheckered && (file + rank) % 2 === 0 ? COLORS.dark : COLORS.light;
    if (style.lit?.includes(square)) ground = COLORS.lit;
    if (position.check.includes(square)) ground = COLORS.check;
    if (piece)
      return paint(face(piece), inkOf(piece.color), ground) + paint(symbol, COLORS.marker, ground);
    if (marker || (isCheckered && empty === "."))
      return paint(` ${symbol} `, COLORS.marker, ground);
    return paint(` ${empty} `, COLORS.line, ground);
  }

  const inOrder = (count: number, isReversed: boolean): number[] =>
    Array.from({ length: count }, (_, at) => (isReversed ? count - 1 - at : at));
  const columns = inOrder(files, style.flipped === true);
  const rows = inOrder(ranks, style.flipped !== true).map(
    (rank) => `${String(rank + 1).padStart(3)} ${columns.map((file) => cell(file, rank)).join("")}`,
  );
  if (look?.river !== undefined && look.river < ranks) {
    const water = ` ${"~".repeat(3 * files - 2)} `;
    const river = `    ${style.color ? paint(water, TINTS.blue, COLORS.light) : water}`;
    rows.splice(style.flipped ? look.river : ranks - look.river, 0, river);
  }
  const letters = `    ${columns.map((file) => ` ${String.fromCharCode(97 + file)} `).join("")}`;
  return [...rows, letters].map((line) => line.trimEnd()).join("\n");
}

import { NARROWEST_FOR_CASTLING } from "../board/castling.js";
import { FILE_LETTERS } from "../board/geometry.js";
import { fenLetterOf, USUAL_TYPES } from "../board/piece-types.js";
import { readFen } from "../notation/read-fen.js";
import { COLORS, type Color, type PieceType, type Problem } from "../types/basics.js";
import type { Layout, LayoutPiece } from "../types/setup.js";
import type { Start } from "../types/start.js";
import { USUAL_BOARD } from "./layout-start.js";
import { shippedPieceTypes } from "./shipped-piece-types.js";

// Layouts to FEN and back, for an editor: neither way needs the position to be playable.

/** What a FEN says beyond a layout's board, pieces and side to move. */
export interface FenFields
  extends Pick<Start, "enPassant" | "hands" | "checks" | "halfmoves" | "fullmoves"> {
  /** The castling field's letters; empty for none. */
  readonly castling: string;
  /** The squares of the pieces marked `~`, which turn back into pawns when captured for a hand. */
  readonly promoted: readonly string[];
}

export type LayoutReading =
  | ({ readonly ok: true; readonly layout: Layout } & FenFields)
  | { readonly ok: false; readonly problems: readonly Problem[] };

export interface LayoutFenOptions extends Partial<FenFields> {
  /** Instead of the layout's own. */
  readonly turn?: Color;
  /** The types of the game; the usual and the shipped fairy ones when absent. */
  readonly pieceTypes?: readonly PieceType[];
}

const KNOWN_TYPES: readonly PieceType[] = [...USUAL_TYPES, ...shippedPieceTypes];

function cased(letter: string, color: Color): string {
  return color === "white" ? letter.toUpperCase() : letter.toLowerCase();
}

function nameOf(square: LayoutPiece["square"], files: number): string {
  if (typeof square === "string") return square;
  return `${FILE_LETTERS[square % files]}${Math.floor(square / files) + 1}`;
}

function bySquare({ board = USUAL_BOARD, pieces }: Layout): Map<string, LayoutPiece> {
  return new Map(pieces.map((piece) => [nameOf(piece.square, board.files), piece]));
}

interface HomeRight {
  /** As X-FEN and as Shredder-FEN write it. */
  readonly letters: readonly [string, string];
  readonly rook: LayoutPiece;
}

/** The rights of each king and rook that stand unmoved at home. The king is whatever is written K. */
function homeRights(layout: Layout, types: readonly PieceType[]): HomeRight[] {
  const { files, ranks } = layout.board ?? USUAL_BOARD;
  if (files < NARROWEST_FOR_CASTLING) return [];
  const pieces = bySquare(layout);
  const kingType = types.find(({ letter }) => letter === "K")?.id;
  return COLORS.flatMap((color) => {
    const unmoved = (type: string | undefined, file: number): LayoutPiece | undefined => {
      const piece = pieces.get(`${FILE_LETTERS[file]}${color === "white" ? 1 : ranks}`);
      return piece?.color === color && piece.type === type && !piece.hasMoved ? piece : undefined;
    };
    if (!unmoved(kingType, files >> 1)) return [];
    return [files - 1, 0].flatMap((file): HomeRight[] => {
      const rook = unmoved("rook", file);
      const wing = cased(file === 0 ? "q" : "k", color);
      return rook ? [{ letters: [wing, cased(FILE_LETTERS[file], color)], rook }] : [];
    });
  });
}

function lettersOf(rights: readonly HomeRight[]): string {
  return rights.map(({ letters }) => letters[0]).join("");
}

/**
 * Reads a FEN as people paste it. Never throws. A rook at home that the FEN gives no right to
 * castle is marked as moved, so that the layout alone does not gain one. With `hasDrops`, a
 * ninth rank of letters is the hands.
 */
export function layoutFromFen(
  text: string,
  pieceTypes: readonly PieceType[] = KNOWN_TYPES,
  hasDrops = false,
): LayoutReading {
  const read = readFen(text, pieceTypes, hasDrops);
  if (!read.ok) return read;
  const { board, pieces, turn, castling: given, ...fields } = read.start;
  const isUsualBoard = board.files === 8 && board.ranks === 8 && !board.holes;
  const unmarked: Layout = {
    version: 1,
    id: "custom",
    name: "Custom position",
    source: "custom",
    ...(!isUsualBoard && { board }),
    pieces: pieces.map(({ type, color, square }) => ({
      type,
      color,
      square: nameOf(square, board.files),
    })),
    turn,
  };
  const rights = homeRights(unmarked, pieceTypes);
  const castling = given ?? lettersOf(rights);
  const moved = rights
    .filter(({ letters }) => !letters.some((letter) => castling.includes(letter)))
    .map(({ rook }) => rook);
  const marked = unmarked.pieces.map((piece) =>
    moved.includes(piece) ? { ...piece, hasMoved: true } : piece,
  );
  const promoted = pieces.flatMap((piece) =>
    piece.promoted ? [nameOf(piece.square, board.files)] : [],
  );
  return { ok: true, layout: { ...unmarked, pieces: marked }, castling, promoted, ...fields };
}

/**
 * Castling is by default wherever king and rook stand unmoved at home. A piece off the board or in
 * a hole is left out, and one of an unknown type is written `?`.
 */
export function layoutToFen(layout: Layout, options: LayoutFenOptions = {}): string {
  const { pieceTypes = KNOWN_TYPES, turn = layout.turn ?? "white", hands, checks } = options;
  const { files, ranks, holes = [] } = layout.board ?? USUAL_BOARD;
  const pieces = bySquare(layout);
  const letterOf = (type: string, color: Color): string =>
    cased(fenLetterOf(pieceTypes, type), color);
  const spot = (square: string): string => {
    const piece = pieces.get(square);
    if (holes.includes(square)) return "*";
    if (!piece) return ".";
    return letterOf(piece.type, piece.color) + (options.promoted?.includes(square) ? "~" : "");
  };
  const rows = Array.from({ length: ranks }, (_, fromTop) =>
    Array.from({ length: files }, (__, file) => spot(`${FILE_LETTERS[file]}${ranks - fromTop}`))
      .join("")
      .replace(/\.+/g, (gap) => `${gap.length}`),
  );
  const held = COLORS.flatMap((color) =>
    Object.entries(hands?.[color] ?? {}).map(([type, count]) =>
      letterOf(type, color).repeat(count),
    ),
  ).join("");
  return [
    rows.join("/") + (held && `[${held}]`),
    turn.charAt(0),
    (options.castling ?? lettersOf(homeRights(layout, pieceTypes))) || "-",
    options.enPassant ?? "-",
    ...(checks?.counts === "left" ? [`${checks.white}+${checks.black}`] : []),
    options.halfmoves ?? 0,
    options.fullmoves ?? 1,
    ...(checks?.counts === "given" ? [`+${checks.white}+${checks.black}`] : []),
  ].join(" ");
}

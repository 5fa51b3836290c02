import {
  type Layout,
  type Move,
  otherColor,
  resolveSetup,
  type Setup,
  type SquareName,
} from "../../../chess/index.js";
import { SQUARE_NAME } from "../../../chess/rules/authoring.js";

// The same game with the colours swapped and the board turned over. The rules stay as they are.

const USUAL_SIDE = 8;

export function mirroredSquare(square: SquareName, ranks: number): SquareName {
  return `${square[0]}${ranks + 1 - Number(square.slice(1))}`;
}

function swappedCase(text: string): string {
  return text.replace(/[a-z]/gi, (letter) =>
    letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase(),
  );
}

function mirroredFen(fen: string): string {
  const [placement, turn = "w", castling, enPassant, ...counts] = fen.trim().split(/\s+/);
  const [board, hands] = placement.split(/(?=\[)/);
  const rows = board.split("/");
  const rights = swappedCase(castling ?? "");
  return [
    swappedCase(rows.toReversed().join("/") + (hands ?? "")),
    turn === "w" ? "b" : "w",
    rights.replace(/[a-z]/g, "") + rights.replace(/[^a-z]/g, ""),
    SQUARE_NAME.test(enPassant ?? "") ? mirroredSquare(enPassant, rows.length) : enPassant,
    ...counts.map((count) => count.replace(/(\d+)\+(\d+)/, "$2+$1")),
  ]
    .filter(Boolean)
    .join(" ");
}

function mirroredLayout(layout: Layout, turn = layout.turn ?? "white"): Layout {
  const { files = USUAL_SIDE, ranks = USUAL_SIDE, holes } = layout.board ?? {};
  const turned = (square: SquareName | number): SquareName | number =>
    typeof square === "string"
      ? mirroredSquare(square, ranks)
      : (ranks - 1 - Math.floor(square / files)) * files + (square % files);
  return {
    ...layout,
    turn: otherColor(turn),
    ...(holes && {
      board: {
        ...layout.board,
        files,
        ranks,
        holes: holes.map((hole) => mirroredSquare(hole, ranks)),
      },
    }),
    pieces: layout.pieces.map((piece) => ({
      ...piece,
      color: otherColor(piece.color),
      square: turned(piece.square),
    })),
  };
}

export function mirroredSetup(setup: Setup): Setup {
  const { fen, layout, variant: given, ...rest } = resolveSetup(setup);
  const { turn, ...variant } = given;
  const start = fen ?? layout ?? variant.fen ?? variant.layout;
  if (typeof start === "string") return { ...rest, variant, fen: mirroredFen(start) };
  return { ...rest, variant, ...(start && { layout: mirroredLayout(start, turn) }) };
}

/** `isRank` is for an answer that names a rank by its number. */
export function mirroredMove(move: Move, ranks: number, isRank: boolean): Move {
  const player = otherColor(move.player);
  const turned = (square: SquareName): SquareName => mirroredSquare(square, ranks);
  const wall = "wall" in move && move.wall !== undefined && { wall: turned(move.wall) };
  if (move.type === "move")
    return { ...move, ...wall, player, from: turned(move.from), to: turned(move.to) };
  if (move.type === "drop") return { ...move, ...wall, player, to: turned(move.to) };
  if (move.type !== "choose") return { ...move, player };
  const rank = Number(move.value);
  if (isRank && rank > 0) return { ...move, player, value: String(ranks + 1 - rank) };
  return { ...move, player, value: SQUARE_NAME.test(move.value) ? turned(move.value) : move.value };
}

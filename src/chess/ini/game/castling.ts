import { FILE_LETTERS } from "../../board/geometry.js";
import type { Color } from "../../types/basics.js";
import { unsupported } from "../settings/problems.js";
import { fileOf, type Game } from "./game.js";

/** A side's castling rights at the start, by the files of its pieces. */
export interface Rights {
  readonly king: number;
  readonly queenside?: number;
  readonly kingside?: number;
}

export function lettersFor(game: Game, color: Color): string[] {
  const letters = game.start.castling.match(color === "white" ? /[A-Z]/g : /[a-z]/g) ?? [];
  return letters.map((letter) => letter.toLowerCase());
}

function filesOf(game: Game, color: Color, kinds: readonly string[]): number[] {
  return [...game.start.board]
    .filter(([square]) => game.rankFor(color, square) === game.options.castlingRank)
    .filter(([, unit]) => unit.color === color && kinds.includes(game.kindOf(unit)))
    .map(([square]) => fileOf(square));
}

/** Null for a side that has none. */
export function rightsOf(game: Game, color: Color): Rights | null {
  const { options } = game;
  const rooks = filesOf(game, color, game.sided("castlingRookPieces")[color]);
  const claimed = lettersFor(game, color).flatMap((letter) => {
    if (letter === "k") return rooks.findLast((at) => at <= options.castlingRookKingsideFile) ?? [];
    if (letter === "q") return rooks.find((at) => at >= options.castlingRookQueensideFile) ?? [];
    // With gating, a file's letter is a gate.
    return options.gating ? [] : rooks.filter((at) => FILE_LETTERS[at - 1] === letter);
  });
  if (!options.castling || claimed.length === 0) return null;
  const kings = filesOf(game, color, [game.sided("castlingKingPiece")[color]]);
  const king = kings.length === 1 ? kings[0] : options.castlingKingFile;
  if (!kings.includes(king)) return null;
  if (claimed.includes(king))
    unsupported("castlingRookPieces", "when it includes the castling king");
  const [queenside, kingside] = [-1, 1].map((way) => {
    const files = new Set(claimed.filter((file) => (file - king) * way > 0));
    if (files.size > 1) unsupported("startFen", "with two castling rights on one side of a king");
    return [...files].at(0);
  });
  return { king, queenside, kingside };
}

export function mayCastle(game: Game, color: Color): boolean {
  const { castlingDroppedPiece, pieceDrops } = game.options;
  return rightsOf(game, color) !== null || (castlingDroppedPiece && pieceDrops);
}

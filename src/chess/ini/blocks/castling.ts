import { FILE_LETTERS } from "../../board/geometry.js";
import { COLORS, type Color } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { lettersFor, mayCastle, rightsOf } from "../game/castling.js";
import { byColor, type Game } from "../game/game.js";
import type { Kind } from "../settings/kinds.js";
import { unsupported } from "../settings/problems.js";
import { block, few, given, type Params, perSide } from "./write.js";

type Wing = "queenside" | "kingside";

/** On a board of eight files. */
const USUAL: Params = {
  king: "king",
  rooks: "rook",
  rank: 1,
  kingFile: "e",
  queensideRook: "a",
  kingsideRook: "h",
  queenside: "c",
  kingside: "g",
};

function checkLanding(game: Game, color: Color, wing: Wing, kingFile: number): void {
  const { options } = game;
  const option = wing === "kingside" ? "castlingKingsideFile" : "castlingQueensideFile";
  const files = [options[option], options[option] + (wing === "kingside" ? -1 : 1)];
  if (files.some((file) => file < 1 || file > options.maxFile))
    unsupported(option, "when the king or the rook would land off the board");
  const staysPut = files[0] === kingFile && !options.chess960;
  const turnsBack = (files[0] - kingFile) * (files[0] - files[1]) <= 0;
  if (staysPut || (turnsBack && (game.royalKinds().length > 0 || options.wallingRule !== "none")))
    unsupported(option, "when the king would not move towards its rook");
  const [kingTo, rookTo] = files.map((file) => game.squareFor(color, file, options.castlingRank));
  const rooks = game.sided("castlingRookPieces")[color];
  const isInside =
    game.mobility(color, game.sided("castlingKingPiece")[color]).includes(kingTo) &&
    rooks.every((rook) => game.mobility(color, rook).includes(rookTo));
  if (!isInside) unsupported("castling", "when it takes a piece out of its mobilityRegion");
}

function mayHaveSeveral(game: Game, color: Color, kind: Kind): boolean {
  const canGain =
    game.options.capturesToHand ||
    [...game.promotions(color), ...game.pairs.values()].includes(kind);
  return kind !== "king" && (game.count(color, kind) > 1 || canGain);
}

function ruleFor(game: Game, color: Color): Params | null {
  const { options } = game;
  if (!mayCastle(game, color)) return null;
  const rights = rightsOf(game, color);
  const kind = game.sided("castlingKingPiece")[color];
  const [[king], rooks] = [game.ids([kind]), game.ids(game.sided("castlingRookPieces")[color])];
  const afterDrop = options.castlingDroppedPiece && options.pieceDrops;
  if (king === undefined || rooks.length === 0) return null;
  if (game.hasKing(color) && kind !== "king")
    unsupported("castlingKingPiece", "when it is not the king, in a game that has one");
  if (game.sided("nMoveRuleTypes")[color].includes(kind))
    unsupported("nMoveRuleTypes", "when it includes the king that castles");
  const home = [
    rights?.king ?? options.castlingKingFile,
    rights?.queenside ?? 1,
    rights?.kingside ?? options.maxFile,
  ];
  const isAtHome = home.join() === [options.castlingKingFile, 1, options.maxFile].join();
  const isSound =
    isAtHome && home[0] > 1 && home[0] < home[2] && options.castlingRank <= options.maxRank;
  if (afterDrop && (!isSound || mayHaveSeveral(game, color, kind)))
    unsupported(
      "castlingDroppedPiece",
      "unless one king castles from castlingKingFile to the corners",
    );
  for (const wing of ["queenside", "kingside"] as const)
    if (afterDrop || rights?.[wing]) checkLanding(game, color, wing, home[0]);
  const castler = game.start.board.get(game.squareFor(color, home[0], options.castlingRank));
  if (castler?.turned || (options.chess960 && mayHaveSeveral(game, color, kind)))
    unsupported("castlingKingPiece", "when it is unclear which piece castles");
  const files = [...home, options.castlingQueensideFile, options.castlingKingsideFile];
  const [kingFile, queensideRook, kingsideRook, queenside, kingside] = files.map(
    (file) => FILE_LETTERS[file - 1],
  );
  const rank = options.castlingRank;
  return given({
    king,
    rooks: few(rooks),
    rank,
    kingFile,
    queensideRook,
    kingsideRook,
    queenside,
    kingside,
    afterDrop,
  });
}

export function castlingBlocks(game: Game): PrimitiveNode[] {
  const rules = byColor((color) => ruleFor(game, color));
  if (!rules.white && !rules.black && !game.options.castling)
    return [block("block-move-type", { moveType: "castle" })];
  return perSide(rules, (rule, color) => {
    if (game.options.maxFile !== 8) return block("set-castling", { color, ...rule });
    const changed = Object.entries(rule).filter(([key, value]) => USUAL[key] !== value);
    if (
      changed.length === 0 &&
      game.royalKinds().length === 0 &&
      game.count(color ?? "white", game.sided("castlingKingPiece")[color ?? "white"]) === 1
    )
      return [];
    return block("set-castling", { color, king: rule.king, ...Object.fromEntries(changed) });
  });
}

/** The castling field of the start, with only the rights that Fairy-Stockfish finds in it. */
export function castlingField(game: Game): string {
  const lettersOf = (color: Color): string => {
    const rights = rightsOf(game, color);
    const gates = game.options.gating
      ? lettersFor(game, color).filter((one) => !/[kq]/.test(one))
      : [];
    const letters = (rights?.kingside ? "k" : "") + (rights?.queenside ? "q" : "") + gates.join("");
    return color === "white" ? letters.toUpperCase() : letters;
  };
  return COLORS.map(lettersOf).join("") || "-";
}

import { type Leg, legsOf } from "../board/betza.js";
import { COLORS, type Color, otherColor } from "../types/basics.js";
import { blastImmune, mutuallyImmune } from "./blocks/captures.js";
import { clockKinds } from "./blocks/draws.js";
import { hasEnPassant, passersOf } from "./blocks/en-passant.js";
import { flagSquares } from "./blocks/flag.js";
import { canDieOutByOwnMove, hasLineGoal, vitalKinds } from "./blocks/goals.js";
import { hasHands } from "./blocks/hands.js";
import { lineMoves } from "./blocks/movement.js";
import { losesByPawnDrop } from "./blocks/no-moves.js";
import { closedSquares } from "./blocks/promotion.js";
import { hasSpares } from "./blocks/royalty.js";
import { mayCastle } from "./game/castling.js";
import type { Game } from "./game/game.js";
import { offsetsOf } from "./game/moves.js";
import { ANY, type Kind } from "./settings/kinds.js";

// What a game may have that matters in combination. Each is described to the user by its key, whose
// first word is the option.

type Test = (game: Game) => boolean;

const either =
  (test: (game: Game, color: Color) => boolean): Test =>
  (game) =>
    COLORS.some((color) => test(game, color));

const hasKing = either((game, color) => game.hasKing(color));
const hasFlag = either((game, color) => flagSquares(game, color).length > 0);
const promotes = either((game, color) => game.promotions(color).length > 0);
const passes = either(
  (game, color) => game.sided("pass")[color] || game.sided("passOnStalemate")[color],
);

function hasLeg(game: Game, test: (leg: Leg) => boolean): boolean {
  return game.kinds.some((kind) => {
    const { legs, firstLegs } = game.movesOf(kind);
    return game.fields(kind) && [...legs, ...firstLegs].some(test);
  });
}

function changingKinds(game: Game): Kind[] {
  return [
    ...COLORS.flatMap((color) => [...game.pawnKinds(color), ...game.promotions(color)]),
    ...[...game.pairs].flat(),
  ];
}

/** Whether, were it not for its region or its rank, a piece could attack the enemy king. */
const seemsToCheck = either((game, color) => {
  const king = game.mobility(otherColor(color), "king");
  return [...game.armies[color]].some((kind) => {
    const region = game.mobility(color, kind);
    const isEarly = (from: string): boolean =>
      kind === "soldier" && game.rankFor(color, from) < game.options.soldierPromotionRank;
    if (region.length === game.squares.length && kind !== "soldier") return false;
    const offsets = game.movesOf(kind).legs.flatMap((leg) => (leg.captures ? offsetsOf(leg) : []));
    return region.some((from) =>
      offsets.some(([dx, dy]) => {
        const to = game.shifted(color, from, dx, dy);
        return (
          to !== undefined &&
          king.includes(to) &&
          (!region.includes(to) || (dy === 0 && isEarly(from)))
        );
      }),
    );
  });
});

/** Along the lines, Fairy-Stockfish lets a piece give check from within its region to a square outside. */
const checksOutOfRegion = either((game, color) => {
  const lines = game.onBoard(game.options.diagonalLines);
  return lineMoves(game).some(([kind, betza]) => {
    const region = game.mobility(color, kind);
    const targets = lines
      .filter((from) => region.includes(from))
      .flatMap((from) =>
        legsOf(betza)
          .flatMap(offsetsOf)
          .map((offset) => game.shifted(color, from, ...offset)),
      );
    return targets.some((to) => to !== undefined && lines.includes(to) && !region.includes(to));
  });
});

/** There a pass is a move of the king, or else of whichever piece stands first. */
const passRestartsCount = either((game, color) => {
  const isPlaced = [...game.start.board.values()].some(
    (unit) => unit.kind === "king" && unit.color === color,
  );
  const passers = isPlaced ? ["king"] : [...game.armies[color]];
  return game.sided("nMoveRuleTypes")[color].some((kind) => passers.includes(kind));
});

const XIANGQI_KINDS = ["king", "fers", "elephant", "horse", "rook", "cannon", "soldier"];

// biome-ignore format: a table reads best with one row a line
export const FEATURES = {
  king: hasKing,
  "customPiece or cannon that hops": (game) => hasLeg(game, ({ hop }) => hop !== "none"),
  janggiCannon: (game) => game.fields("janggiCannon"),
  "janggiCannon that a piece can promote to or from": (game) => changingKinds(game).includes("janggiCannon"),
  "startFen with walls": (game) => game.start.holes.length > 0,
  "startFen with more than one wall": (game) => game.start.holes.length > 1,
  mobilityRegion: (game) => game.kinds.some((kind) => game.isConfined(kind)),
  "mobilityRegion for pawns": (game) => game.fields("pawn") && game.isConfined("pawn"),
  "mobilityRegion for a piece with a promoted side": (game) => [...game.pairs].flat().some((kind) => game.isConfined(kind)),
  "mobilityRegion or soldierPromotionRank that stops a check": seemsToCheck,
  "mobilityRegion that the lines lead out of": checksOutOfRegion,
  soldierPromotionRank: (game) => game.fields("soldier") && game.options.soldierPromotionRank > 1,
  diagonalLines: (game) => lineMoves(game).length > 0,
  "promotedPieceType or promotionPieceTypes that follows the lines": (game) => lineMoves(game).some(([kind]) => changingKinds(game).includes(kind) && kind !== "soldier") || COLORS.some((color) => game.promotions(color).includes("soldier")) || [...game.pairs.values()].includes("soldier"),
  "doubleStep or tripleStepRegion": (game) => game.options.doubleStep && (game.fields("pawn") || game.kinds.some((kind) => game.movesOf(kind).first !== "")) || COLORS.some((color) => game.sided("tripleStepRegion")[color].length > 0),
  "enPassantRegion in use": hasEnPassant,
  "enPassantRegion for a custom piece": either((game, color) => passersOf(game, color).some((kind) => kind !== "pawn")),
  castling: either(mayCastle),
  chess960: (game) => game.options.chess960,

  promotionPieceTypes: promotes,
  "promotionPieceTypes that is empty": either((game, color) => closedSquares(game, color).length > 0),
  "enPassantRegion that reaches the promotion zone": either((game, color) => passersOf(game, otherColor(color)).length > 0 && closedSquares(game, color).some((square) => game.rankFor(color, square) < game.options.maxRank)),
  "promotionPawnTypes other than the pawn": either((game, color) => game.pawnKinds(color).some((kind) => kind !== "pawn" && game.fields(kind))),
  "promotionPawnTypes other than one for both sides": (game) => promotes(game) && COLORS.some((color) => game.ids(game.sided("promotionPawnTypes")[color]).join() !== "pawn" || game.pawnKinds(color).length > 1),
  promotedPieceType: (game) => game.pairs.size > 0,
  pieceDemotion: (game) => game.options.pieceDemotion,
  "pieceDemotion of a pawn": (game) => game.options.pieceDemotion && game.pairs.has("shogiPawn"),
  sittuyinPromotion: (game) => game.options.sittuyinPromotion && game.fields("pawn"),
  immobilityIllegal: (game) => game.options.immobilityIllegal,

  blastOnCapture: (game) => game.options.blastOnCapture,
  blastImmuneTypes: (game) => blastImmune(game).length > 0,
  "blastImmuneTypes that promotes or is promoted to": (game) => blastImmune(game).some((kind) => changingKinds(game).includes(kind)),
  mutuallyImmuneTypes: (game) => mutuallyImmune(game).length > 0,
  "mutuallyImmuneTypes that is royal": (game) => mutuallyImmune(game).some((kind) => kind === "king" || game.royalKinds().includes(kind)),
  "mutuallyImmuneTypes that can be taken en passant": either((game, color) => passersOf(game, color).some((kind) => mutuallyImmune(game).includes(kind))),
  mustCapture: (game) => game.options.mustCapture,

  pieceDrops: (game) => game.options.pieceDrops,
  "pieceDrops after the setting up": (game) => game.options.pieceDrops && (game.options.capturesToHand || !game.options.mustDrop),
  capturesToHand: (game) => game.options.capturesToHand,
  "capturesToHand without dropLoop": (game) => game.options.capturesToHand && !game.options.dropLoop,
  dropLoop: (game) => game.options.capturesToHand && game.options.dropLoop,
  dropPromoted: (game) => game.options.pieceDrops && game.options.dropPromoted && game.pairs.size > 0,
  dropOppositeColoredBishop: (game) => game.options.pieceDrops && game.options.dropOppositeColoredBishop && game.fields("bishop"),
  "dropChecks off": (game) => hasKing(game) && game.options.pieceDrops && !game.options.dropChecks,
  mustDrop: (game) => game.options.pieceDrops && game.options.mustDrop,
  enclosingDrop: (game) => game.options.enclosingDrop !== "none",
  seirawanGating: (game) => game.options.seirawanGating,

  wallingRule: (game) => game.options.wallingRule !== "none",
  "wallingRule duck": (game) => game.options.wallingRule === "duck",
  "wallingRule arrow": (game) => game.options.wallingRule === "arrow",
  pass: passes,
  "pass for a side whose first piece may restart the move count": passRestartsCount,

  "checking off": (game) => hasKing(game) && !game.options.checking,
  checkCounting: (game) => game.options.checkCounting,
  makpongRule: (game) => hasKing(game) && game.options.makpongRule,
  flyingGeneral: (game) => hasKing(game) && game.options.flyingGeneral,
  bikjangRule: (game) => hasKing(game) && game.options.bikjangRule,
  "pass off for a side": either((game, color) => !game.sided("pass")[color] || game.sided("passOnStalemate")[color]),
  perpetualCheckIllegal: (game) => hasKing(game) && game.options.perpetualCheckIllegal,
  shogiPawnDropMateIllegal: losesByPawnDrop,
  chasingRule: (game) => game.options.chasingRule !== "none",
  "customPiece or any other that xiangqi lacks": (game) => game.kinds.some((kind) => game.fields(kind) && !XIANGQI_KINDS.includes(kind)) || !COLORS.every((color) => game.hasKing(color)) || !game.options.flyingGeneral,

  extinctionPseudoRoyal: (game) => game.royalKinds().length > 0,
  "extinctionPseudoRoyal other than as in atomic": (game) => game.options.extinctionPseudoRoyal && (game.options.extinctionPieceTypes.join() !== "commoner" || game.options.extinctionValue !== "loss" || game.options.extinctionOpponentPieceCount > 0 || game.options.extinctionClaim || game.options.extinctionPieceCount > 0 || COLORS.some((color) => game.count(color, "commoner") !== 1)),
  dupleCheck: (game) => game.options.dupleCheck && game.royalKinds().length > 0,
  "castling by a side with spare royal pieces": either((game, color) => mayCastle(game, color) && hasSpares(game, color)),
  "castlingRookPieces that are royal": either((game, color) => mayCastle(game, color) && game.sided("castlingRookPieces")[color].some((kind) => game.royalKinds().includes(kind))),
  "extinctionValue that a check can coincide with": (game) => vitalKinds(game).length > 0 && (game.options.extinctionValue !== "loss" || game.options.extinctionClaim || canDieOutByOwnMove(game)),
  flagMove: (game) => hasFlag(game) && game.options.flagMove,
  flagPieceSafe: (game) => hasFlag(game) && game.options.flagPieceSafe,
  flagPieceBlockedWin: (game) => hasFlag(game) && game.options.flagPieceBlockedWin && game.options.flagPieceCount > 1,
  stalematePieceCount: (game) => game.options.stalematePieceCount && game.options.stalemateValue !== "draw",
  materialCounting: (game) => game.options.materialCounting !== "none",
  "checkmateValue, extinctionValue or connectValue of draw": (game) => game.options.checkmateValue === "draw" || (vitalKinds(game).length > 0 && game.options.extinctionValue === "draw") || (hasLineGoal(game) && game.options.connectValue === "draw"),
  countingRule: (game) => game.options.countingRule !== "none",
  "nMoveRuleTypes other than the pawn": (game) => clockKinds(game).join() !== "pawn" || COLORS.some((color) => game.count(color, "pawn") === 0),
} satisfies Record<string, Test>;

export type Feature = keyof typeof FEATURES;

/** Settings that cannot be imported, whatever else the game has. */
// biome-ignore format: a table reads best with one row a line
export const FLAWS: Readonly<Record<string, Test>> = {
  "gating without seirawanGating": ({ options }) => options.gating && !options.seirawanGating,
  "seirawanGating without gating": ({ options }) => options.seirawanGating && !options.gating,
  "capturesToHand without pieceDrops": (game) => game.options.capturesToHand && !hasHands(game),
  "startFen with pieces in hand but no pieceDrops": (game) => game.start.hands.length > 0 && !hasHands(game),
  "promotionPieceTypes with a king, a pawn or *": either((game, color) => game.promotions(color).some((kind) => [ANY, "king", ...game.pawnKinds(color)].includes(kind))),
  "promotedPieceType that leads to a king, a pawn or a piece that promotes again": (game) => [...game.pairs.values()].some((kind) => kind === "king" || game.pairs.has(kind) || COLORS.some((color) => game.pawnKinds(color).includes(kind))),
  "extinctionPseudoRoyal for *": ({ options }) => options.extinctionPseudoRoyal && options.extinctionPieceTypes.includes(ANY),
};

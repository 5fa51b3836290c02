import type { CastlingRule, GameRules } from "./compiled-rules.js";
import type { Geometry } from "./geometry.js";
import { ROOK } from "./piece-types.js";

export const FIFTY_MOVES = 100;
export const THREEFOLD = 3;

/** What ordinary chess has, on a board of any width. */
export function usualGame({ files }: Geometry): GameRules {
  const castling: CastlingRule = {
    king: null,
    rooks: [ROOK],
    rank: 0,
    kingFile: files >> 1,
    rookFiles: [0, files - 1],
    landingFiles: [2, files - 2],
    afterDrop: false,
    isSet: false,
  };
  return {
    castling: { white: castling, black: castling },
    enPassant: [],
    drops: [],
    promotionLimits: [],
    gating: null,
    wall: null,
    mayPass: 0,
    passesIfStuck: 0,
    facingAllowsPass: false,
    foreseesCheck: false,
    checkmate: "loss",
    repetition: {
      count: THREEFOLD,
      result: "draw",
      byPlacement: false,
      perpetualCheck: false,
      chase: null,
    },
    moveLimit: { plies: FIFTY_MOVES, types: null, drops: false, promotions: false, checks: null },
    counting: [],
    tiebreak: null,
    squareVeils: [],
    pieceVeils: [],
    refusals: [],
    notation: { handOrder: null, enPassant: "legal", namesPassers: [], castlesOntoRook: false },
  };
}

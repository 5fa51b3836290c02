import { USUAL_TYPES } from "../board/piece-types.js";
import { shippedRules } from "../catalog/shipped.js";
import { factsOf } from "../rules/compiler/analysis.js";
import type { PieceType } from "../types/basics.js";
import type { Rule } from "../types/rule.js";

export interface ShippedPieceType extends PieceType {
  /** The id of the rule that a game needs in order to have this type. */
  readonly rule: string;
}

const ABOUT_ITS_PIECES = ["define-piece", "override-promotion", "set-look"];

/** The pieces of a rule that is a game of its own, such as shogi, cannot be had without the rest. */
function onlyAddsPieces({ primitives }: Rule): boolean {
  return primitives.every(({ kind }) => ABOUT_ITS_PIECES.includes(kind));
}

/** The fairy types that shipped rules add to ordinary chess. No two share a letter. */
export const shippedPieceTypes: readonly ShippedPieceType[] = shippedRules
  .filter(onlyAddsPieces)
  .flatMap((rule) =>
    factsOf(rule)
      .pieceTypes.filter(({ id }) => USUAL_TYPES.every((usual) => usual.id !== id))
      .map((type) => Object.freeze({ ...type, rule: rule.id })),
  );

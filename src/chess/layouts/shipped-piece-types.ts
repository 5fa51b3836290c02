import { USUAL_TYPES } from "../board/piece-types.js";
import { shippedRules } from "../catalog/shipped.js";
import { factsOf } from "../rules/compiler/analysis.js";
import type { PieceType } from "../types/basics.js";

export interface ShippedPieceType extends PieceType {
  /** The id of the rule that a game needs in order to have this type. */
  readonly rule: string;
}

/** The fairy types that shipped rules add to the usual six. No two share a letter. */
export const shippedPieceTypes: readonly ShippedPieceType[] = shippedRules.flatMap((rule) =>
  factsOf(rule)
    .pieceTypes.filter(({ id }) => USUAL_TYPES.every((usual) => usual.id !== id))
    .map((type) => Object.freeze({ ...type, rule: rule.id })),
);

import type { Color, SquareName } from "./basics.js";

/** Castling goes to the king's square, or to the rook's where that would be ambiguous. */
export interface BoardMove {
  readonly type: "move";
  readonly player: Color;
  readonly from: SquareName;
  readonly to: SquareName;
  /** A piece type's id, such as `queen`. */
  readonly promotion?: string;
  /** The type that enters from the hand on `from`. To gate on its rook's square, castling goes from rook to king. */
  readonly gate?: string;
  /** Where the move puts a wall, in a game that has them. */
  readonly wall?: SquareName;
}

export interface DropMove {
  readonly type: "drop";
  readonly player: Color;
  readonly piece: string;
  readonly to: SquareName;
  readonly wall?: SquareName;
}

export interface ChooseMove {
  readonly type: "choose";
  readonly player: Color;
  readonly choiceId: string;
  readonly value: string;
}

/** Something that a rule offers instead of moving. */
export interface ActionMove {
  readonly type: "action";
  readonly player: Color;
  readonly actionId: string;
}

export interface PassMove {
  readonly type: "pass";
  readonly player: Color;
}

export type Move = BoardMove | DropMove | ChooseMove | ActionMove | PassMove;

export const CHOICE_KINDS = [
  "piece",
  "square",
  "column",
  "row",
  "coin-flip",
  "rps",
  "option",
  "card",
] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

/** The answer that turns down an optional choice. */
export const DECLINE = "decline";

export const WIN_REASONS = [
  "checkmate",
  "royal-captured",
  "check-limit",
  "stalemate",
  "rule",
  "repetition",
  "perpetual-check",
  "perpetual-chase",
  "points",
] as const;
export const DRAW_REASONS = [
  "stalemate",
  "threefold-repetition",
  "fifty-moves",
  "insufficient-material",
  "ply-limit",
  "repetition",
  "move-limit",
  "counting",
  "passes",
  "royals-face",
  "checkmate",
  "rule",
  // A stored game that a later release cannot go on with.
  "interrupted",
] as const;

interface EndedByRule {
  /** The id of the rule that ended the game, and its own words for why. */
  readonly rule?: string;
  readonly reason?: string;
}

export interface Won extends EndedByRule {
  readonly kind: "won";
  readonly score: 1;
  readonly winner: Color;
  readonly reasonKey: `chess.win.${(typeof WIN_REASONS)[number]}`;
}

export interface Drawn extends EndedByRule {
  readonly kind: "drawn";
  readonly reasonKey: `chess.draw.${(typeof DRAW_REASONS)[number]}`;
}

export type Ending = Won | Drawn;
export type ChessOutcome = { readonly kind: "playing" } | Ending;

export const REFUSALS = [
  "game-over",
  "choice-pending",
  "no-such-square",
  "no-piece",
  "not-your-turn",
  "cannot-reach",
  "path-blocked",
  "own-piece",
  "must-slide-on",
  "cannot-castle",
  "square-blocked",
  "frozen",
  "immobile",
  "cannot-capture",
  "immune",
  "royal",
  "forbidden",
  "king-safety",
  "royals-face",
  "refused",
  "only-king",
  "must-capture",
  "must-advance",
  "must-drop",
  "must-move-to-square",
  "must-move",
] as const;
export type Refusal = (typeof REFUSALS)[number];

export interface WhyNot {
  readonly key: `chess.why-not.${Refusal}`;
  /** The id of the rule responsible; null when ordinary chess forbids the move too. */
  readonly rule: string | null;
}

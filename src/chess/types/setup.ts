import type { JsonObject } from "../../kit/json.js";
import type { RngAlgorithm, Seed } from "../../kit/rng.js";
import type { BoardShape, Color, Problem, SquareName } from "./basics.js";
import type { Rule } from "./rule.js";

export interface LayoutPiece {
  readonly type: string;
  readonly color: Color;
  /** A name, or the index `rank * files + file`. */
  readonly square: SquareName | number;
  readonly hasMoved?: boolean;
}

export interface Layout {
  readonly version?: 1;
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  readonly source?: "premade" | "custom";
  readonly board?: BoardShape;
  readonly pieces: readonly LayoutPiece[];
  /** Who moves first; White when absent. */
  readonly turn?: Color;
  /** The back ranks are rearranged into a numbered Chess960 position when a game starts. */
  readonly shuffle?: "chess960";
  /** Ids of rules that suit this layout. */
  readonly suggestedPresets?: readonly string[];
}

/** A shipped rule's id, or a rule. */
export type RuleSource = string | Rule;

export interface RuleSetting {
  readonly rule: RuleSource;
  readonly chooser?: Color;
  readonly plies?: number;
  /** A piece filter that confines the rule. */
  readonly filter?: JsonObject;
  /** Only its chooser learns which rule it is. */
  readonly secret?: boolean;
  /** The `oneOf` that it was dealt from, which both players know. It changes nothing in the game. */
  readonly dealtFrom?: string | readonly RuleSource[];
}

/** One rule of several, which the seed picks. */
export interface DealtRule extends Omit<RuleSetting, "rule" | "dealtFrom"> {
  /** A shipped deck's id, or the rules. */
  readonly oneOf: string | readonly RuleSource[];
}

export type RuleEntry = RuleSource | RuleSetting | DealtRule;

/** A name for a layout plus rules. */
export interface Variant {
  readonly version?: 1;
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  readonly picture?: string;
  /** The heading that it is listed under. */
  readonly group?: string;
  /** Other spellings of the name, as PGN files have them. The first is the one that we write. */
  readonly aliases?: readonly string[];
  /** A shipped layout's id, or a layout. The classic one when neither this nor `fen` is given. */
  readonly layout?: string | Layout;
  readonly fen?: string;
  /** Who moves first when the game starts from a layout. */
  readonly turn?: Color;
  readonly rules: readonly RuleEntry[];
}

export interface DraftSettings {
  /** A shipped deck's id, or the cards. */
  readonly deck?: string | readonly RuleSource[];
  /** A card is drafted before every turn whose number is a multiple of this. */
  readonly every?: number;
  readonly hand?: number;
  /** Each player holds a hidden `hand` of cards instead, and may play one once in `every` turns. */
  readonly hold?: boolean;
}

export interface Setup {
  readonly seed?: Seed;
  readonly rng?: RngAlgorithm;
  /** Part of the game contract; chess has no use for it. */
  readonly difficulty?: number;
  readonly variant?: string | Variant;
  readonly layout?: string | Layout;
  /** The Chess960 position, 0 to 959; drawn from the seed when absent. */
  readonly positionNumber?: number;
  readonly fen?: string;
  readonly rules?: readonly RuleEntry[];
  readonly draft?: boolean | DraftSettings;
  readonly automaticDraws?: boolean;
}

export class SetupError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map((problem) => problem.message).join("\n"));
    this.name = "SetupError";
    this.problems = problems;
  }
}

import type { JsonObject } from "../../kit/json.js";
import type { ByColor, Color, MarkerKind, SquareName } from "./basics.js";
import type { CardOffer } from "./events.js";
import type { Look } from "./look.js";
import type { ChessOutcome, ChoiceKind } from "./moves.js";

export interface PieceView {
  readonly id: number;
  readonly type: string;
  readonly color: Color;
  readonly square: SquareName;
  readonly royal?: true;
  /** Present when a rule gives the piece hit points. */
  readonly hp?: number;
  readonly maxHp?: number;
  /** The rules' own counters on this piece, and its attack bonus, where they are not 0. */
  readonly counters?: Readonly<Record<string, number>>;
  readonly immobile?: true;
  readonly immune?: true;
  /** Ids of the rules that have singled this piece out. */
  readonly markedBy?: readonly string[];
  /** The opponent does not see it. */
  readonly hidden?: true;
  /** The type that the opponent takes it for. */
  readonly disguise?: string;
}

export interface MarkerView {
  readonly id: number;
  readonly kind: MarkerKind;
  readonly square: SquareName;
  /** Null when it has no end in time. */
  readonly pliesLeft: number | null;
  readonly owner: Color | null;
  readonly rule: string;
  readonly oneShot?: true;
  /** It has no meaning of its own, only what its rule gives it. */
  readonly inert?: true;
  readonly label?: string;
  readonly picture?: string;
  /** A portal's other end. */
  readonly linkedTo?: SquareName;
  /** The opponent does not see it. */
  readonly hidden?: true;
}

export interface RuleView {
  /** Tells two copies of one rule apart. */
  readonly instance: number;
  readonly id: string;
  readonly chooser: Color;
  readonly pliesLeft: number | null;
  /** The piece filter that confines it. */
  readonly filter?: JsonObject;
  /** What its latest `roll` gave: a number, or a piece type's id. */
  readonly rolled?: number | string;
  /** It is one of the variant's own rules. */
  readonly ofVariant?: true;
  /** The opponent does not know which rule it is. */
  readonly secret?: true;
}

export interface ChoiceView {
  readonly choiceId: string;
  readonly kind: ChoiceKind;
  /** The rule that asks; null for a draft offer. */
  readonly rule: string | null;
  /** The rule's own words, if it has any. */
  readonly prompt: string | null;
  /** Empty for a player who is not asked. */
  readonly options: ByColor<readonly string[]>;
  readonly waitingFor: readonly Color[];
  /** Both players are asked, and neither sees the other's answer first. */
  readonly secret: boolean;
  readonly cards?: readonly CardOffer[];
  /** The capture that waits for the answer. */
  readonly capture?: { readonly from: SquareName; readonly to: SquareName };
  /** The move that the player may accept or refuse. A drop has no `from`. */
  readonly proposed?: {
    readonly from?: SquareName;
    readonly to: SquareName;
    readonly piece?: string;
  };
  /** The answer is never shown to the opponent while the game lasts. */
  readonly isPrivate?: true;
}

export interface HeldCardsView {
  /** The viewer's own, each with the action that plays it; both sides' once the game is over. */
  readonly cards: ByColor<readonly (CardOffer & { readonly actionId: string })[]>;
  readonly counts: ByColor<number>;
  /** How many more turns must begin before each side may play one. */
  readonly waits: ByColor<number>;
}

export interface ChessView {
  readonly viewer: Color | null;
  readonly variant: string;
  readonly layout: { readonly id: string; readonly name: string };
  readonly board: {
    readonly files: number;
    readonly ranks: number;
    readonly holes: readonly SquareName[];
    readonly edges: "solid" | "wrap" | "bounce";
    /** Squares that a rule lets a side win by reaching; absent when there are none. */
    readonly goals?: readonly SquareName[];
    /** Absent for a game that looks like chess. */
    readonly look?: Look;
  };
  readonly pieces: readonly PieceView[];
  readonly markers: readonly MarkerView[];
  readonly rules: readonly RuleView[];
  /** Counts by piece type; null in a game without drops. */
  readonly hands: ByColor<Readonly<Record<string, number>>> | null;
  /** Null unless a number of checks wins. */
  readonly checksLeft: ByColor<number> | null;
  /** The rules' own counters on the game and on each side. */
  readonly counters: readonly { name: string; owner: Color | null; value: number }[];
  /** A count towards a draw that is running, in plies. */
  readonly count?: { readonly limit: number; readonly plies: number };
  /** Present where points decide a game that would be drawn. */
  readonly points?: ByColor<number>;
  readonly turn: Color;
  readonly movesLeftInTurn: number;
  readonly ply: number;
  readonly fullmoves: number;
  /** Squares of the royals that are in check. */
  readonly check: readonly SquareName[];
  /** The player to move must move their king if they can. */
  readonly onlyKing: boolean;
  readonly choice: ChoiceView | null;
  /** What the player to move may do instead of moving. */
  readonly actions: readonly { actionId: string; label: string; rule: string; free?: true }[];
  /** The squares that the viewer does not see; absent when there are none. */
  readonly unseen?: readonly SquareName[];
  /** The owner of each rule that the viewer does not know; absent when there are none. */
  readonly secretRules?: readonly Color[];
  /** Present in a game with cards in hand. */
  readonly heldCards?: HeldCardsView;
  /** Turns until the next offer; null in a game without a draft. */
  readonly nextDraftIn: number | null;
  readonly outcome: ChessOutcome;
}

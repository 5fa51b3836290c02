import type { JsonObject } from "../../kit/json.js";
import type { Rng } from "../../kit/rng.js";
import type { Audience, BoardShape, ByColor, Color, MarkerKind } from "./basics.js";
import type { CardOffer, ChessEvent } from "./events.js";
import type { ChoiceKind, Ending } from "./moves.js";
import type { Rule } from "./rule.js";

export const STATE_VERSION = 2;
/** Changes when the same setup and moves would give another game. */
export const ENGINE_VERSION = "2";

/** All that stays the same through a game. Its states share one. */
export interface Rulebook {
  /** The engine that the game began under. */
  readonly engineVersion: string;
  readonly variant: string;
  readonly layout: { readonly id: string; readonly name: string };
  readonly board: BoardShape;
  /** Castling is written as the king taking its rook. */
  readonly chess960: boolean;
  readonly rules: readonly Rule[];
  /** How many of `rules`, from the first, are the variant's own. */
  readonly variantRules: number;
  /** The piece filters that confine rules. */
  readonly filters: readonly JsonObject[];
  readonly draft: {
    readonly deck: readonly number[];
    readonly every: number;
    readonly hand: number;
    readonly hold?: true;
  } | null;
  readonly automaticDraws: boolean;
  /** The game is taken up from a FEN of a later turn, so a rule for its first turn does not hold. */
  readonly isPastFirstTurn?: true;
}

export interface Piece {
  readonly id: number;
  readonly type: string;
  readonly color: Color;
  readonly moved?: true;
  readonly promoted?: true;
  /** Its part in a castling right. */
  readonly castles?: "king" | "rook";
  /** Overrides the royalty of its type. */
  readonly crown?: boolean;
}

/** One activation of a rule. Markers and grants keep it after the rule has ended. */
export interface Origin {
  /** Index into the rulebook's rules. */
  readonly rule: number;
  readonly instance: number;
  readonly chooser: Color;
  /** Index into the rulebook's filters. */
  readonly filter?: number;
}

/** A number is the last ply under which the thing holds. */
export type Expiry = number | "rule" | "permanent" | "one-shot";

export interface RuleInForce {
  readonly origin: Origin;
  readonly until: number | null;
}

export interface Marker {
  readonly id: number;
  readonly kind: MarkerKind;
  readonly square: number;
  readonly origin: Origin;
  readonly owner: Color | null;
  readonly until: Expiry;
  readonly inert?: true;
  /** The id of a portal's other end. */
  readonly link?: number;
  readonly label?: string;
  readonly picture?: string;
  readonly knownTo?: Audience;
}

export interface PieceValue {
  readonly piece: number;
}
export interface SquareValue {
  readonly square: number;
}
/** Markers never change, so the value carries its facts and outlives the marker. */
export interface MarkerValue {
  readonly marker: number;
  readonly kind: MarkerKind;
  readonly at: number;
  readonly owner: Color | null;
}
export interface DuelValue {
  readonly attackerHand: string;
  readonly defenderHand: string;
}
export type Scalar = number | boolean | string | PieceValue | SquareValue | MarkerValue | DuelValue;
/** What a rule computes with. Null is a missing value. */
export type Value = Scalar | readonly Scalar[] | null;
export type Values = Readonly<Record<string, Value>>;

/** What a primitive can see: whose rule it is in, the event, and the bindings. */
export interface Scope {
  readonly origin: Origin;
  readonly chooser: Color;
  readonly event: Values;
  readonly vars: Values;
}

/** A passive that a trigger brought into force. */
export interface Grant {
  /** The primitive's place in its rule. */
  readonly node: string;
  readonly scope: Scope;
  /** A piece's id, a colour, or null for whatever the primitive's filter matches. */
  readonly target: number | Color | null;
  /** The amount that was worked out when the grant was made. */
  readonly value: Value;
  readonly until: Expiry;
}

/** A list of primitives that is being run. */
export interface Frame {
  readonly node: string;
  readonly branch: string;
  readonly next: number;
  readonly scope: Scope;
  /** How many triggers deep the cascade is. */
  readonly depth: number;
  /** For a loop: the name that it binds and the items still to come. */
  readonly loop?: { readonly bind: string | null; readonly rest: readonly Scalar[] };
}

export interface Arrival {
  readonly piece: number;
  readonly square: number;
}

/** A drop has no `from`, and a pass or an action has only its player. */
export interface LastMove {
  readonly player: Color;
  readonly piece?: number;
  readonly from?: number;
  readonly to?: number;
  readonly isCapture?: boolean;
}

export const PLAIN_STEPS = [
  "turn-end",
  "expire-markers",
  "expire-rules",
  "sweep",
  "pass-turn",
  "turn-start",
  "checks",
  "draft",
  "resume-turn",
] as const;

/** A stage of a ply, or of the start of the game. */
export type Step =
  | { readonly step: (typeof PLAIN_STEPS)[number] }
  | {
      /** A capture that waits for the triggers that could cancel it. */
      readonly step: "strike";
      readonly from: number;
      readonly to: number;
      readonly enPassant?: true;
      readonly promotion?: string;
      /** What the move then puts on a third square: a piece of this type, or else a wall. */
      readonly third?: { readonly square: number; readonly gate?: string };
      readonly attacker: number;
      readonly defender: number;
    }
  | { readonly step: "arrive"; readonly arrivals: readonly Arrival[]; readonly before: number }
  | {
      readonly step: "activate";
      readonly rule: number;
      readonly chooser: Color;
      readonly plies: number | null;
      readonly filter?: number;
    }
  /** A move, by its key, that waits for the opponent to accept it. */
  | { readonly step: "propose"; readonly move: string }
  | { readonly step: "own-turn-start"; readonly instance: number }
  | { readonly step: "end-rule"; readonly instance: number }
  | { readonly step: "note-move"; readonly move: LastMove };

export interface Option {
  readonly text: string;
  readonly value: Value;
}

export interface Choice {
  readonly id: string;
  readonly kind: ChoiceKind;
  readonly options: ByColor<readonly Option[]>;
  readonly sealed: { readonly white?: string; readonly black?: string };
  /** The primitive that asked; null for a draft offer. */
  readonly asker: { readonly node: string; readonly scope: Scope; readonly depth: number } | null;
  readonly cards?: readonly CardOffer[];
  /** Each answer stays with the player who gave it. */
  readonly isPrivate?: true;
  /** In a player's knowledge, the words of a rule that asks but is secret. */
  readonly prompt?: string;
}

/** A ply that waits for an answer: all that remains to run. */
export interface Suspension {
  readonly choice: Choice;
  readonly frames: readonly Frame[];
  readonly queue: readonly Frame[];
  readonly agenda: readonly Step[];
  readonly choicesAsked: number;
  /** Whether the ply ends its player's turn, once that is known. */
  readonly turnOver: boolean;
}

export interface HeldCard {
  readonly rule: number;
  readonly plies: number | null;
}

/** Only a game in which something can be hidden has this. */
export interface Secrets {
  /** Whose each secret rule is, by its index in the rulebook. */
  readonly rules: Readonly<Record<string, Color>>;
  /** Secret draws have generators of their own, so that they shift nobody else's. */
  readonly rngs: Readonly<Record<Audience, Rng>>;
  /** The next id for an activation or a choice. Markers count apart, since some are hidden. */
  readonly serial: number;
  /** The ids of the pieces that nothing hides or disguises any more. */
  readonly revealed: readonly number[];
  readonly cards: ByColor<readonly HeldCard[]>;
  /** The first turn in which each side may play its next card. */
  readonly nextCardTurn: ByColor<number>;
  /** Everything is shown, as after a resignation. */
  readonly isOpen?: true;
}

/** What effects have done to the order of turns. */
export interface TurnChanges {
  /** Moves added to this turn. */
  readonly extraMoves: number;
  readonly skips: ByColor<number>;
  /** The ids of the free actions taken in this turn. */
  readonly taken: readonly string[];
}

/** The part of a game that changes seldom, and is replaced rather than edited. */
export interface Extras {
  readonly rng: Rng;
  /** The next id for a marker, an activation or a choice. */
  readonly serial: number;
  readonly rules: readonly RuleInForce[];
  readonly grants: readonly Grant[];
  readonly markers: readonly Marker[];
  /** What each activation remembers between triggers. */
  readonly memory: Readonly<Record<string, Values>>;
  /** Hit points and shields that damage has used up, by piece id and attribute. */
  readonly spent: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Pieces that have died and that a rule may still ask about. */
  readonly fallen: readonly Fallen[];
  /** Each side's last move, the latest last. It is kept only in a game whose rules ask. */
  readonly lastMoves: readonly LastMove[];
  readonly suspended: Suspension | null;
  /** Set when a rule or the loss of a royal has ended the game. */
  readonly ended: Ending | null;
  readonly secrets?: Secrets;
  readonly turnChanges?: TurnChanges;
  /** The keys of the moves that were tried after this many plies, and did not stand. */
  readonly refused?: { readonly ply: number; readonly moves: readonly string[] };
}

export interface Fallen {
  readonly piece: Piece;
  readonly square: number;
  /** The attributes that rules had changed. */
  readonly attributes: Values;
}

/** What each side has kept up with its latest moves, where a rule forbids doing so for ever. */
export interface Runs {
  readonly checks: ByColor<number>;
  /** By the chaser, and then by the id of the piece that is chased. */
  readonly chases: ByColor<Readonly<Record<string, number>>>;
  /** What the side to move threatens already, as pairs of ids. */
  readonly threats: readonly string[];
  /** The checks since the move count last restarted, where only some of them count. */
  readonly given?: ByColor<number>;
}

/** What the endings need to know of earlier positions. */
export interface History {
  /** Keys of the recent positions that could come again, this one last. */
  readonly seen: readonly number[];
  readonly runs?: Runs;
}

/** Marks a state that holds only what one player, or a spectator, may know. */
export interface Knowledge {
  readonly by: Color | null;
  readonly unseen: readonly number[];
  /** The player sees every square that a piece of theirs can move to. */
  readonly seesReach: boolean;
  /** The owner of each secret rule that has been left out. */
  readonly secretRules: readonly Color[];
  readonly cardCounts: ByColor<number>;
}

export interface ChessState extends History {
  readonly known?: Knowledge;
  readonly version: typeof STATE_VERSION;
  readonly book: Rulebook;
  /** By square index. */
  readonly board: readonly (Piece | null)[];
  readonly hands: ByColor<Readonly<Record<string, number>>>;
  readonly checks: ByColor<number>;
  readonly turn: Color;
  readonly enPassant: {
    readonly square: number;
    readonly victim: number;
    /** The other double steps of a turn of several moves. */
    readonly earlier?: readonly { readonly square: number; readonly victim: number }[];
  } | null;
  readonly halfmoves: number;
  readonly fullmoves: number;
  /** Plies begun. */
  readonly ply: number;
  /** The number of the current turn, from 1. */
  readonly turns: number;
  readonly pliesThisTurn: number;
  readonly nextPieceId: number;
  /** How many passes in a row have led here, in a game that allows them. */
  readonly passes?: number;
  /** A count towards a draw that is running, in plies. */
  readonly count?: { readonly limit: number; readonly plies: number };
  readonly extras: Extras;
}

export interface Applied {
  readonly state: ChessState;
  readonly events: ChessEvent[];
}

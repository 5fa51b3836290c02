import type { ByColor, Color, MarkerKind } from "../types/basics.js";
import type { Ending, Refusal } from "../types/moves.js";
import type { Marker, Origin, Scope, Value } from "../types/state.js";
import type { Side } from "./cell.js";
import type { Edges } from "./geometry.js";
import type { Movement } from "./movement.js";
import type { Position } from "./position.js";
import type { LocalMoves, Route } from "./rays.js";
import type { Zone } from "./zone.js";

// The rules in force reach the board only in this compiled form: it never sees a rule's JSON.

export type PieceTest = (pos: Position, cell: number, square: number) => boolean;

/**
 * What a test of a piece looks at: only its side, crown and type; also which piece it is and
 * where it stands; or anything in the position.
 */
export type Dependence = "kind" | "piece" | "position";

export const MOVE_TYPES = [
  "all",
  "quiet",
  "capture",
  "forward",
  "backward",
  "sideways",
  "slide",
  "leap",
  "double-step",
  "en-passant",
  "castle",
] as const;
export type MoveType = (typeof MOVE_TYPES)[number];

export interface CaptureResult {
  readonly origin: Origin;
  readonly attacker: "moves" | "stays" | "dies";
  readonly toHand: boolean;
  /** A promoted piece goes to the hand as it is. */
  readonly keepsPromotion: boolean;
  /** What the blast destroys goes to the hand of its enemy. */
  readonly blastToHand: boolean;
  readonly blastRadius: number;
  readonly blastHits: (pos: Position, cell: number, square: number, captor: number) => boolean;
}

/** When a piece of a pair turns over to its other side. */
export interface PairPromotion {
  readonly zone: (square: number, side: Side) => boolean;
  readonly optional: boolean;
  /** A move that starts in the zone counts too. */
  readonly onLeaving: boolean;
  readonly onCapture: boolean;
  /** The promoted side turns back in the same way. */
  readonly demotes: boolean;
}

/** A piece's abilities, which each rule that applies to it edits in turn. */
export interface Traits {
  /** The attributes that shape movement, such as `MovesAs` and `RangeBonus`. */
  attributes: Record<string, Value>;
  extraMoves: string[];
  localMoves: LocalMoves[];
  /** It lands only on the squares that are in all of these. */
  regions: Zone[];
  maxDistance: number;
  edges: Edges;
  blocked: Set<MoveType>;
  uncapturable: boolean;
  indestructible: boolean;
  capturesOwn: boolean;
  pushes: boolean;
  promotes: boolean;
  promotionZone: (square: number, side: Side) => boolean;
  promotions: readonly number[];
  promotionIsOptional: boolean;
  pairPromotion: PairPromotion | null;
  /** It may not stay unpromoted, or be dropped, where it could never move again. */
  needsExit: boolean;
  captureResult: CaptureResult | null;
  shields: string[];
  reflectPercent: number;
}

/** Traits made ready for the move generator. */
export interface MoveTables {
  readonly traits: Readonly<Traits>;
  readonly movement: Movement;
  /** The movement's table again, to save the generator a step. */
  readonly threatens: Int32Array;
  /** 1 on the squares where it promotes; null for a piece that never does. */
  readonly promotesOn: Uint8Array | null;
  /** The type of its other side, and the zone where it turns over; null for a piece that never does. */
  readonly flip: { readonly type: number; readonly zone: Uint8Array } | null;
  /** 1 where it may not stay as it is; null if there is no such square. */
  readonly deadEnds: Uint8Array | null;
  /** One of the last three is there. */
  readonly transforms: boolean;
  /** 1 where it may stand; null for anywhere. */
  readonly region: Uint8Array | null;
  /** The movement's `walks`, but beginning at -1 unless a walk gives exactly its moves, with no promotion among them. */
  readonly plainWalks: Int32Array;
  readonly royal: boolean;
  readonly slidesFully: boolean;
  readonly castles: boolean;
  readonly takesEnPassant: boolean;
  readonly hops: boolean;
  /** Some type of move is forbidden to it. */
  readonly restricted: boolean;
  /** Walking its tables finds all its moves. */
  readonly walkable: boolean;
  readonly overlaps: boolean;
  /** Its own traits may forbid some of those. */
  readonly hindered: boolean;
  /** It has been given more ways to move than its tables hold. */
  readonly dropsDirections: boolean;
}

/** Null where the rule does not apply to the piece. */
export type PieceReading = (pos: Position, cell: number, square: number) => Value;

export interface PieceRule {
  /** Rules with one key edit traits alike, so the move tables that they give can be kept. */
  readonly key: string;
  readonly origin: Origin;
  readonly depends: Dependence;
  /** The reading that gives a piece every line that any reading could. Null for a rule that has none. */
  readonly widest: ((pos: Position) => Value) | null;
  /** False when no piece of this kind can ever match, which spares `read`. */
  readonly concerns: PieceTest;
  readonly read: PieceReading;
  readonly apply: (traits: Traits, value: Value) => void;
}

/** One step in working out an attribute, of a piece or else of a colour or the game. */
export interface Modifier {
  readonly owner: "piece" | "game" | Color;
  /** Absent for a counter's first value. */
  readonly origin?: Origin;
  readonly read: PieceReading;
  readonly fold: (current: Value, value: Value) => Value;
}

/** A move that is being tested. `from` is NO_SQUARE for a drop. */
export interface Probe {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
  readonly route: Route | null;
  readonly victim: number;
  /** The move's code; null when only an attack is in question. */
  readonly move: number | null;
}

export interface Prohibition {
  readonly forbids: (pos: Position, probe: Probe) => boolean;
  /** It counts as movement: a player that it leaves with no move is stalemated, and cannot pass. */
  readonly stalemates: boolean;
}

/** Judges whole moves once they are known to be safe. Unlike a prohibition, it lifts no check. */
export interface Veto {
  readonly refusal: Refusal;
  readonly stalemates: boolean;
  /** The test for the moves that it forbids; null where it forbids none. */
  readonly testIn: (pos: Position) => ((move: number) => boolean) | null;
}

/** Moves straight from one square to others, which a rule gives a piece beside its own. */
export interface Offer {
  readonly from: number;
  readonly targets: readonly number[];
  /** The types that it becomes; null where it promotes only as it would by any move. */
  readonly promotions: readonly number[] | null;
}

export type MoveSource = (pos: Position) => Offer[];

/** Narrows the legal moves to those that it accepts, if there are any. */
export interface Obligation {
  readonly refusal: Refusal;
  /** The rule to blame for it. */
  readonly originIn: (pos: Position) => Origin | undefined;
  /** Null where it does not bind the side to move. */
  readonly testIn: (pos: Position) => ((move: number) => boolean) | null;
}

/**
 * What a marker does to the piece that has arrived on it. Returns whether it is used up. Markers
 * with an id from `before` on are too new for that piece to meet.
 */
export type MarkerEffect = (pos: Position, marker: Marker, before: number) => boolean;

export interface Action {
  readonly id: string;
  readonly label: string;
  readonly node: string;
  readonly scope: Scope;
  readonly offered: (pos: Position) => boolean;
  /** It does not use the turn. */
  readonly isFree: boolean;
  readonly evenInCheck: boolean;
  /** For playing a card from the hand, its place there. */
  readonly card: number | null;
}

export interface Royalty {
  readonly types: readonly number[];
  readonly by: "check" | "capture";
  /** A side may have more than one piece of a royal type. */
  readonly several: boolean;
  /** A piece is royal only while its side has at most this many of its type; 0 for always. */
  readonly onlyLast: number;
  /** Until then, an attack on all of them at once is a check. */
  readonly checkTogether: boolean;
}

export interface CastlingRule {
  /** Null for whichever piece is royal. */
  readonly king: number | null;
  readonly rooks: readonly number[];
  /** From the side's own edge, from 0. */
  readonly rank: number;
  /** Files where they stand at home, and where the king lands: the queen's side first. */
  readonly kingFile: number;
  readonly rookFiles: readonly [number, number];
  readonly landingFiles: readonly [number, number];
  readonly afterDrop: boolean;
  /** A rule has said so, and its moves are then written with the king's landing wherever that is clear. */
  readonly isSet: boolean;
}

export interface DropRule {
  readonly side: Side;
  /** Null for every type. */
  readonly types: readonly number[] | null;
  /** Null for the whole board. */
  readonly mask: Uint8Array | null;
  readonly perFile: number | null;
  readonly onEndRanks: boolean;
  readonly asPromoted: boolean;
}

/** Where one side may take en passant, in place of the usual rule. */
export interface EnPassantRule {
  readonly side: Side;
  /** The enemy's types that it may take. */
  readonly types: readonly number[];
  /** Null for the whole board. */
  readonly mask: Uint8Array | null;
}

export interface PromotionLimit {
  readonly types: readonly number[];
  readonly count: number;
}

export interface WallRule {
  readonly origin: Origin;
  readonly where: "anywhere" | "left-square" | "in-reach";
  /** By side less one. */
  readonly masks: readonly (Uint8Array | null)[];
  readonly stays: boolean;
  readonly label: string;
  readonly picture: string | null;
}

export type Result = "draw" | "win" | "loss";

export interface RepetitionRule {
  /** 0 for never. */
  readonly count: number;
  /** For the player who has just repeated the position, or a side that wins. */
  readonly result: Result | Color;
  /** Positions are alike whatever has moved or been promoted, and whatever the last move was. */
  readonly byPlacement: boolean;
  readonly perpetualCheck: boolean;
  readonly chase: { readonly by: PieceTest; readonly of: PieceTest } | null;
}

export interface MoveLimit {
  /** 0 for none. */
  readonly plies: number;
  /** Whose moves restart the count, if they cannot be taken back. Null for pawns'. */
  readonly types: readonly number[] | null;
  readonly drops: boolean;
  readonly promotions: boolean;
  /** How many of a side's checks count as moves; null for all. */
  readonly checks: number | null;
}

/** One case of a count towards a draw, as in makruk. */
export interface CountingCase {
  readonly holdsFor: (pos: Position, side: Side) => boolean;
  readonly moves: number;
  readonly fromPieces: boolean;
}

export interface Tiebreak {
  readonly points: (pos: Position, side: Side) => number;
  readonly exceptDead: boolean;
}

export interface Notation {
  /** Null for the order of the types. */
  readonly handOrder: readonly number[] | null;
  readonly enPassant: "legal" | "attacked" | "always";
  /** The types whose crossed squares a FEN always gives, together with their own. */
  readonly namesPassers: readonly number[];
  readonly castlesOntoRook: boolean;
}

/** Hides squares from some sides, or shows them again. */
export interface SquareVeil {
  readonly sides: number;
  readonly hides: boolean;
  /** Null for the whole board. */
  readonly squares: ((pos: Position, side: Side) => readonly number[]) | null;
  /** The squares are the same in every position, so both players know which they are. */
  readonly isFixed: boolean;
  readonly exceptReach: boolean;
}

/** Hides pieces from their enemy, or shows them as another type. */
export interface PieceVeil {
  readonly applies: PieceTest;
  readonly as: number | null;
}

/** Lets some sides refuse their opponent's moves. */
export interface RefusalRule {
  readonly sides: number;
  readonly count: number;
  readonly node: string;
  readonly scope: Scope;
}

/** The parts that few games change. They are shared until a rule replaces one. */
export interface GameRules {
  readonly castling: ByColor<CastlingRule>;
  readonly enPassant: readonly EnPassantRule[];
  readonly drops: readonly DropRule[];
  readonly promotionLimits: readonly PromotionLimit[];
  /** The types in hand that may be gated in. */
  readonly gating: readonly number[] | null;
  readonly wall: WallRule | null;
  /** The sides that may choose to pass, and those that pass when they have no move, as SIDE_BITS. */
  readonly mayPass: number;
  readonly passesIfStuck: number;
  /** When the royals face each other, a pass is open even to a player in check. */
  readonly facingAllowsPass: boolean;
  /** King safety is judged after all that a move sets off. */
  readonly foreseesCheck: boolean;
  readonly checkmate: Result;
  readonly repetition: RepetitionRule;
  readonly moveLimit: MoveLimit;
  readonly counting: readonly CountingCase[];
  readonly tiebreak: Tiebreak | null;
  readonly notation: Notation;
  readonly squareVeils: readonly SquareVeil[];
  readonly pieceVeils: readonly PieceVeil[];
  readonly refusals: readonly RefusalRule[];
}

export interface TurnRule {
  readonly moves: number;
  readonly firstTurn: number;
  readonly checkEndsTurn: boolean;
  /** Replaces both counts. */
  readonly computed: ((pos: Position) => number) | null;
}

/** A trigger that listens while its rule is in force. */
export interface Listener {
  readonly origin: Origin;
  readonly node: string;
}

/** A kind of piece whose move tables also depends on which piece it is, or on the position. */
export interface SingledOut {
  readonly rules: readonly PieceRule[];
  /** None of the rules looks at the whole position. */
  readonly isLocal: boolean;
  /** By which of the rules apply. */
  readonly moveTablesByKey: Map<string, MoveTables>;
  /** By square, the last piece asked about there, with its `linesOf`. */
  readonly recent: ({ readonly cell: number; readonly moveTables: MoveTables } | undefined)[];
}

export const IS_ROYAL = 1;
export const IS_PAWN = 2;

export interface CompiledRules {
  /** The compiler's own, for when it next compiles. */
  readonly declared: unknown;
  readonly pieceRules: readonly PieceRule[];
  readonly modifiers: ReadonlyMap<string, readonly Modifier[]>;
  readonly prohibitions: readonly Prohibition[];
  readonly vetoes: readonly Veto[];
  readonly moveSources: readonly MoveSource[];
  readonly obligations: readonly Obligation[];
  readonly markerEffects: Readonly<Partial<Record<MarkerKind, MarkerEffect>>>;
  readonly actions: readonly Action[];
  /** Ways for the game to end, tried in order. */
  readonly endings: readonly ((pos: Position) => Ending | null)[];
  readonly listeners: ReadonlyMap<string, readonly Listener[]>;
  readonly royalty: ByColor<Royalty>;
  readonly turns: ByColor<TurnRule>;
  readonly game: GameRules;
  readonly stalemate: Result;
  readonly checkLimit: number | null;
  readonly edges: Edges;

  /** IS_ROYAL and IS_PAWN, by a cell's KIND_BITS. */
  readonly roles: Uint8Array;
  /** By KIND_BITS, for the kinds that no rule singles out; filled as they are asked for. */
  readonly moveTablesByKind: (MoveTables | undefined)[];
  /** The same for the other kinds. */
  readonly singledOut: Map<number, SingledOut>;
  /** By KIND_BITS of what stands on a square: see `walkMoves`. */
  readonly entry: Uint8Array;

  /** The sides whose royals can be checked, as SIDE_BITS. */
  readonly checkedSides: number;
  /** The sides with pieces that are royal only when they are the last, as SIDE_BITS. */
  readonly spareRoyals: number;
  /** The list needs more than the pieces' moves, castling, actions and drops. */
  readonly extendsList: boolean;
  /** What some piece may do depends on the rest of the position. */
  readonly conditional: boolean;
  /** Some piece's lines can be known only by asking about the whole position. */
  readonly volatile: boolean;
  /** Some piece may be immune or held back, or some move forbidden. */
  readonly prohibits: boolean;
  /** A capture may do something other than replace the defender. */
  readonly oddCaptures: boolean;
  readonly hasDamage: boolean;
  /** The latest rule to add moves, when those in force might give some piece too many. */
  readonly crowdsDirections: Origin | null;
  /** A ply is only its move: no trigger, no timer, one move a turn. */
  readonly quiet: boolean;
}

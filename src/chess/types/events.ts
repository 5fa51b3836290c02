import type { Audience, Color, MarkerKind, SquareName } from "./basics.js";
import type { ChoiceKind, Ending } from "./moves.js";

export interface PieceRef {
  readonly id: number;
  readonly type: string;
  readonly color: Color;
}

export interface MarkerRef {
  readonly id: number;
  readonly kind: MarkerKind;
  readonly square: SquareName;
  readonly label?: string;
  readonly knownTo?: Audience;
}

export interface CardOffer {
  readonly id: string;
  /** Null for a card that is over at once, and for one that is `lasting`. */
  readonly plies: number | null;
  /** A rule without card settings stays for the rest of the game. */
  readonly lasting?: true;
}

export type MoveCause = "move" | "castle" | "push" | "portal" | "effect";
export type DeathCause = "effect" | "mine" | "pit" | "death-square" | "blast" | "push" | "damage";
export type HaltCode = "runtime.cascade-depth-exceeded" | "runtime.budget-exceeded";

/** The limit that a rule has run into. */
export type Limit =
  "cascade" | "primitives" | "steps" | "choices" | "grants" | "markers" | "directions";

export interface Roller {
  readonly player?: Color;
  readonly piece?: PieceRef;
  readonly square?: SquareName;
}

/** What each event carries beside `type` and `rule`. A `piece` is as it was before the event. */
interface EventDetails {
  /** `to` is the square reached; `aimedAt` is there when a mine or pit stopped the piece short. */
  "piece-moved": {
    piece: PieceRef;
    from: SquareName;
    to: SquareName;
    cause: MoveCause;
    aimedAt?: SquareName;
  };
  "piece-dropped": { piece: PieceRef; square: SquareName };
  "piece-placed": { piece: PieceRef; square: SquareName };
  "piece-captured": { piece: PieceRef; square: SquareName; by: PieceRef };
  "capture-cancelled": { piece: PieceRef; square: SquareName; by: PieceRef; from: SquareName };
  /** `hp` is what is left; `absorbed` is the part of the blow that a shield took. */
  "piece-damaged": {
    piece: PieceRef;
    square: SquareName;
    damage: number;
    absorbed: number;
    hp: number;
  };
  "piece-destroyed": { piece: PieceRef; square: SquareName; cause: DeathCause };
  /** A death that immunity prevented. */
  "piece-spared": { piece: PieceRef; square: SquareName };
  "piece-promoted": { piece: PieceRef; square: SquareName; to: string };
  "piece-converted": { piece: PieceRef; square: SquareName; to: string };
  "piece-recolored": { piece: PieceRef; square: SquareName; to: Color };
  "crown-moved": { piece: PieceRef; square: SquareName; from: SquareName };
  "hand-changed": { player: Color; pieceType: string; count: number };
  /** With neither `piece` nor `player`, the attribute is the game's or that of many pieces. */
  "attribute-changed": {
    attr: string;
    value: number | boolean | string;
    piece?: PieceRef;
    square?: SquareName;
    player?: Color;
  };
  /** A passive came into force from a trigger. `text` is its narration. */
  "effect-granted": {
    kind: string;
    text: string;
    plies: number | null;
    piece?: PieceRef;
    square?: SquareName;
  };
  "marker-spawned": { marker: MarkerRef };
  "marker-removed": { marker: MarkerRef; cause: "used" | "expired" | "effect" };
  /** `player`, `piece` and `square` say whose chance it was. The first release left them out. */
  "chance-rolled": { probability: number; hit: boolean } & Roller;
  /** `value` is a number, or a piece type's id. */
  "die-rolled": { value: number | string } & Roller;
  "choice-requested": { choiceId: string; kind: ChoiceKind; players: readonly Color[] };
  /** One of two players has answered. The answer stays sealed until `choice-resolved`. */
  "choice-sealed": { choiceId: string; player: Color };
  "choice-resolved": {
    choiceId: string;
    kind: ChoiceKind;
    answers: { readonly white?: string; readonly black?: string };
    /** How the coin fell, for a coin flip. */
    coin?: "heads" | "tails";
  };
  "cards-offered": { choiceId: string; player: Color; cards: readonly CardOffer[] };
  /** `plies` is null for a rule that lasts for ever, and 0 for one that is over at once. */
  "rule-activated": { rule: string; chooser: Color; plies: number | null };
  "rule-expired": { rule: string };
  "rule-halted": { rule: string; code: HaltCode; limit?: Limit };
  "action-taken": { player: Color; label: string };
  "turn-passed": { player: Color };
  "turn-skipped": { player: Color };
  /** `by` is the opponent who refused it. Without that, something unseen made the move impossible. */
  "move-refused": { player: Color; move?: string; by?: Color };
  /** For a player who did not see the move, or saw only one end of it. */
  "move-unseen": { player: Color; piece?: PieceRef; from?: SquareName; to?: SquareName };
  /** A capture by a piece that was not seen. */
  "piece-lost": { piece: PieceRef; square: SquareName };
  announced: { text: string; square?: SquareName; number?: number };
  /** With neither a piece nor a marker, it is the event's `rule` that is no longer secret. */
  revealed: { piece?: PieceRef; square?: SquareName; marker?: MarkerRef };
  /** `card` is there for its holder only. */
  "card-drawn": { player: Color; card?: CardOffer };
  "card-discarded": { player: Color; card?: CardOffer };
  /** `player` is in check. */
  "check-given": { player: Color; squares: readonly SquareName[] };
  "game-ended": { outcome: Ending };
}

export type ChessEventType = keyof EventDetails;

/** `rule` is the id of the rule that caused the event, when one did. With `knownTo`, it did so in secret. */
export type ChessEvent = {
  [Type in ChessEventType]: Readonly<
    { type: Type; rule?: string; knownTo?: Audience } & EventDetails[Type]
  >;
}[ChessEventType];

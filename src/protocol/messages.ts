import type {
  BoardShape,
  ByColor,
  ChessEvent,
  ChessOutcome,
  ChessView,
  ChoiceKind,
  Color,
  LayoutPiece,
  PieceType,
  Problem,
  Reach,
  Rule,
  WhyNot,
} from "../chess/index.js";
import type { Words } from "../kit/rng.js";

// What the server sends. No message holds a time of day, so none depends on anybody's clock.

export const PROTOCOL_VERSION = 2;
/** Of a client's message. It leaves room for the engine's megabyte of rules. */
export const MAX_MESSAGE_BYTES = 1_500_000;

export const OFFERS = ["draw", "takeback", "rematch"] as const;
export type Offer = (typeof OFFERS)[number];

export type ErrorCode =
  | "INVALID_MESSAGE"
  | "MESSAGE_TOO_LARGE"
  | "PROTOCOL_UNSUPPORTED"
  | "LAYOUT_INVALID"
  | "RULE_INVALID"
  | "ROOM_NOT_FOUND"
  | "ROOM_FULL"
  | "TOKEN_INVALID"
  | "NOT_IN_ROOM"
  | "ILLEGAL_ACTION"
  | "RATE_LIMITED"
  | "RULES_TOO_HEAVY"
  | "STORE_UNAVAILABLE"
  | "INTERNAL_ERROR";

/** The ways a game ends that are not on the board. */
export type RoomEnding =
  | {
      readonly kind: "won";
      readonly score: 1;
      readonly winner: Color;
      readonly reasonKey: `room.win.${"resignation" | "time" | "forfeit" | "abandonment"}`;
    }
  | {
      readonly kind: "drawn";
      readonly reasonKey: `room.draw.${"agreement" | "time" | "abandonment" | "length"}`;
    }
  | {
      readonly kind: "aborted";
      readonly reasonKey: `room.aborted.${"player" | "idle" | "rules"}`;
    };
export type RoomOutcome = ChessOutcome | RoomEnding;

export type Phase = "waiting" | "playing" | "over";

export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export type ChoiceTimeout =
  | { readonly mode: "timeout-with-default"; readonly seconds: number }
  | { readonly mode: "no-timeout" };

/** What a room was set up with. Rules are named by their ids. */
export interface RoomSettings {
  readonly variant: { readonly id: string; readonly name: string };
  /** In force from the start, the variant's own first. */
  readonly rules: readonly string[];
  readonly draft: {
    readonly deck: readonly string[];
    readonly every: number;
    readonly hand: number;
  } | null;
  /** Those of all the rules that a player brought. */
  readonly ownRules: readonly string[];
  readonly clock: TimeControl | null;
  readonly choiceTimeout: ChoiceTimeout;
  readonly listed: boolean;
}

export interface RoomLayout {
  readonly id: string;
  readonly name: string;
  readonly board: BoardShape;
  readonly pieces: readonly LayoutPiece[];
}

/** All that can change while the board stays as it is. */
export interface RoomStatus {
  readonly phase: Phase;
  readonly players: ByColor<{ readonly name: string; readonly connected: boolean } | null>;
  /** Milliseconds left. */
  readonly clocks: (ByColor<number> & { readonly running: readonly Color[] }) | null;
  readonly paused: boolean;
  /** Seconds until the pending choice is made for whoever has not answered. */
  readonly choiceEndsIn: number | null;
  /** Seconds until this seat may claim the game from an opponent who has gone. */
  readonly claimIn: number | null;
  /** Who has made each offer that stands. */
  readonly offers: Partial<Readonly<Record<Offer, Color>>>;
  readonly canAbort: boolean;
  readonly canTakeBack: boolean;
  /** The code of the rematch, where both tokens hold the other colour. */
  readonly rematch: string | null;
}

export interface Position extends RoomStatus {
  /** Counts moves, answers, takebacks and the end. Coming, going and offers leave it alone. */
  readonly seq: number;
  readonly fen: string;
  readonly view: ChessView;
  readonly outcome: RoomOutcome;
  /** This seat's legal moves. */
  readonly moves: readonly string[];
  /** Only once the game is over. */
  readonly seed?: Words;
}

/** One move or answer of the history. */
export interface Step {
  readonly player: Color;
  /** Absent while the answer is sealed. */
  readonly move?: string;
  /** With the move's number. Absent for an answer. */
  readonly notation?: { readonly text: string; readonly number: number };
  readonly events: readonly ChessEvent[];
  /** How many events were left out of a very long list. */
  readonly eventsOmitted?: number;
  /** The server gave this answer: time ran out, or the client knows no choices. */
  readonly automatic?: true;
}

export interface Welcome extends Position {
  readonly kind: "room.created" | "room.joined";
  readonly protocolVersion: number;
  readonly code: string;
  readonly token?: string;
  readonly color?: Color;
  readonly layout: RoomLayout;
  readonly settings: RoomSettings;
  readonly rules: readonly Rule[];
  readonly pieceTypes: readonly PieceType[];
  /** What happened as the rules came into force. */
  readonly openingEvents: readonly ChessEvent[];
  readonly history: readonly Step[];
}

/** It has a `player` when it adds a step to the history. */
export interface GameUpdated extends Position, Partial<Step> {
  readonly kind: "game.updated";
  readonly events: readonly ChessEvent[];
  /** After a takeback: how many steps of the history remain. */
  readonly rewoundTo?: number;
}

export interface RoomUpdated extends RoomStatus {
  readonly kind: "room.updated";
}

export interface RequestChoice {
  readonly kind: "request-choice";
  readonly choiceId: string;
  readonly prompt: {
    readonly kind: ChoiceKind;
    readonly options: readonly string[];
    readonly forPlayer: Color;
    /** Seconds left. */
    readonly timeout?: number;
  };
}

export interface Warning {
  readonly kind: "warning";
  readonly code: "CHOICE_ANSWERED_FOR_YOU";
  readonly message: string;
}

export interface Ack {
  readonly kind: "ack";
  readonly requestId?: number | string;
  readonly whyNot?: WhyNot | null;
  readonly reach?: readonly Reach[];
}

export interface ErrorMessage {
  readonly kind: "error";
  readonly requestId?: number | string;
  readonly code: ErrorCode;
  readonly reason?: string;
  readonly message: string;
  readonly problems?: readonly Problem[];
}

export type ServerMessage =
  Welcome | GameUpdated | RoomUpdated | RequestChoice | Warning | Ack | ErrorMessage;

/** One line of `GET /api/rooms`. */
export interface RoomListing {
  readonly code: string;
  readonly players: ByColor<string | null>;
  readonly variant: string;
  readonly layout: string;
  /** How many rules were added to the variant's own. */
  readonly rules: number;
  readonly draft: boolean;
  readonly clock: TimeControl | null;
}

export interface RoomList {
  readonly open: readonly RoomListing[];
  readonly live: readonly RoomListing[];
}

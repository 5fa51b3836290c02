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
  RuleSetting,
  WhyNot,
} from "../chess/index.js";
import type { Words } from "../kit/rng.js";
import type { Pace } from "./pace.js";

// What the server sends. Every deadline is a time left, so none depends on anybody's clock.

export const PROTOCOL_VERSION = 2;
/** Of a client's message. It leaves room for the engine's megabyte of rules. */
export const MAX_MESSAGE_BYTES = 1_500_000;
export const MAX_CHAT_LENGTH = 500;
/** How many lines of chat a welcome brings, and a client keeps. */
export const CHAT_LINES_KEPT = 100;
/** In one request for summaries. */
export const MAX_SEATS_ASKED = 100;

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
  | "KEY_INVALID"
  | "FORBIDDEN"
  | "NOT_FOUND"
  | "DESIGN_INVALID"
  | "QUOTA_EXCEEDED"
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
      readonly reasonKey: `room.aborted.${"player" | "closed" | "idle" | "unstarted" | "stalled" | "rules"}`;
    };
export type RoomOutcome = ChessOutcome | RoomEnding;

export type Phase = "waiting" | "playing" | "over";

/** What everybody knows of a rule that only its chooser is told. */
export interface SecretRule {
  readonly chooser: Color;
  /** What the server dealt it from: a shipped deck's id, or a list. Absent if the host picked it. */
  readonly oneOf?: string | readonly Pick<Rule, "id" | "name">[];
}

/** What a room was set up with. Rules are named by their ids, and those that the viewer may not know are left out. */
export interface RoomSettings extends Pace {
  readonly variant: { readonly id: string; readonly name: string };
  /** In force from the start, the variant's own first. */
  readonly rules: readonly string[];
  /** How each of `rules` is set. A room that the first release made does not have it. */
  readonly ruleSettings?: readonly Omit<RuleSetting, "rule">[];
  readonly draft: {
    readonly deck: readonly string[];
    readonly every: number;
    readonly hand: number;
    readonly hold?: true;
  } | null;
  /** Present exactly in a game in which something can be hidden. */
  readonly secrets?: { readonly rules: readonly SecretRule[] };
  /** Those of all the rules that a player brought. */
  readonly ownRules: readonly string[];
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
  /** Both sides have moved. No clock runs before that. */
  readonly started: boolean;
  /** Milliseconds left: of the game under a live clock, and of this move under days per move. */
  readonly clocks: (ByColor<number> & { readonly running: readonly Color[] }) | null;
  readonly paused: boolean;
  /** Seconds until the pending choice is made for whoever has not answered. */
  readonly choiceEndsIn: number | null;
  /** Seconds until this seat may claim the game from an opponent who has gone. */
  readonly claimIn: number | null;
  /** Seconds until a game that has not started is aborted. */
  readonly abortsIn: number | null;
  /** Who has made each offer that stands. */
  readonly offers: Partial<Readonly<Record<Offer, Color>>>;
  /** Who had made each offer that has been turned down since the last move. */
  readonly declined: Partial<Readonly<Record<Offer, Color>>>;
  /** This seat has muted its opponent. */
  readonly muted: boolean;
  readonly canAbort: boolean;
  readonly canTakeBack: boolean;
  /** The code of the rematch, where both tokens hold the other colour. */
  readonly rematch: string | null;
}

export interface Position extends RoomStatus {
  /** Counts moves, answers, takebacks and the end, as far as the viewer notices them. Coming, going and offers leave it alone. */
  readonly seq: number;
  readonly fen: string;
  readonly view: ChessView;
  readonly outcome: RoomOutcome;
  /** This seat's legal moves. Where something is hidden, those that it may try. */
  readonly moves: readonly string[];
  /** Only once the game is over. */
  readonly seed?: Words;
}

/** One move or answer of the history. */
export interface Step {
  readonly player: Color;
  /** Absent while the answer is sealed, and where the viewer does not know it. */
  readonly move?: string;
  /** With the move's number. Absent for an answer. */
  readonly notation?: { readonly text: string; readonly number: number };
  readonly events: readonly ChessEvent[];
  /** How many events were left out of a very long list. */
  readonly eventsOmitted?: number;
  /** The server gave this answer: time ran out, or the client knows no choices. */
  readonly automatic?: true;
  /** The board as the viewer saw it before the step, if some squares were unseen. */
  readonly before?: { readonly fen: string; readonly unseen: readonly string[] };
}

export interface ChatLine {
  /** Null for a spectator. */
  readonly from: Color | null;
  readonly name: string;
  readonly text: string;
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
  /** The players' last lines for a player, and the spectators' for a spectator. */
  readonly chat: readonly ChatLine[];
}

/** The parts of a welcome that a secret can keep back. */
export type Disclosure = Pick<
  Welcome,
  "rules" | "pieceTypes" | "layout" | "settings" | "openingEvents" | "history"
>;

/**
 * It has a `player` when it adds a step to the history. In a game with secrets it has `rules` and
 * `pieceTypes` when those change, and all of the `Disclosure` when the game ends.
 */
export interface GameUpdated extends Position, Partial<Step>, Partial<Disclosure> {
  readonly kind: "game.updated";
  readonly events: readonly ChessEvent[];
  /** After a takeback: how many steps of the history remain. */
  readonly rewoundTo?: number;
}

export interface RoomUpdated extends RoomStatus {
  readonly kind: "room.updated";
}

export interface ChatSaid extends ChatLine {
  readonly kind: "chat.said";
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
  /** After `OUTAGE`, every clock stands still until the next update. */
  readonly code: "CHOICE_ANSWERED_FOR_YOU" | "OUTAGE";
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
  /** Seconds until the same request may succeed. */
  readonly retryAfter?: number;
}

/** Sent every second while a request takes long, to a socket opened at `/ws?keepalive`. */
export interface Working {
  readonly kind: "working";
}

export type ServerMessage =
  | Welcome
  | GameUpdated
  | RoomUpdated
  | ChatSaid
  | RequestChoice
  | Warning
  | Working
  | Ack
  | ErrorMessage;

/** One line of `GET /api/rooms`. */
export interface RoomListing extends Pick<Pace, "clock" | "daysPerMove"> {
  readonly code: string;
  readonly players: ByColor<string | null>;
  readonly variant: string;
  readonly layout: string;
  /** How many rules were added to the variant's own. */
  readonly rules: number;
  readonly draft: boolean;
  /** A player made the variant, so its name stands for its layout and its deck too. */
  readonly ownVariant?: true;
  /** The id of the gallery's entry that is played, if that is listed. */
  readonly design?: string;
}

export interface RoomList {
  readonly open: readonly RoomListing[];
  readonly live: readonly RoomListing[];
}

/** How one seat's game stands. */
export interface RoomSummary
  extends Omit<RoomListing, "players">,
    Pick<Position, "phase" | "started" | "seq" | "outcome" | "offers" | "rematch"> {
  readonly color: Color;
  readonly opponent: RoomStatus["players"][Color];
  /** Who must move or choose, which may be both players. */
  readonly waitingFor: readonly Color[];
  /**
   * Milliseconds until the next deadline: this seat's own if it must act, and else the opponent's.
   * Before the game has started, it may be the time until it is aborted. Null when there is none.
   */
  readonly timeLeft: number | null;
  /** The room whose rematch this is. That room's token holds the seat here too. */
  readonly rematchOf?: string;
  /** ISO times. The first release did not store them. */
  readonly startedAt?: string;
  readonly endedAt?: string;
}

/** The answer to `POST /api/rooms/mine`. */
export interface RoomSummaries {
  /** The rooms asked for, and their rematches. */
  readonly rooms: readonly RoomSummary[];
  /** The codes of rooms that no longer exist, or in which the token holds no seat. */
  readonly gone: readonly string[];
}

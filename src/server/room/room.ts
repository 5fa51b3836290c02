import type { ByColor, ChessOutcome, Color } from "../../chess/index.js";
import type { Words } from "../../kit/rng.js";
import type { DesignRef } from "../../protocol/gallery.js";
import type {
  ChatLine,
  Offer,
  Phase,
  RoomEnding,
  RoomOutcome,
  RoomSettings,
  Step,
} from "../../protocol/messages.js";
import type { Board, Game, GameChange } from "../referee/game.js";
import type { Opening } from "../referee/open.js";
import type { Told } from "../referee/told.js";
import { type ByWitness, witnessOf } from "../referee/witnesses.js";

// A room and its entries, as they are stored. Every time in them is uptime, in milliseconds, and
// every date is an ISO time.

export const ROOM_VERSION = 2;

/** Who holds a seat. `keys` are hashes of the secrets that open it. */
export interface Holder {
  readonly name: string;
  readonly keys: readonly string[];
  readonly protocolVersion: number;
}

export interface Seat extends Holder {
  /** The nodes on which the player has a socket, and since when. */
  readonly nodes: Readonly<Record<string, number>>;
  /** When the last of those closed. */
  readonly leftAt: number;
  /** The player has muted the opponent. */
  readonly muted: boolean;
}

/** All that is settled when a room is made. */
export interface Terms extends Pick<Opening, "layout" | "pieceTypes" | "addedRules" | "known"> {
  readonly settings: RoomSettings;
  readonly openingEvents: Opening["events"];
  readonly seed: Words;
  readonly setupHash: string;
  /** The tag of the client that made it. The first release stored none. */
  readonly owner: string | null;
  /** The published design that is played. The id of one that is not listed is told to nobody. */
  readonly design?: Required<DesignRef> & { readonly listed: boolean };
}

export type Ending = RoomEnding | Exclude<ChessOutcome, { kind: "playing" }>;

export interface Room {
  readonly version: typeof ROOM_VERSION;
  /** Of the newest engine that has read the game. */
  readonly engineVersion: string;
  readonly code: string;
  /** The place in the log of the last entry, and its time. */
  readonly head: number;
  readonly at: number;
  /** `clocks` and `choiceLeft` run from this time, which is past `at` by as long as the server took. */
  readonly runsFrom: number;
  readonly terms: Terms;
  readonly seats: ByColor<Seat | null>;
  readonly game: Game;
  /** An ending that the last move did not bring. */
  readonly ending: Ending | null;
  /** The last position, as the players were shown it, once the game is over. */
  readonly final: Board | null;
  readonly startedAt: string | null;
  readonly endedAt: string | null;
  /** The count behind the `seq` that clients see, and what it was when the pending decision arose. */
  readonly seq: number;
  readonly askedAtSeq: number;
  /** How many steps each witness has not noticed, once there has been one. */
  readonly unnoticed?: ByWitness<number>;
  /** When the room was made, filled, or last played in. */
  readonly activeAt: number;
  /** Both players have been there at once. */
  readonly hasMet: boolean;
  readonly hasMoved: ByColor<boolean>;
  /** The length of the history, the events in it beyond the ordinary, and the size of the log. */
  readonly steps: number;
  readonly extraEvents: number;
  readonly bytes: number;
  readonly clocks: ByColor<number> | null;
  readonly choiceLeft: number | null;
  readonly offers: Partial<Readonly<Record<Offer, Color>>>;
  /** Offers turned down since the last move. */
  readonly declined: readonly { readonly by: Color; readonly offer: Offer; readonly at: number }[];
  /** The game before each player's last move, while that can be taken back. */
  readonly before: ByColor<{ readonly game: Game; readonly steps: number } | null>;
  /** The last moves and answers, by which a repeat is known. */
  readonly recent: readonly Accepted[];
  readonly rematch: string | null;
  readonly chatLines: Readonly<Record<Color | "spectators", number>>;
}

/** Its numbers are those that its player was given. */
export interface Accepted {
  readonly player: Color;
  readonly askedAtSeq: number;
  readonly seq: number;
  readonly choiceId: string | null;
  /** As it is listed, and as it was sent. */
  readonly texts: readonly string[];
}

export type PlayedStep = Step & { readonly move: string };

export interface Moved {
  readonly type: "moved";
  readonly step: PlayedStep;
  readonly sent: string;
  readonly game: GameChange;
  /** It may have shown its player something new, so it cannot be taken back. */
  readonly reveals?: true;
  /** A free action or a try that failed: the player has still to move. */
  readonly keepsTurn?: true;
  /** In a game with secrets, all that is sent of it until the end. Null for a witness who noticed nothing. */
  readonly told?: ByWitness<Told | null>;
}

export type Change =
  | { readonly type: "created" }
  | {
      readonly type: "seated";
      readonly color: Color;
      readonly holder: Holder;
      readonly node: string;
    }
  | {
      readonly type: "arrived";
      readonly color: Color;
      readonly node: string;
      readonly protocolVersion: number;
    }
  /** `lost` when it was the node that went, not the player. */
  | { readonly type: "left"; readonly color: Color; readonly node: string; readonly lost?: true }
  | Moved
  | { readonly type: "offered" | "declined"; readonly color: Color; readonly offer: Offer }
  | {
      readonly type: "took-back";
      readonly color: Color;
      readonly steps: number;
      readonly game: GameChange;
    }
  | { readonly type: "ended"; readonly ending: Ending }
  | { readonly type: "rematched"; readonly code: string }
  /** `muted` when the opponent had muted the speaker, and so is never shown the line. */
  | { readonly type: "said"; readonly line: ChatLine; readonly muted?: true }
  | { readonly type: "muted"; readonly color: Color; readonly muted: boolean }
  /** Another engine has read the position, and the game goes on under it. */
  | { readonly type: "reopened"; readonly engineVersion: string; readonly game: GameChange }
  /** By place in the log: the positions that the first release's entries lack. */
  | { readonly type: "upgraded"; readonly games: Readonly<Record<number, GameChange>> };

export interface Stamp {
  /** When the server received what the entry records, or when that fell due. */
  readonly at: number;
  /** From when the clocks had been running, by the node that wrote it. */
  readonly from?: number;
  /** When the engine had finished, where that took any time. */
  readonly readyAt?: number;
  /** On the entries that fill a room and that end its game. */
  readonly date?: string;
  readonly final?: Board;
}

export type Entry = Change & Stamp;

export const INTERRUPTED: Ending = { kind: "drawn", reasonKey: "chess.draw.interrupted" };

const PLAYING = { kind: "playing" } as const;

export function outcomeOf({ ending, game }: Room): RoomOutcome {
  return ending ?? game.facts.outcome ?? PLAYING;
}

/** Null for a game that was not played out, and so counts in nobody's results. */
export function resultOf(outcome: RoomOutcome, started: boolean): { winner: Color | null } | null {
  if (outcome.kind === "playing" || outcome.kind === "aborted") return null;
  const isVoid = outcome.reasonKey === INTERRUPTED.reasonKey;
  // A rule may end a game at its first move, but a player who resigns that early has not played.
  if (isVoid || (!started && outcome.reasonKey.startsWith("room."))) return null;
  return { winner: outcome.kind === "won" ? (outcome.winner ?? null) : null };
}

export function phaseOf(room: Room): Phase {
  if (room.ending || room.game.facts.outcome) return "over";
  return room.seats.white && room.seats.black ? "playing" : "waiting";
}

export function isConnected(seat: Pick<Seat, "nodes"> | null): boolean {
  return seat !== null && Object.keys(seat.nodes).length > 0;
}

export function mustAct(room: Room): readonly Color[] {
  return phaseOf(room) === "playing" ? room.game.facts.actors : [];
}

export function isStarted({ hasMoved }: Room): boolean {
  return hasMoved.white && hasMoved.black;
}

export function hasSecrets({ terms }: Room): boolean {
  return terms.known !== undefined;
}

/** The `seq` that one viewer is given. */
export function seqFor(
  { seq, unnoticed }: Pick<Room, "seq" | "unnoticed">,
  color: Color | null,
): number {
  return unnoticed ? seq - unnoticed[witnessOf(color)] : seq;
}

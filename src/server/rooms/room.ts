import { type ByColor, COLORS, type Color } from "../../chess/index.js";
import type { Words } from "../../kit/rng.js";
import type {
  ChoiceTimeout,
  Offer,
  Phase,
  RoomEnding,
  RoomOutcome,
  RoomSettings,
} from "../../protocol/messages.js";
import { LIMITS } from "../limits.js";
import type { Opening, Played } from "../referee/jobs.js";
import type { HeldGame } from "./held-game.js";

// A room and its entries, as they are stored. Every time in them is uptime, in milliseconds.

export const ROOM_VERSION = 1;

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
}

/** All that is settled when a room is made. */
export interface Terms extends Pick<Opening, "layout" | "pieceTypes" | "addedRules"> {
  readonly settings: RoomSettings;
  readonly openingEvents: Opening["events"];
  readonly seed: Words;
  readonly bookHash: string;
  readonly setupHash: string;
}

export interface Room {
  readonly version: typeof ROOM_VERSION;
  readonly code: string;
  /** The place in the log of the last entry, and its time. */
  readonly head: number;
  readonly at: number;
  readonly terms: Terms;
  readonly seats: ByColor<Seat | null>;
  readonly game: HeldGame;
  readonly ending: RoomEnding | null;
  /** The `seq` that clients see, and what it was when the pending decision arose. */
  readonly seq: number;
  readonly askedAtSeq: number;
  /** When the room was made, filled, or last played in. */
  readonly activeAt: number;
  /** The length of the history, and how many events have gone into it. */
  readonly steps: number;
  readonly events: number;
  /** Milliseconds left, as of `at`. */
  readonly clocks: ByColor<number> | null;
  readonly choiceDue: number | null;
  readonly offers: Partial<Readonly<Record<Offer, Color>>>;
  /** Offers turned down since the last move, which cannot be made again before the next. */
  readonly declined: readonly `${Color} ${Offer}`[];
  /** The game before each player's last move, while that can be taken back. */
  readonly before: ByColor<{ readonly game: HeldGame; readonly steps: number } | null>;
  /** The last moves and answers, by which a repeat is known. */
  readonly recent: readonly Accepted[];
  readonly rematch: string | null;
}

export interface Accepted {
  readonly player: Color;
  readonly askedAtSeq: number;
  readonly seq: number;
  readonly choiceId: string | null;
  /** As it is listed, and as it was sent. */
  readonly texts: readonly string[];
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
  | { readonly type: "moved"; readonly step: Played["step"]; readonly sent: string }
  | { readonly type: "offered" | "declined"; readonly color: Color; readonly offer: Offer }
  | { readonly type: "took-back"; readonly color: Color; readonly steps: number }
  | { readonly type: "ended"; readonly ending: RoomEnding }
  | { readonly type: "rematched"; readonly code: string };

export type Entry = Change & { readonly at: number };

export function outcomeOf({ ending, game }: Room): RoomOutcome {
  return ending ?? game.outcome;
}

export function phaseOf(room: Room): Phase {
  if (outcomeOf(room).kind !== "playing") return "over";
  return room.seats.white && room.seats.black ? "playing" : "waiting";
}

export function isConnected(seat: Seat | null): boolean {
  return seat !== null && Object.keys(seat.nodes).length > 0;
}

export function mustAct(room: Room): readonly Color[] {
  return phaseOf(room) === "playing" ? room.game.actors : [];
}

export function choiceLimitMs(timeout: ChoiceTimeout): number | null {
  return timeout.mode === "no-timeout" ? null : Math.round(timeout.seconds * 1000);
}

export function isPaused(room: Room): boolean {
  return (
    room.terms.settings.choiceTimeout.mode === "no-timeout" &&
    phaseOf(room) === "playing" &&
    COLORS.some((color) => !isConnected(room.seats[color]))
  );
}

export function runningClocks(room: Room): readonly Color[] {
  return room.clocks === null || isPaused(room) ? [] : mustAct(room);
}

export function clocksAt(room: Room, now: number): Room["clocks"] {
  const { clocks } = room;
  if (clocks === null) return null;
  const running = runningClocks(room);
  const spent = Math.max(0, now - room.at);
  return {
    white: Math.max(0, clocks.white - (running.includes("white") ? spent : 0)),
    black: Math.max(0, clocks.black - (running.includes("black") ? spent : 0)),
  };
}

/** Until each side has had a move. */
export function canAbort(room: Room): boolean {
  return phaseOf(room) !== "over" && room.game.state.ply < 2;
}

/** From when the game can be claimed from this player; null when it cannot. */
export function claimableAt(room: Room, absent: Color): number | null {
  const seat = room.seats[absent];
  const isOpen = phaseOf(room) === "playing" && room.clocks === null && !isPaused(room);
  return isOpen && seat && !isConnected(seat) ? seat.leftAt + LIMITS.claimAfterMs : null;
}

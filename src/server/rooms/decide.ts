import { type Color, otherColor } from "../../chess/index.js";
import type { Offer } from "../../protocol/messages.js";
import type { MessageOf } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { wonBy } from "./deadlines.js";
import { type Change, canAbort, claimableAt, phaseOf, type Room } from "./room.js";

// Whether a player may do what they ask. No refusal depends on the seed or on a sealed answer.

const REFUSALS = {
  "seat.none": "A spectator can only watch.",
  "game.not-started": "The game starts when the other seat is taken.",
  "game.over": "The game is over.",
  "move.stale": "The game has moved on since that move was chosen.",
  "move.not-your-turn": "It is not your turn.",
  "move.illegal": "That is not a legal move here.",
  "choice.invalid": "That is not an answer to a choice that is waiting for you.",
  "abort.too-late": "A game can be aborted only until both sides have moved.",
  "claim.too-early":
    "A game with no clock can be claimed when the opponent has been gone for two minutes.",
  "offer.declined": "That offer has just been turned down.",
  "takeback.impossible":
    "There is no move to take back, or a random draw or a secret answer has been shown since.",
  "rematch.impossible": "A rematch needs a finished game between two players.",
} as const;

export function illegal(reason: keyof typeof REFUSALS): RoomError {
  return new RoomError("ILLEGAL_ACTION", REFUSALS[reason], { reason });
}

function mustBePlaying(room: Room): void {
  const phase = phaseOf(room);
  if (phase !== "playing") throw illegal(phase === "over" ? "game.over" : "game.not-started");
}

/** The text to play; null for a repeat of one that was accepted. */
export function textOfMove(
  room: Room,
  color: Color,
  { seq, move }: MessageOf<"game.move">,
): string | null {
  const isRepeat = room.recent.some(
    (done) =>
      done.player === color &&
      done.askedAtSeq <= seq &&
      seq <= done.seq &&
      done.texts.includes(move),
  );
  if (isRepeat) return null;
  mustBePlaying(room);
  // The other player's sealed answer moves `seq` on, but it asks nothing new.
  if (seq < room.askedAtSeq || seq > room.seq) throw illegal("move.stale");
  if (!room.game.actors.includes(color)) throw illegal("move.not-your-turn");
  return move;
}

export function textOfAnswer(
  room: Room,
  color: Color,
  { choiceId, value }: MessageOf<"submit-choice">,
): string | null {
  if (typeof value !== "string" && typeof value !== "number") throw illegal("choice.invalid");
  const text = `${color}:${value}`;
  const isRepeat = room.recent.some(
    (done) => done.choiceId === choiceId && done.texts.includes(text),
  );
  if (isRepeat) return null;
  mustBePlaying(room);
  if (room.game.choice?.choiceId !== choiceId) throw illegal("choice.invalid");
  return text;
}

export function resign(room: Room, color: Color): Change {
  mustBePlaying(room);
  return { type: "ended", ending: wonBy(otherColor(color), "room.win.resignation") };
}

export function abort(room: Room): Change {
  if (phaseOf(room) === "over") throw illegal("game.over");
  if (!canAbort(room)) throw illegal("abort.too-late");
  return { type: "ended", ending: { kind: "aborted", reasonKey: "room.aborted.player" } };
}

export function claim(room: Room, color: Color, now: number): Change {
  mustBePlaying(room);
  if (now < (claimableAt(room, otherColor(color)) ?? Infinity)) throw illegal("claim.too-early");
  return { type: "ended", ending: wonBy(color, "room.win.abandonment") };
}

/** Offering what the opponent has offered accepts it. Null when there is nothing to do. */
export function offer(room: Room, color: Color, what: Offer): Change | "rematch" | null {
  const by = room.offers[what];
  if (what !== "rematch") mustBePlaying(room);
  else if (room.rematch !== null) return null;
  else if (phaseOf(room) !== "over" || !room.seats[otherColor(color)]) {
    throw illegal("rematch.impossible");
  }
  if (by === color) return null;
  if (what === "takeback") {
    const point = room.before[by ?? color];
    if (!point) throw illegal("takeback.impossible");
    if (by) return { type: "took-back", color: by, steps: point.steps };
  } else if (by) {
    if (what === "rematch") return "rematch";
    return { type: "ended", ending: { kind: "drawn", reasonKey: "room.draw.agreement" } };
  }
  if (room.declined.includes(`${color} ${what}`)) throw illegal("offer.declined");
  return { type: "offered", color, offer: what };
}

/** Turns down the opponent's offer, or withdraws one's own. */
export function decline(room: Room, color: Color, what: Offer): Change | null {
  return room.offers[what] ? { type: "declined", color, offer: what } : null;
}

import { type Color, otherColor } from "../../chess/index.js";
import { oneLine } from "../../kit/one-line.js";
import type { ChatLine, Offer } from "../../protocol/messages.js";
import type { MessageOf } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits/limits.js";
import { aborted, wonBy } from "./deadlines.js";
import { type Change, hasSecrets, isStarted, phaseOf, type Room, seqFor } from "./room.js";
import { canAbort, claimableAt, limitOf } from "./time.js";

// Whether a player may do what they ask. No refusal depends on the seed or on a secret.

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
    "A game can be claimed only after waiting two minutes for an opponent who has gone.",
  "chat.full": "This room has had all the chat that it can hold.",
  "offer.declined": "That offer has just been turned down.",
  "takeback.impossible":
    "There is no move to take back, or a random draw or a secret answer has been shown since.",
  "rematch.impossible": "A rematch needs a finished game between two players.",
} as const;

export function illegal(reason: keyof typeof REFUSALS, waitMs?: number): RoomError {
  const retryAfter = waitMs === undefined ? undefined : Math.ceil(waitMs / 1000);
  const wait = retryAfter === undefined ? "" : ` Try again in ${retryAfter} s.`;
  return new RoomError("ILLEGAL_ACTION", REFUSALS[reason] + wait, { reason, retryAfter });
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
  const behind = seqFor(room, color) - seq;
  if (behind < 0 || behind > room.seq - room.askedAtSeq) throw illegal("move.stale");
  if (!room.game.facts.actors.includes(color)) throw illegal("move.not-your-turn");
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
  if (room.game.facts.choiceId !== choiceId) throw illegal("choice.invalid");
  return text;
}

export function resign(room: Room, color: Color): Change {
  mustBePlaying(room);
  return { type: "ended", ending: wonBy(otherColor(color), "room.win.resignation") };
}

export function abort(room: Room, color: Color, now: number): Change {
  const phase = phaseOf(room);
  if (phase === "over") throw illegal("game.over");
  if (!canAbort(room, color, now)) throw illegal("abort.too-late");
  if (phase === "waiting") return { type: "ended", ending: aborted("room.aborted.closed") };
  const reasonKey = isStarted(room) ? "room.aborted.stalled" : "room.aborted.player";
  return { type: "ended", ending: aborted(reasonKey) };
}

export function claim(room: Room, color: Color, now: number): Change {
  mustBePlaying(room);
  if (limitOf(room, "claim") === null) {
    const message = "At this room's pace, a game cannot be claimed.";
    throw new RoomError("ILLEGAL_ACTION", message, { reason: "claim.too-early" });
  }
  const from = claimableAt(room, color);
  if (from === null) throw illegal("claim.too-early");
  if (now < from) throw illegal("claim.too-early", from - now);
  return { type: "ended", ending: wonBy(color, "room.win.abandonment") };
}

/** No move follows the end of a game, so a rematch may be offered again after a while instead. */
function mustNotNag(room: Room, color: Color, what: Offer, now: number): void {
  const declined = room.declined.find(({ by, offer }) => by === color && offer === what);
  if (!declined) return;
  if (what !== "rematch") throw illegal("offer.declined");
  const wait = declined.at + LIMITS.rematchAgainMs - now;
  if (wait > 0) throw illegal("offer.declined", wait);
}

/** An agreement that needs more than the room to carry out. */
export type Agreed =
  { readonly agreed: "rematch" } | { readonly agreed: "takeback"; readonly by: Color };

/** Offering what the opponent has offered accepts it. Null when there is nothing to do. */
export function offer(room: Room, color: Color, what: Offer, now: number): Change | Agreed | null {
  const by = room.offers[what];
  if (what !== "rematch") mustBePlaying(room);
  else if (room.rematch !== null) return null;
  else if (phaseOf(room) !== "over" || !room.seats[otherColor(color)]) {
    throw illegal("rematch.impossible");
  }
  if (by === color) return null;
  if (what === "takeback") {
    if (hasSecrets(room)) {
      const message = "In a game with secrets, no move can be taken back.";
      throw new RoomError("ILLEGAL_ACTION", message, { reason: "takeback.impossible" });
    }
    if (!room.before[by ?? color]) throw illegal("takeback.impossible");
    if (by) return { agreed: "takeback", by };
  } else if (by) {
    if (what === "rematch") return { agreed: "rematch" };
    return { type: "ended", ending: { kind: "drawn", reasonKey: "room.draw.agreement" } };
  }
  mustNotNag(room, color, what, now);
  return { type: "offered", color, offer: what };
}

/** Turns down the opponent's offer, or withdraws one's own. */
export function decline(room: Room, color: Color, what: Offer): Change | null {
  return room.offers[what] ? { type: "declined", color, offer: what } : null;
}

export function say(room: Room, { from, name, text }: ChatLine): Change {
  const line = {
    from,
    name: from ? (room.seats[from]?.name ?? "") : name,
    text: oneLine(text).trim(),
  };
  if (line.text === "") throw new RoomError("INVALID_MESSAGE", '"text" must not be blank.');
  if (room.chatLines[from ?? "spectators"] >= LIMITS.chatLines) throw illegal("chat.full");
  const isMuted = from !== null && room.seats[otherColor(from)]?.muted;
  return isMuted ? { type: "said", line, muted: true } : { type: "said", line };
}

export function mute(room: Room, color: Color, muted: boolean): Change | null {
  return room.seats[color]?.muted === muted ? null : { type: "muted", color, muted };
}

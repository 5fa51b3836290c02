import { type Color, otherColor } from "../../chess/index.js";
import type { RoomEnding } from "../../protocol/messages.js";
import { MOST_DAYS_PER_MOVE } from "../../protocol/pace.js";
import { LIMITS } from "../limits/limits.js";
import { isConnected, isStarted, mustAct, phaseOf, type Room } from "./room.js";
import { abortsAt, choiceEndsAt, runningClocks } from "./time.js";

/** What the server does by itself, and when: end the game, answer for a player, or remove the room. */
export type Deadline = { readonly at: number } & (
  | { readonly ending: RoomEnding }
  | { readonly answerFor: Color }
  | { readonly remove: true }
);

type ReasonOf<Kind> = Extract<RoomEnding, { kind: Kind }>["reasonKey"];

export function wonBy(winner: Color, reasonKey: ReasonOf<"won">): RoomEnding {
  return { kind: "won", score: 1, winner, reasonKey };
}

export function aborted(reasonKey: ReasonOf<"aborted">): RoomEnding {
  return { kind: "aborted", reasonKey };
}

function flagFall(room: Room): Deadline | null {
  const { clocks } = room;
  const running = runningClocks(room);
  if (clocks === null || running.length === 0) return null;
  const areBothRunning = running.length > 1;
  const first = areBothRunning && clocks.black < clocks.white ? "black" : running[0];
  const winner = otherColor(first);
  const isDrawn =
    room.game.facts.cannotWin?.includes(winner) ||
    (areBothRunning && clocks.white === clocks.black);
  return {
    at: room.runsFrom + clocks[first],
    ending: isDrawn
      ? { kind: "drawn", reasonKey: "room.draw.time" }
      : wonBy(winner, "room.win.time"),
  };
}

function choiceEnd(room: Room): Deadline | null {
  if (room.game.facts.choiceId === undefined) return null;
  const asked = mustAct(room);
  const unable = asked.find((color) => room.seats[color]?.protocolVersion === 1);
  if (unable) return { at: room.at, answerFor: unable };
  const at = choiceEndsAt(room);
  if (at === null) return null;
  const [gone, alsoGone] = asked.filter((color) => !isConnected(room.seats[color]));
  if (!gone) return { at, answerFor: asked[0] };
  if (!isStarted(room) && room.terms.settings.choicesFollowPace)
    return { at, ending: aborted("room.aborted.unstarted") };
  if (alsoGone) return { at, ending: { kind: "drawn", reasonKey: "room.draw.abandonment" } };
  return { at, ending: wonBy(otherColor(gone), "room.win.forfeit") };
}

function neverStarted(room: Room): Deadline | null {
  const at = abortsAt(room);
  if (at === null) return null;
  const isEmpty = phaseOf(room) === "waiting";
  return { at, ending: aborted(isEmpty ? "room.aborted.idle" : "room.aborted.unstarted") };
}

/** The first release said that it would keep every room, and its endings have no date. */
function removal(room: Room): Deadline | null {
  if (room.ending?.kind !== "aborted" || isStarted(room) || room.endedAt === null) return null;
  // A player who was away finds the rematch through this room.
  const days = room.rematch === null ? 1 : MOST_DAYS_PER_MOVE + 1;
  return { at: room.activeAt + days * LIMITS.unstartedKeptMs, remove: true };
}

function earlier(one: Deadline | null, other: Deadline | null): Deadline | null {
  return one && (!other || one.at <= other.at) ? one : other;
}

export function nextDeadline(room: Room): Deadline | null {
  if (phaseOf(room) === "over") return removal(room);
  if (room.seq >= LIMITS.movesPerGame || room.bytes >= LIMITS.bytesPerGame)
    return { at: room.at, ending: { kind: "drawn", reasonKey: "room.draw.length" } };
  return earlier(flagFall(room), earlier(choiceEnd(room), neverStarted(room)));
}

import { type Color, otherColor } from "../../chess/index.js";
import type { RoomEnding } from "../../protocol/messages.js";
import { LIMITS } from "../limits.js";
import { isConnected, mustAct, phaseOf, type Room, runningClocks } from "./room.js";

/** What the server does by itself, and when: end the game, or answer for a player. */
export type Deadline = { readonly at: number } & (
  | { readonly ending: RoomEnding }
  | { readonly answerFor: Color }
);

export function wonBy(
  winner: Color,
  reasonKey: Extract<RoomEnding, { kind: "won" }>["reasonKey"],
): RoomEnding {
  return { kind: "won", score: 1, winner, reasonKey };
}

function flagFall(room: Room): Deadline | null {
  const { clocks } = room;
  if (clocks === null) return null;
  const running = runningClocks(room);
  if (running.length === 0) return null;
  const areBothRunning = running.length > 1;
  const first = areBothRunning && clocks.black < clocks.white ? "black" : running[0];
  const winner = otherColor(first);
  const isDrawn = !room.game.canWin[winner] || (areBothRunning && clocks.white === clocks.black);
  return {
    at: room.at + clocks[first],
    ending: isDrawn
      ? { kind: "drawn", reasonKey: "room.draw.time" }
      : wonBy(winner, "room.win.time"),
  };
}

function choiceEnd(room: Room): Deadline | null {
  if (room.game.choice === null) return null;
  const asked = mustAct(room);
  const unable = asked.find((color) => room.seats[color]?.protocolVersion === 1);
  if (unable) return { at: room.activeAt, answerFor: unable };
  const at = room.choiceDue;
  if (at === null) return null;
  const [gone, alsoGone] = asked.filter((color) => !isConnected(room.seats[color]));
  if (alsoGone) return { at, ending: { kind: "drawn", reasonKey: "room.draw.abandonment" } };
  if (gone) return { at, ending: wonBy(otherColor(gone), "room.win.forfeit") };
  return { at, answerFor: asked[0] };
}

function earlier(one: Deadline | null, other: Deadline): Deadline {
  return one && one.at <= other.at ? one : other;
}

export function nextDeadline(room: Room): Deadline | null {
  const phase = phaseOf(room);
  if (phase === "over") return null;
  if (room.seq >= LIMITS.movesPerGame) {
    return { at: room.at, ending: { kind: "drawn", reasonKey: "room.draw.length" } };
  }
  const idle: Deadline = {
    at: room.activeAt + (phase === "waiting" ? LIMITS.waitingRoomMs : LIMITS.idleGameMs),
    ending: { kind: "aborted", reasonKey: "room.aborted.idle" },
  };
  if (phase === "waiting") return idle;
  return earlier(flagFall(room), earlier(choiceEnd(room), idle));
}

import { type Color, otherColor } from "../../chess/index.js";
import { type Deadlines, deadlinesOf } from "../../protocol/pace.js";
import { isConnected, isStarted, mustAct, phaseOf, type Room } from "./room.js";

// What is running in a room, and until when.

const known = new WeakMap<object, Deadlines>();

function deadlines({ terms: { settings } }: Room): Deadlines {
  if (!known.has(settings)) known.set(settings, deadlinesOf(settings));
  return known.get(settings) as Deadlines;
}

/** One of the pace's limits, in milliseconds. */
export function limitOf(room: Room, what: "move" | "choice" | "claim" | "abort"): number | null {
  const seconds = deadlines(room)[what];
  return seconds === null ? null : Math.round(seconds * 1000);
}

export function isPaused(room: Room): boolean {
  return (
    deadlines(room).pausesWhileAway &&
    phaseOf(room) === "playing" &&
    !(isConnected(room.seats.white) && isConnected(room.seats.black))
  );
}

export function runningClocks(room: Room): readonly Color[] {
  return room.clocks === null || !isStarted(room) || isPaused(room) ? [] : mustAct(room);
}

export function clocksAfter(room: Room, spent: number): Room["clocks"] {
  const { clocks } = room;
  const running = runningClocks(room);
  if (clocks === null || running.length === 0 || spent <= 0) return clocks;
  return {
    white: Math.max(0, clocks.white - (running.includes("white") ? spent : 0)),
    black: Math.max(0, clocks.black - (running.includes("black") ? spent : 0)),
  };
}

/** Null unless a choice's time is running. */
export function choiceEndsAt(room: Room): number | null {
  const isRunning = room.choiceLeft !== null && (room.hasMet || isStarted(room));
  return isRunning ? room.runsFrom + room.choiceLeft : null;
}

/** When a game that has not started is aborted. A choice whose time is running has its own deadline. */
export function abortsAt(room: Room): number | null {
  const phase = phaseOf(room);
  if (isStarted(room) || phase === "over" || choiceEndsAt(room) !== null) return null;
  const { join, firstMove, pausesWhileAway } = deadlines(room);
  // A live game's few minutes are only fair to players who are both expected to be there.
  const isAdjourned = room.terms.settings.clock !== null && (!room.hasMet || pausesWhileAway);
  return room.activeAt + 1000 * (phase === "waiting" || isAdjourned ? join : firstMove);
}

function isWaiting(room: Room, color: Color): boolean {
  const actors = mustAct(room);
  return actors.length === 1 && actors[0] !== color;
}

export function canAbort(room: Room, color: Color, now: number): boolean {
  if (phaseOf(room) === "over") return false;
  if (!isStarted(room)) return true;
  const limit = limitOf(room, "abort");
  if (limit === null || now < room.activeAt + limit) return false;
  const opponent = room.seats[otherColor(color)];
  // While the clocks run they settle it themselves.
  return isWaiting(room, color) && (room.clocks === null || !isConnected(opponent));
}

/** From when this player may claim the game; null when they may not. */
export function claimableAt(room: Room, color: Color): number | null {
  const limit = limitOf(room, "claim");
  const opponent = room.seats[otherColor(color)];
  if (limit === null || !opponent || isConnected(opponent)) return null;
  const mayClaim = isStarted(room) && isWaiting(room, color);
  return mayClaim ? Math.max(opponent.leftAt, room.activeAt) + limit : null;
}

import type { Color } from "../../chess/index.js";
import type { Offer, RoomStatus } from "../../protocol/messages.js";
import { isConnected, isStarted, phaseOf, type Room, type Seat } from "../room/room.js";
import {
  abortsAt,
  canAbort,
  choiceEndsAt,
  claimableAt,
  clocksAfter,
  isPaused,
  runningClocks,
} from "../room/time.js";

export function secondsUntil(at: number | null, now: number): number | null {
  return at === null ? null : Math.max(0, Math.ceil((at - now) / 1000));
}

function playerOf(seat: Seat | null): RoomStatus["players"][Color] {
  return seat && { name: seat.name, connected: isConnected(seat) };
}

function declinedIn(room: Room): RoomStatus["declined"] {
  const declined: Partial<Record<Offer, Color>> = {};
  for (const { offer, by } of room.declined) if (!room.offers[offer]) declined[offer] = by;
  return declined;
}

export function statusOf(room: Room, color: Color | null, time: number): RoomStatus {
  const now = Math.max(time, room.runsFrom);
  const clocks = clocksAfter(room, now - room.runsFrom);
  return {
    phase: phaseOf(room),
    players: { white: playerOf(room.seats.white), black: playerOf(room.seats.black) },
    started: isStarted(room),
    clocks: clocks && { white: clocks.white, black: clocks.black, running: runningClocks(room) },
    paused: isPaused(room),
    choiceEndsIn: secondsUntil(choiceEndsAt(room), now),
    claimIn: color && secondsUntil(claimableAt(room, color), now),
    abortsIn: secondsUntil(abortsAt(room), now),
    offers: room.offers,
    declined: declinedIn(room),
    muted: color !== null && room.seats[color]?.muted === true,
    canAbort: color !== null && canAbort(room, color, now),
    canTakeBack: color !== null && room.before[color] !== null,
    rematch: room.rematch,
  };
}

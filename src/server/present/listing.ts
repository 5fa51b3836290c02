import type { Color } from "../../chess/index.js";
import { OWN_VARIANT_ID } from "../../designs/variant-file.js";
import { oneLine } from "../../kit/one-line.js";
import type { RoomListing, RoomSummary } from "../../protocol/messages.js";
import { isConnected, isStarted, mustAct, outcomeOf, phaseOf, type Room } from "../room/room.js";
import { abortsAt, choiceEndsAt, runningClocks } from "../room/time.js";

/** The first release stored these names as they came. */
function gameIn({ terms }: Room): Omit<RoomListing, "code" | "players"> {
  const { settings, layout, addedRules, design } = terms;
  return {
    variant: oneLine(settings.variant.name),
    layout: oneLine(layout.name),
    rules: addedRules,
    draft: settings.draft !== null,
    clock: settings.clock,
    daysPerMove: settings.daysPerMove,
    ...(settings.variant.id === OWN_VARIANT_ID && { ownVariant: true }),
    ...(design?.listed && { design: design.id }),
  };
}

/** Nobody waits at a screen for a game of days, so its challenge stands while its host is away. */
function isStandingChallenge(room: Room): boolean {
  return Boolean(room.terms.settings.daysPerMove) && phaseOf(room) === "waiting";
}

/** A listed room is shown while it is not over and somebody is playing in it. */
export function listingOf(room: Room): RoomListing | null {
  if (!room.terms.settings.listed || phaseOf(room) === "over") return null;
  const { white, black } = room.seats;
  if (!isConnected(white) && !isConnected(black) && !isStandingChallenge(room)) return null;
  const players = { white: white?.name ?? null, black: black?.name ?? null };
  return { code: room.code, players, ...gameIn(room) };
}

/** The part of a summary that is the same for both seats, and changes only with the log. */
export type Standing = Omit<RoomSummary, "color" | "seq" | "opponent" | "timeLeft" | "rematchOf">;

export function standingOf(room: Room): Standing {
  return {
    code: room.code,
    ...gameIn(room),
    phase: phaseOf(room),
    started: isStarted(room),
    outcome: outcomeOf(room),
    offers: room.offers,
    rematch: room.rematch,
    waitingFor: mustAct(room),
    startedAt: room.startedAt ?? undefined,
    endedAt: room.endedAt ?? undefined,
  };
}

/** This seat's next deadline if it must act, and else its opponent's. */
export function dueFor(room: Room, color: Color): number | null {
  const running = runningClocks(room);
  const side = running.includes(color) ? color : running.at(0);
  const flag = side && room.clocks ? room.runsFrom + room.clocks[side] : null;
  const times = [flag, choiceEndsAt(room), abortsAt(room)].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

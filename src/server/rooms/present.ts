import { type Color, otherColor } from "../../chess/index.js";
import type {
  GameUpdated,
  Position,
  RoomListing,
  RoomStatus,
  ServerMessage,
  Step,
} from "../../protocol/messages.js";
import { isSealed } from "./apply.js";
import {
  canAbort,
  claimableAt,
  clocksAt,
  type Entry,
  isConnected,
  isPaused,
  mustAct,
  outcomeOf,
  phaseOf,
  type Room,
  runningClocks,
  type Seat,
} from "./room.js";

// All that a client is told is built here, field by field, so nothing secret can slip out with it.

export interface Viewer {
  readonly color: Color | null;
  readonly protocolVersion: number;
}

function secondsUntil(at: number | null, now: number): number | null {
  return at === null ? null : Math.max(0, Math.ceil((at - now) / 1000));
}

function playerOf(seat: Seat | null): RoomStatus["players"][Color] {
  return seat && { name: seat.name, connected: isConnected(seat) };
}

function statusOf(room: Room, { color }: Viewer, now: number): RoomStatus {
  const clocks = clocksAt(room, now);
  return {
    phase: phaseOf(room),
    players: { white: playerOf(room.seats.white), black: playerOf(room.seats.black) },
    clocks: clocks && { white: clocks.white, black: clocks.black, running: runningClocks(room) },
    paused: isPaused(room),
    choiceEndsIn: secondsUntil(room.choiceDue, now),
    claimIn: color && secondsUntil(claimableAt(room, otherColor(color)), now),
    offers: room.offers,
    canAbort: color !== null && canAbort(room),
    canTakeBack: color !== null && room.before[color] !== null,
    rematch: room.rematch,
  };
}

function movesOf(room: Room, { color, protocolVersion }: Viewer): readonly string[] {
  if (color === null || !mustAct(room).includes(color)) return [];
  return protocolVersion === 1 && room.game.choice ? [] : room.game.shown.moves[color];
}

// Spelled out field by field: merging objects was a tenth of a busy server's work.
function updateOf(room: Room, viewer: Viewer, now: number, step: Partial<Step> = {}): GameUpdated {
  const status = statusOf(room, viewer, now);
  const { fen, view } = room.game.shown;
  return {
    kind: "game.updated",
    player: step.player,
    notation: step.notation,
    move: step.move,
    automatic: step.automatic,
    events: step.events ?? [],
    eventsOmitted: step.eventsOmitted,
    seq: room.seq,
    fen,
    view: { ...view, viewer: viewer.color },
    outcome: outcomeOf(room),
    moves: movesOf(room, viewer),
    phase: status.phase,
    players: status.players,
    clocks: status.clocks,
    paused: status.paused,
    choiceEndsIn: status.choiceEndsIn,
    claimIn: status.claimIn,
    offers: status.offers,
    canAbort: status.canAbort,
    canTakeBack: status.canTakeBack,
    rematch: status.rematch,
    seed: status.phase === "over" ? room.terms.seed : undefined,
  };
}

export function positionOf(room: Room, viewer: Viewer, now: number): Position {
  const { kind: _, events: __, ...position } = updateOf(room, viewer, now);
  return position;
}

function withoutMove({ move: _, ...rest }: Step): Step {
  return rest;
}

/** The steps that stand after all takebacks. A last one that is still sealed does not say its answer. */
export function historyOf(entries: readonly Entry[]): Step[] {
  const steps: Step[] = [];
  for (const entry of entries) {
    if (entry.type === "moved") steps.push(entry.step);
    if (entry.type === "took-back") steps.length = entry.steps;
  }
  const last = steps.at(-1);
  return last && isSealed(last) ? steps.with(-1, withoutMove(last)) : steps;
}

export function promptFor(room: Room, viewer: Viewer, now: number): ServerMessage[] {
  const { choice } = room.game;
  const { color } = viewer;
  if (!choice || !color || movesOf(room, viewer).length === 0) return [];
  const timeout = secondsUntil(room.choiceDue, now);
  const prompt = {
    kind: choice.kind,
    options: choice.options[color],
    forPlayer: color,
    ...(timeout !== null && { timeout }),
  };
  return [{ kind: "request-choice", choiceId: choice.choiceId, prompt }];
}

const ANSWERED_FOR_YOU: ServerMessage = {
  kind: "warning",
  code: "CHOICE_ANSWERED_FOR_YOU",
  message:
    "A rule asked you to choose, and the server took the first option. A client of protocol version 2 can choose for itself.",
};

/** What one viewer is told of an entry. `room` is as the entry left it. */
export function newsOf(entry: Entry, room: Room, viewer: Viewer, now: number): ServerMessage[] {
  const update = (step?: Step): GameUpdated => updateOf(room, viewer, now, step);
  switch (entry.type) {
    case "moved": {
      const { step } = entry;
      const isOwn = step.automatic && step.player === viewer.color;
      const warnings = isOwn && viewer.protocolVersion === 1 ? [ANSWERED_FOR_YOU] : [];
      if (isSealed(step)) return [...warnings, update(withoutMove(step))];
      return [...warnings, update(step), ...promptFor(room, viewer, now)];
    }
    case "took-back":
      return [{ ...update(), rewoundTo: entry.steps }, ...promptFor(room, viewer, now)];
    case "seated":
    case "ended":
      return [update(), ...promptFor(room, viewer, now)];
    default:
      return [{ kind: "room.updated", ...statusOf(room, viewer, now) }];
  }
}

/** A listed room is shown while it is not over and somebody is playing in it. */
export function listingOf(room: Room): RoomListing | null {
  const { settings, layout, addedRules } = room.terms;
  const { white, black } = room.seats;
  if (!settings.listed || phaseOf(room) === "over" || ![white, black].some(isConnected))
    return null;
  return {
    code: room.code,
    players: { white: white?.name ?? null, black: black?.name ?? null },
    variant: settings.variant.name,
    layout: layout.name,
    rules: addedRules,
    draft: settings.draft !== null,
    clock: settings.clock,
  };
}

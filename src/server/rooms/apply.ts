import { type ByColor, type Color, otherColor } from "../../chess/index.js";
import type { Played } from "../referee/jobs.js";
import {
  choiceLimitMs,
  clocksAt,
  type Entry,
  type Holder,
  phaseOf,
  ROOM_VERSION,
  type Room,
  type Seat,
} from "./room.js";

// How each entry changes a room. It is pure, so every node that reads the log gets the same room.

const REMEMBERED_MOVES = 6;
/** A player whose node went down has at least this long to come back and answer. */
const GRACE_MS = 15_000;

const NOBODY = { white: null, black: null } as const;

function withSide<T>(sides: ByColor<T>, color: Color, value: T): ByColor<T> {
  return { ...sides, [color]: value };
}

export function seatOf(holder: Holder, node: string | null, at: number): Seat {
  return { ...holder, nodes: node === null ? {} : { [node]: at }, leftAt: at };
}

/** Starts the wait for a new decision. */
function asked(room: Room): Room {
  const limit = choiceLimitMs(room.terms.settings.choiceTimeout);
  const isTimed = limit !== null && room.game.view.choice !== null && phaseOf(room) === "playing";
  const choiceDue = isTimed ? room.at + limit : null;
  return { ...room, askedAtSeq: room.seq, activeAt: room.at, choiceDue };
}

export function newRoom(made: Pick<Room, "code" | "at" | "terms" | "seats" | "game">): Room {
  const initial = Math.ceil((made.terms.settings.clock?.initial ?? 0) * 1000);
  return asked({
    version: ROOM_VERSION,
    ...made,
    head: 0,
    ending: null,
    seq: 0,
    askedAtSeq: 0,
    activeAt: made.at,
    steps: 0,
    events: 0,
    clocks: initial > 0 ? { white: initial, black: initial } : null,
    choiceDue: null,
    offers: {},
    declined: [],
    before: NOBODY,
    recent: [],
    rematch: null,
  });
}

export function isSealed({ events }: Pick<Played["step"], "events">): boolean {
  return events.some(({ type }) => type === "choice-sealed");
}

function withIncrement({ clocks, terms }: Room, player: Color): Room["clocks"] {
  const increment = Math.round((terms.settings.clock?.increment ?? 0) * 1000);
  return clocks && withSide(clocks, player, clocks[player] + increment);
}

function moved(room: Room, sent: string, { game, step, reveals }: Played): Room {
  const { player } = step;
  const choiceId = room.game.view.choice?.choiceId ?? null;
  const isAnswer = choiceId !== null;
  const texts = [...new Set([step.move, sent])];
  const accepted = { player, askedAtSeq: room.askedAtSeq, seq: room.seq, choiceId, texts };
  const here = { game: room.game, steps: room.steps };
  const before = isAnswer ? room.before : withSide(room.before, player, here);
  const isOver = game.view.outcome.kind !== "playing";
  // An offer of a draw stands until the other player moves instead of taking it.
  const drawStands = !isOver && room.offers.draw && (isAnswer || room.offers.draw === player);
  const next: Room = {
    ...room,
    game,
    seq: room.seq + 1,
    steps: room.steps + 1,
    events: room.events + step.events.length,
    clocks: isAnswer || isOver ? room.clocks : withIncrement(room, player),
    offers: drawStands ? { draw: room.offers.draw } : {},
    declined: [],
    before: reveals || isOver ? NOBODY : before,
    recent: [...room.recent.slice(1 - REMEMBERED_MOVES), accepted],
  };
  return isSealed(step) ? next : asked(next);
}

function tookBack(room: Room, color: Color): Room {
  const point = room.before[color];
  if (!point) throw new RangeError("The log takes back a move that cannot be taken back.");
  const other = room.before[otherColor(color)];
  const earlier = other && other.steps < point.steps ? other : null;
  const before = withSide<Room["before"][Color]>(NOBODY, otherColor(color), earlier);
  return asked({ ...room, ...point, seq: room.seq + 1, offers: {}, before, recent: [] });
}

function withSeat(room: Room, color: Color, change: (seat: Seat) => Seat): Room {
  const seat = room.seats[color];
  return { ...room, seats: withSide(room.seats, color, seat && change(seat)) };
}

function left(room: Room, { color, node, lost }: Extract<Entry, { type: "left" }>): Room {
  const next = withSeat(room, color, (seat) => {
    const { [node]: _, ...nodes } = seat.nodes;
    return { ...seat, nodes, leftAt: room.at };
  });
  const limit = choiceLimitMs(room.terms.settings.choiceTimeout);
  if (!lost || room.choiceDue === null || limit === null) return next;
  return { ...next, choiceDue: Math.max(room.choiceDue, room.at + Math.min(limit, GRACE_MS)) };
}

/** An entry that moves needs `played`, which is what the engine made of the move. */
export function applyEntry(previous: Room, entry: Entry, played?: Played | null): Room {
  const at = Math.max(previous.at, entry.at);
  const room = { ...previous, head: previous.head + 1, at, clocks: clocksAt(previous, at) };
  switch (entry.type) {
    case "created":
      throw new RangeError("The log makes its room twice.");
    case "seated": {
      const seat = seatOf(entry.holder, entry.node, at);
      // The wait for an opponent does not count towards a host's absence.
      const filled = withSeat(room, otherColor(entry.color), (host) => ({ ...host, leftAt: at }));
      return asked({ ...filled, seats: withSide(filled.seats, entry.color, seat) });
    }
    case "arrived":
      return withSeat(room, entry.color, (seat) => ({
        ...seat,
        protocolVersion: entry.protocolVersion,
        nodes: { ...seat.nodes, [entry.node]: at },
      }));
    case "left":
      return left(room, entry);
    case "moved":
      if (!played) throw new RangeError("The log holds a move that is not legal.");
      return moved(room, entry.sent, { ...played, step: entry.step });
    case "offered":
      return { ...room, offers: { ...room.offers, [entry.offer]: entry.color } };
    case "declined": {
      const { [entry.offer]: by = entry.color, ...offers } = room.offers;
      return { ...room, offers, declined: [...room.declined, `${by} ${entry.offer}`] };
    }
    case "took-back":
      return tookBack(room, entry.color);
    case "ended": {
      const cleared = { offers: {}, declined: [], before: NOBODY };
      return asked({ ...room, ...cleared, ending: entry.ending, seq: room.seq + 1 });
    }
    case "rematched":
      return { ...room, offers: {}, rematch: entry.code };
  }
}

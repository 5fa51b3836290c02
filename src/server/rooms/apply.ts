import { type ByColor, type Color, otherColor } from "../../chess/index.js";
import type { Writable } from "../../kit/json.js";
import type { Game } from "../referee/game.js";
import type { Played } from "../referee/jobs.js";
import { HeldGame } from "./held-game.js";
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
const NO_OFFERS = {} as const;
const NONE = [] as const;

/** The next room while it is being made. Its parts are replaced, never changed. */
type Draft = Writable<Room>;

function withSide<T>(sides: ByColor<T>, color: Color, value: T): ByColor<T> {
  return color === "white"
    ? { white: value, black: sides.black }
    : { white: sides.white, black: value };
}

export function seatOf(holder: Holder, node: string | null, at: number): Seat {
  const { name, keys, protocolVersion } = holder;
  return { name, keys, protocolVersion, nodes: node === null ? {} : { [node]: at }, leftAt: at };
}

function seatWith(seat: Seat, changes: Partial<Seat>): Seat {
  return Object.assign(seatOf(seat, null, seat.leftAt), seat, changes);
}

/** Spelled out: a spread of a spread gives V8 a new shape each time, and slows all code that reads a room. */
function draftOf(room: Room): Draft {
  const { version, code, head, at, terms, seats, game, ending, seq, askedAtSeq, activeAt } = room;
  const { steps, events, clocks, choiceDue, offers, declined, before, recent, rematch } = room;
  // biome-ignore format: the same two rows as above
  return {
    version, code, head, at, terms, seats, game, ending, seq, askedAtSeq, activeAt,
    steps, events, clocks, choiceDue, offers, declined, before, recent, rematch,
  };
}

/** Starts the wait for a new decision. */
function ask(room: Draft): void {
  const limit = choiceLimitMs(room.terms.settings.choiceTimeout);
  const isTimed = limit !== null && room.game.choice !== null && phaseOf(room) === "playing";
  room.choiceDue = isTimed ? room.at + limit : null;
  room.askedAtSeq = room.seq;
  room.activeAt = room.at;
}

export function newRoom(made: Pick<Room, "code" | "at" | "terms" | "seats" | "game">): Room {
  const initial = Math.ceil((made.terms.settings.clock?.initial ?? 0) * 1000);
  const room = draftOf({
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
  ask(room);
  return room;
}

export function isSealed({ events }: Pick<Played["step"], "events">): boolean {
  return events.some(({ type }) => type === "choice-sealed");
}

function withIncrement({ clocks, terms }: Room, player: Color): Room["clocks"] {
  const increment = Math.round((terms.settings.clock?.increment ?? 0) * 1000);
  return clocks && withSide(clocks, player, clocks[player] + increment);
}

function move(room: Draft, sent: string, step: Played["step"], { game, reveals }: Played): void {
  const { player } = step;
  const choiceId = room.game.choice?.choiceId ?? null;
  const isAnswer = choiceId !== null;
  const isOver = game.view.outcome.kind !== "playing";
  const texts = step.move === sent ? [sent] : [step.move, sent];
  const accepted = { player, askedAtSeq: room.askedAtSeq, seq: room.seq, choiceId, texts };
  room.recent = [...room.recent.slice(1 - REMEMBERED_MOVES), accepted];
  if (reveals || isOver) room.before = NOBODY;
  else if (!isAnswer)
    room.before = withSide(room.before, player, { game: room.game, steps: room.steps });
  // An offer of a draw stands until the other player moves instead of taking it.
  const { draw } = room.offers;
  room.offers = !isOver && draw && (isAnswer || draw === player) ? { draw } : NO_OFFERS;
  room.declined = NONE;
  if (!isAnswer && !isOver) room.clocks = withIncrement(room, player);
  room.game = new HeldGame(game);
  room.seq++;
  room.steps++;
  room.events += step.events.length;
  if (!isSealed(step)) ask(room);
}

function takeBack(room: Draft, color: Color): void {
  const point = room.before[color];
  if (!point) throw new RangeError("The log takes back a move that cannot be taken back.");
  const other = room.before[otherColor(color)];
  const earlier = other && other.steps < point.steps ? other : null;
  room.before = withSide<Room["before"][Color]>(NOBODY, otherColor(color), earlier);
  room.game = point.game;
  room.steps = point.steps;
  room.seq++;
  room.offers = NO_OFFERS;
  room.recent = NONE;
  ask(room);
}

function changeSeat(room: Draft, color: Color, change: (seat: Seat) => Partial<Seat>): void {
  const seat = room.seats[color];
  if (seat) room.seats = withSide(room.seats, color, seatWith(seat, change(seat)));
}

function leave(room: Draft, { color, node, lost }: Extract<Entry, { type: "left" }>): void {
  changeSeat(room, color, ({ nodes: { [node]: _, ...nodes } }) => ({ nodes, leftAt: room.at }));
  const limit = choiceLimitMs(room.terms.settings.choiceTimeout);
  if (lost && room.choiceDue !== null && limit !== null)
    room.choiceDue = Math.max(room.choiceDue, room.at + Math.min(limit, GRACE_MS));
}

function change(room: Draft, entry: Entry, played?: Played | null): void {
  const { at } = room;
  switch (entry.type) {
    case "created":
      throw new RangeError("The log makes its room twice.");
    case "seated":
      // The wait for an opponent does not count towards a host's absence.
      changeSeat(room, otherColor(entry.color), () => ({ leftAt: at }));
      room.seats = withSide(room.seats, entry.color, seatOf(entry.holder, entry.node, at));
      ask(room);
      break;
    case "arrived":
      changeSeat(room, entry.color, ({ nodes }) => ({
        protocolVersion: entry.protocolVersion,
        nodes: { ...nodes, [entry.node]: at },
      }));
      break;
    case "left":
      leave(room, entry);
      break;
    case "moved":
      if (!played) throw new RangeError("The log holds a move that is not legal.");
      move(room, entry.sent, entry.step, played);
      break;
    case "offered":
      room.offers = { ...room.offers, [entry.offer]: entry.color };
      break;
    case "declined": {
      const { [entry.offer]: by = entry.color, ...offers } = room.offers;
      room.offers = offers;
      room.declined = [...room.declined, `${by} ${entry.offer}`];
      break;
    }
    case "took-back":
      takeBack(room, entry.color);
      break;
    case "ended":
      room.offers = NO_OFFERS;
      room.declined = NONE;
      room.before = NOBODY;
      room.ending = entry.ending;
      room.seq++;
      ask(room);
      break;
    case "rematched":
      room.offers = NO_OFFERS;
      room.rematch = entry.code;
      break;
  }
}

/** A room from its JSON. */
export function readRoom(snapshot: string): Room {
  const room: Draft = JSON.parse(snapshot);
  if (room.version !== ROOM_VERSION)
    throw new Error(`Room ${room.code} is from a newer Houserules.`);
  const held = (stored: unknown): HeldGame => new HeldGame(stored as Game);
  const [white, black] = [room.before.white, room.before.black].map(
    (point) => point && { game: held(point.game), steps: point.steps },
  );
  room.game = held(room.game);
  room.before = { white, black };
  return draftOf(room);
}

/** An entry that moves needs `played`, which is what the engine made of the move. */
export function applyEntry(previous: Room, entry: Entry, played?: Played | null): Room {
  const room = draftOf(previous);
  room.head++;
  room.at = Math.max(previous.at, entry.at);
  room.clocks = clocksAt(previous, room.at);
  change(room, entry, played);
  return room;
}

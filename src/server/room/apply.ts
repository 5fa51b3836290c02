import { type ByColor, type Color, otherColor } from "../../chess/index.js";
import type { Writable } from "../../kit/json.js";
import { isSealed } from "../../protocol/room-state.js";
import { LIMITS } from "../limits/limits.js";
import { changed, type Game } from "../referee/game.js";
import { byWitness, witnessOf } from "../referee/witnesses.js";
import {
  type Entry,
  type Holder,
  hasSecrets,
  isConnected,
  isStarted,
  type Moved,
  phaseOf,
  ROOM_VERSION,
  type Room,
  type Seat,
  seqFor,
} from "./room.js";
import { choiceEndsAt, clocksAfter, limitOf, runningClocks } from "./time.js";

// How each entry changes a room. It is pure and needs no engine, so every node of every release that
// reads the log gets the same room.

const REMEMBERED_MOVES = 6;
/** A player whose node went down has at least this long to come back. */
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
  const nodes = node === null ? {} : { [node]: at };
  return { name, keys, protocolVersion, nodes, leftAt: at, muted: false };
}

function seatWith(seat: Seat, changes: Partial<Seat>): Seat {
  return Object.assign(seatOf(seat, null, seat.leftAt), seat, changes);
}

/** Spelled out: a spread of a spread gives V8 a new shape each time, and slows all code that reads a room. */
export function draftOf(room: Room): Draft {
  // biome-ignore format: the same rows as below
  const {
    version, engineVersion, code, head, at, runsFrom, terms, seats, game, ending, final, startedAt,
    endedAt, seq, askedAtSeq, activeAt, hasMet, hasMoved, steps, extraEvents, bytes, clocks,
    choiceLeft, offers, declined, before, recent, rematch, chatLines, unnoticed,
  } = room;
  // biome-ignore format: the same rows as above
  return {
    version, engineVersion, code, head, at, runsFrom, terms, seats, game, ending, final, startedAt,
    endedAt, seq, askedAtSeq, activeAt, hasMet, hasMoved, steps, extraEvents, bytes, clocks,
    choiceLeft, offers, declined, before, recent, rematch, chatLines, unnoticed,
  };
}

/** Starts the wait for a new decision. */
function ask(room: Draft): void {
  const isPlaying = phaseOf(room) === "playing";
  const isChoice = isPlaying && room.game.facts.choiceId !== undefined;
  const perMove = limitOf(room, "move");
  room.choiceLeft = isChoice ? limitOf(room, "choice") : null;
  if (perMove !== null && phaseOf(room) !== "over")
    room.clocks = { white: perMove, black: perMove };
  room.askedAtSeq = room.seq;
  room.activeAt = room.runsFrom;
}

type Founding = "engineVersion" | "code" | "at" | "terms" | "seats" | "game" | "startedAt";

export function newRoom(made: Pick<Room, Founding>): Room {
  const initial = Math.ceil((made.terms.settings.clock?.initial ?? 0) * 1000);
  const room = draftOf({
    version: ROOM_VERSION,
    ...made,
    head: 0,
    runsFrom: made.at,
    ending: null,
    final: null,
    endedAt: null,
    seq: 0,
    askedAtSeq: 0,
    activeAt: made.at,
    hasMet: false,
    hasMoved: { white: false, black: false },
    steps: 0,
    extraEvents: 0,
    bytes: 0,
    clocks: initial > 0 ? { white: initial, black: initial } : null,
    choiceLeft: null,
    offers: NO_OFFERS,
    declined: NONE,
    before: NOBODY,
    recent: NONE,
    rematch: null,
    chatLines: { white: 0, black: 0, spectators: 0 },
  });
  ask(room);
  return room;
}

function withIncrement({ clocks, terms }: Room, player: Color): Room["clocks"] {
  const increment = Math.round((terms.settings.clock?.increment ?? 0) * 1000);
  return clocks && withSide(clocks, player, clocks[player] + increment);
}

function remember(room: Draft, { sent, step: { player, move } }: Moved): void {
  const seq = seqFor(room, player);
  const accepted = {
    player,
    askedAtSeq: seq - (room.seq - room.askedAtSeq),
    seq,
    choiceId: room.game.facts.choiceId ?? null,
    texts: move === sent ? [sent] : [move, sent],
  };
  // With secrets, when a move is forgotten must not count the opponent's steps.
  const others = hasSecrets(room) ? room.recent.filter((done) => done.player !== player) : NONE;
  const own =
    others.length > 0 ? room.recent.filter((done) => done.player === player) : room.recent;
  room.recent = [...others, ...own.slice(1 - REMEMBERED_MOVES), accepted];
}

function endDecision(room: Draft, player: Color, isAnswer: boolean, isOver: boolean): void {
  // An offer of a draw stands until the other player moves instead of taking it.
  const { draw } = room.offers;
  room.offers = !isOver && draw && (isAnswer || draw === player) ? { draw } : NO_OFFERS;
  room.declined = NONE;
  if (!isAnswer && !isOver && isStarted(room)) room.clocks = withIncrement(room, player);
  if (!isAnswer && !room.hasMoved[player]) room.hasMoved = withSide(room.hasMoved, player, true);
}

function move(room: Draft, entry: Moved, game: Game): void {
  const { step, reveals, keepsTurn, told } = entry;
  const { player } = step;
  const isAnswer = room.game.facts.choiceId !== undefined;
  const isOver = game.facts.outcome !== undefined;
  remember(room, entry);
  if (reveals || isOver) room.before = NOBODY;
  else if (!isAnswer)
    room.before = withSide(room.before, player, { game: room.game, steps: room.steps });
  if (!keepsTurn) endDecision(room, player, isAnswer, isOver);
  else if (room.offers.takeback)
    room.offers = room.offers.draw ? { draw: room.offers.draw } : NO_OFFERS;
  if (told && Object.values(told).includes(null))
    room.unnoticed = byWitness(
      (color) => room.seq - seqFor(room, color) + (told[witnessOf(color)] ? 0 : 1),
    );
  room.game = game;
  room.seq++;
  room.steps++;
  room.extraEvents += Math.max(0, step.events.length - LIMITS.ordinaryEvents);
  // Else a player could win time by trying moves, and the opponent could see a secret action by the clock.
  if (keepsTurn && game.facts.choiceId === undefined) room.askedAtSeq = room.seq;
  else if (!isSealed(step)) ask(room);
}

function takeBack(room: Draft, color: Color, steps: number, game: Game): void {
  const other = room.before[otherColor(color)];
  const earlier = other && other.steps < steps ? other : null;
  room.before = withSide<Room["before"][Color]>(NOBODY, otherColor(color), earlier);
  room.game = game;
  room.steps = steps;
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
  if (!lost) return;
  const limit = limitOf(room, "choice");
  if (room.choiceLeft !== null && limit !== null)
    room.choiceLeft = Math.max(room.choiceLeft, Math.min(limit, GRACE_MS));
  if (isAwaited(room, color)) room.runsFrom = Math.max(room.runsFrom, room.at + GRACE_MS);
}

/** Whether the player's clock is running while they are away. */
function isAwaited(room: Room, color: Color): boolean {
  return runningClocks(room).includes(color) && !isConnected(room.seats[color]);
}

function arrive(
  room: Draft,
  { color, node, protocolVersion }: Extract<Entry, { type: "arrived" }>,
): void {
  const wasAwaited = isAwaited(room, color);
  changeSeat(room, color, ({ nodes }) => ({
    protocolVersion,
    nodes: { ...nodes, [node]: room.at },
  }));
  if (wasAwaited && !isAwaited(room, otherColor(color))) room.runsFrom = room.at;
}

function decline(room: Draft, { color, offer }: Extract<Entry, { offer: unknown }>): void {
  const { [offer]: by = color, ...offers } = room.offers;
  const others = room.declined.filter((old) => old.by !== by || old.offer !== offer);
  room.offers = offers;
  // To withdraw one's own offer is not to have it turned down.
  room.declined = by === color ? others : [...others, { by, offer, at: room.at }];
}

function change(room: Draft, entry: Entry, state?: Game["state"]): void {
  const { at } = room;
  switch (entry.type) {
    case "created":
    case "upgraded":
      throw new RangeError(`A room is read from its "${entry.type}" entry, never changed by it.`);
    case "seated":
      room.seats = withSide(room.seats, entry.color, seatOf(entry.holder, entry.node, at));
      room.startedAt = entry.date ?? null;
      ask(room);
      break;
    case "arrived":
      arrive(room, entry);
      break;
    case "left":
      leave(room, entry);
      break;
    case "moved":
      move(room, entry, changed(room.game, entry.game, state));
      break;
    case "offered":
      room.offers = { ...room.offers, [entry.offer]: entry.color };
      break;
    case "declined":
      decline(room, entry);
      break;
    case "took-back":
      takeBack(room, entry.color, entry.steps, changed(room.game, entry.game, state));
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
    case "said": {
      const who = entry.line.from ?? "spectators";
      room.chatLines = { ...room.chatLines, [who]: room.chatLines[who] + 1 };
      break;
    }
    case "muted":
      changeSeat(room, entry.color, () => ({ muted: entry.muted }));
      break;
    case "reopened":
      room.engineVersion = entry.engineVersion;
      room.game = changed(room.game, entry.game, state);
      break;
  }
}

function passTime(room: Draft, { at, from = room.runsFrom, readyAt = at }: Entry): void {
  room.at = Math.max(room.at, at);
  const spent = Math.max(0, room.at - from);
  room.clocks = clocksAfter(room, spent);
  if (room.choiceLeft !== null && choiceEndsAt(room) !== null)
    room.choiceLeft = Math.max(0, room.choiceLeft - spent);
  room.runsFrom = Math.max(from, room.at, readyAt);
}

/** `bytes` is the entry's size. `state` is what its patch would give, where that is known already. */
export function applyEntry(
  previous: Room,
  entry: Entry,
  bytes: number,
  state?: Game["state"],
): Room {
  const room = draftOf(previous);
  room.head++;
  room.bytes += bytes;
  passTime(room, entry);
  change(room, entry, state);
  if (entry.final) [room.final, room.endedAt] = [entry.final, entry.date ?? null];
  if (!room.hasMet && isConnected(room.seats.white) && isConnected(room.seats.black)) {
    room.hasMet = true;
    if (!isStarted(room) && phaseOf(room) === "playing") room.activeAt = room.at;
  }
  return room;
}

import { COLORS, type Color } from "../../chess/index.js";
import { drawItem, seedRng } from "../../kit/rng.js";
import { RoomError } from "../../protocol/room-error.js";
import { LostRace, noSuchRoom, type RoomLog } from "../log/room-log.js";
import type { Shown } from "../referee/game.js";
import type { Played } from "../referee/play.js";
import { aborted, nextDeadline } from "../room/deadlines.js";
import {
  type Change,
  INTERRUPTED,
  isConnected,
  mustAct,
  phaseOf,
  type Room,
} from "../room/room.js";
import type { LiveRoom } from "./live-room.js";

// What the server does in a room without being asked.

export function commitMove(
  live: LiveRoom,
  log: RoomLog,
  played: Played | "stuck",
  sent: string,
  at: number,
): Promise<void> {
  if (played === "stuck") return live.commit(log, { type: "ended", ending: INTERRUPTED }, at);
  const { position, patch, step, told } = played;
  const game = { patch, facts: position.facts };
  const reveals = played.reveals || undefined;
  const keepsTurn = played.keepsTurn || undefined;
  const change = { type: "moved", step, sent, game, reveals, keepsTurn, told } as const;
  return live.commit(log, change, at, { position, book: null });
}

/** The first option, unless the answer is to stay secret: everybody is told that the server gave it. */
function automaticAnswer({ terms }: Room, { moves, choice, known }: Shown, color: Color): string {
  const answers = moves[color];
  const seen = known?.spectators.choice;
  const isOpen = !seen || choice?.proposed || seen.options[color][0] === choice?.options[color][0];
  if (isOpen) return answers[0];
  return drawItem(seedRng(`${terms.seed} ${seen.choiceId} ${color}`), answers)[0];
}

async function answerFor(live: LiveRoom, log: RoomLog, color: Color, at: number): Promise<void> {
  const sent = automaticAnswer(log.room, await log.show(), color);
  let played: Played | "stuck" | null = null;
  try {
    played = await log.play(log.owner, color, sent);
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
  }
  if (played === null)
    return live.commit(log, { type: "ended", ending: aborted("room.aborted.rules") }, at);
  if (played !== "stuck") played = { ...played, step: { ...played.step, automatic: true } };
  return commitMove(live, log, played, sent, at);
}

/** What the log has yet to say of nodes that have died, and of the sockets that this node holds. */
function owedSeatChange({ services: { uptime }, watchers }: LiveRoom, log: RoomLog): Change | null {
  const { seats } = log.room;
  for (const color of COLORS) {
    const nodes = seats[color]?.nodes ?? {};
    for (const node in nodes)
      if (uptime.isDead(node, nodes[node])) return { type: "left", color, node, lost: true };
  }
  const { node } = uptime;
  for (const color of COLORS) {
    let protocolVersion: number | null = null;
    for (const watcher of watchers)
      if (watcher.color === color) protocolVersion = watcher.protocolVersion;
    const seat = seats[color];
    const isRecorded = seat?.nodes[node] !== undefined;
    if (seat && protocolVersion !== null && !isRecorded)
      return { type: "arrived", color, node, protocolVersion };
    if (protocolVersion === null && isRecorded) return { type: "left", color, node };
  }
  return null;
}

/** Only the node that holds a player's socket can know that their move came in time. */
function isForAnotherNode({ services: { uptime } }: LiveRoom, { room }: RoomLog): boolean {
  const seats = mustAct(room).map((color) => room.seats[color]);
  return seats.some(isConnected) && !seats.some((seat) => seat && uptime.node in seat.nodes);
}

async function reopen(live: LiveRoom, log: RoomLog): Promise<void> {
  const owed = phaseOf(log.room) === "over" ? null : await log.reopening();
  // Dated like the entry before it, so that it charges no clock.
  if (owed) await live.commit(log, owed[0], log.room.at, owed[1]);
  log.isReopened = true;
}

async function remove(live: LiveRoom, { room }: RoomLog): Promise<never> {
  if (!(await live.services.store.remove(room.code, room.head))) throw new LostRace();
  live.forget();
  throw noSuchRoom();
}

/** Does all that the server owes the room, and gives the time up to which nothing more is due. */
export async function settle(live: LiveRoom, log: RoomLog, upTo?: number): Promise<number> {
  if (!log.isReopened) await reopen(live, log);
  const now = (): number => Math.max(log.room.at, upTo ?? live.now(log));
  for (let owed = owedSeatChange(live, log); owed; owed = owedSeatChange(live, log)) {
    const { store } = live.services;
    const at = owed.type === "left" && owed.lost ? await store.lastSeen(owed.node) : now();
    await live.commit(log, owed, at);
  }
  for (;;) {
    const time = now();
    const deadline = nextDeadline(log.room);
    if (!deadline || deadline.at > time || isForAnotherNode(live, log)) return time;
    // Dated when it was due, so that a late timer costs nobody anything.
    if ("answerFor" in deadline) await answerFor(live, log, deadline.answerFor, deadline.at);
    else if ("remove" in deadline) await remove(live, log);
    else await live.commit(log, { type: "ended", ending: deadline.ending }, deadline.at);
  }
}

/** Has the room read the store and do what is due. */
export function wake(live: LiveRoom): void {
  if (live.isWaking) return;
  live.isWaking = true;
  const woken = live.run(async (log) => {
    live.isWaking = false;
    live.retryAt = null;
    await live.catchUp(log);
    await settle(live, log);
  });
  woken.catch((error: unknown) => {
    live.isWaking = false;
    if (error instanceof RoomError && error.code === "ROOM_NOT_FOUND") {
      live.retryAt = null;
      live.forget();
      live.releaseIfIdle();
      return;
    }
    if (error instanceof RoomError) live.retryLater();
    live.services.report(error);
  });
}

/** A version 1 client's choices are due as soon as they are asked. */
export function wakeIfDue(live: LiveRoom): void {
  const room = live.resident;
  if (room && (nextDeadline(room)?.at ?? Infinity) <= room.at) wake(live);
}

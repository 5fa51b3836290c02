import { COLORS, type Color } from "../../chess/index.js";
import type { Rulebook } from "../../chess/types/state.js";
import type { Step, Welcome } from "../../protocol/messages.js";
import type { JoinOptions } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { parsed } from "../referee/documents.js";
import { StoreError } from "../store/store.js";
import type { LiveRoom, Watcher } from "./live-room.js";
import { positionOf, promptFor } from "./present.js";
import { type Holder, phaseOf, type Room } from "./room.js";
import type { RoomLog } from "./room-log.js";
import { keyOf, newToken } from "./secrets.js";

export interface Admission {
  readonly watcher: Watcher;
  readonly token?: string;
}

/** Control characters, and those that turn the text after them round. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

export function holderOf(options: Omit<JoinOptions, "code">, token: string): Holder {
  return {
    name: (options.name ?? "").replace(UNPRINTABLE, " ").trim(),
    keys: [token, ...(options.ticket ? [options.ticket] : [])].map(keyOf),
    protocolVersion: options.protocolVersion ?? 1,
  };
}

function seatOpenedBy({ seats }: Room, secret: string): Color | undefined {
  const key = keyOf(secret);
  return COLORS.find((color) => seats[color]?.keys.includes(key));
}

type Place = { color: Color; token: string; isNew?: true } | { color: null; token?: undefined };

function placeFor(room: Room, { token, ticket, spectate }: JoinOptions): Place {
  if (spectate) return { color: null };
  for (const secret of [token, ticket]) {
    const color = typeof secret === "string" && seatOpenedBy(room, secret);
    if (color) return { color, token: secret };
    if (typeof token === "string") {
      throw new RoomError("TOKEN_INVALID", "That token holds no seat in this room.");
    }
  }
  const color = COLORS.find((each) => room.seats[each] === null);
  if (color && phaseOf(room) === "waiting") return { color, token: newToken(), isNew: true };
  const why = color ? "This room has been closed." : "Both seats are taken.";
  throw new RoomError("ROOM_FULL", `${why} You can still join as a spectator.`);
}

/** Sends the game so far. In the same instant the watcher starts to hear what follows. */
export function welcome(
  live: LiveRoom,
  log: RoomLog,
  kind: Welcome["kind"],
  { watcher, token }: Admission,
  history: readonly Step[],
): void {
  const { room } = log;
  const { layout, settings, pieceTypes, openingEvents } = room.terms;
  const now = live.now(log);
  live.watchers.add(watcher);
  watcher.send({
    kind,
    protocolVersion: watcher.protocolVersion,
    code: room.code,
    ...(watcher.color && { token, color: watcher.color }),
    ...{ layout, settings, pieceTypes, openingEvents, history },
    rules: (parsed(log.book) as Rulebook).rules,
    ...positionOf(room, watcher, now),
  });
  for (const message of promptFor(room, watcher, now)) watcher.send(message);
}

async function recordArrival(live: LiveRoom, log: RoomLog, watcher: Watcher): Promise<void> {
  const { color, protocolVersion } = watcher;
  const { node } = live.services.uptime;
  const seat = color && log.room.seats[color];
  if (!color || (seat?.protocolVersion === protocolVersion && node in seat.nodes)) return;
  await live.commit(log, { type: "arrived", color, node, protocolVersion });
}

export function join(
  live: LiveRoom,
  options: JoinOptions,
  send: Watcher["send"],
): Promise<Admission> {
  return live.run(async (log) => {
    const { store, uptime, report } = live.services;
    // With a full disk, a player can still come back and see the game.
    const ifWritable = (error: unknown): void => {
      if (!(error instanceof StoreError)) throw error;
      report(error);
      live.retryAt = 0;
    };
    if (store.shared) await live.catchUp(log);
    await live.settle(log).catch(ifWritable);
    const place = placeFor(log.room, options);
    const history = await log.history();
    const { color, token } = place;
    const watcher = { color, protocolVersion: options.protocolVersion ?? 1, send };
    if (place.color && place.isNew) {
      const holder = holderOf(options, place.token);
      await live.commit(log, { type: "seated", color: place.color, holder, node: uptime.node });
    } else await recordArrival(live, log, watcher).catch(ifWritable);
    welcome(live, log, "room.joined", { watcher, token }, history);
    return { watcher, token };
  });
}

import { COLORS, type Color } from "../../chess/index.js";
import { oneLine } from "../../kit/one-line.js";
import type { JoinOptions } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { extraPoints } from "../limits/limits.js";
import type { RoomLog } from "../log/room-log.js";
import { type Greeting, OUTAGE, promptFor, welcomeFor } from "../present/frames.js";
import type { Shown } from "../referee/game.js";
import { type Holder, phaseOf, type Room } from "../room/room.js";
import { keyOf, newToken } from "../room/secrets.js";
import { StoreError } from "../store/store-error.js";
import { type Actor, bill } from "./act.js";
import type { LiveRoom, Watcher } from "./live-room.js";
import { settle } from "./settle.js";

export interface Membership extends Actor {
  readonly token?: string;
}

/** A socket that asks for a place. */
export interface Caller {
  readonly client: Client;
  readonly send: Watcher["send"];
  /** In place of `send` once it is a spectator. */
  readonly show: Watcher["send"];
}

function nameIn({ name }: Pick<JoinOptions, "name">): string {
  return oneLine(name ?? "").trim();
}

export function holderOf(options: Omit<JoinOptions, "code">, token: string): Holder {
  return {
    name: nameIn(options),
    keys: [token, ...(options.ticket ? [options.ticket] : [])].map(keyOf),
    protocolVersion: options.protocolVersion ?? 1,
  };
}

type Place = { color: Color; token: string; isNew?: true } | { color: null; token?: undefined };

function ownPlace({ seats }: Room, { token, ticket, spectate }: JoinOptions): Place | null {
  const secret = token ?? ticket;
  if (spectate || typeof secret !== "string") return null;
  const key = keyOf(secret);
  const color = COLORS.find((each) => seats[each]?.keys.includes(key));
  return color ? { color, token: secret } : null;
}

function newPlace(room: Room, { token, spectate }: JoinOptions): Place {
  if (spectate) return { color: null };
  if (typeof token === "string")
    throw new RoomError("TOKEN_INVALID", "That token holds no seat in this room.");
  const color = COLORS.find((each) => room.seats[each] === null);
  if (color && phaseOf(room) === "waiting") return { color, token: newToken(), isNew: true };
  const why = color ? "This room has been closed." : "Both seats are taken.";
  const reason = color ? "room.closed" : "room.full";
  throw new RoomError("ROOM_FULL", `${why} You can still join as a spectator.`, { reason });
}

/** Sends the game so far. In the same instant the watcher starts to hear what follows. */
export function welcome(
  { live, watcher, client, token }: Membership,
  log: RoomLog,
  shown: Shown,
  { kind, past }: Omit<Greeting, "token">,
): void {
  const { uptime } = live.services;
  const scene = log.sceneOf(shown, uptime.now());
  const frame = welcomeFor(scene, watcher, { kind, token, past });
  log.letGo();
  live.watchers.add(watcher);
  watcher.send(frame);
  for (const prompt of promptFor(scene, watcher)) watcher.send(prompt);
  if (!uptime.isHealthy) watcher.send(OUTAGE);
  // The log was read whole, so its size counts even where little of it is sent.
  if (kind === "room.joined") client.charge("lookups", extraPoints(frame.length + log.room.bytes));
}

async function recordArrival(live: LiveRoom, log: RoomLog, watcher: Watcher): Promise<void> {
  const { color, protocolVersion } = watcher;
  const { node } = live.services.uptime;
  const seat = color && log.room.seats[color];
  if (!color || (seat?.protocolVersion === protocolVersion && node in seat.nodes)) return;
  await live.commit(log, { type: "arrived", color, node, protocolVersion });
}

export function join(live: LiveRoom, options: JoinOptions, caller: Caller): Promise<Membership> {
  const { client } = caller;
  const { store, uptime, report } = live.services;
  // With a full disk, a player can still come back and see the game.
  const ifWritable = (error: unknown): void => {
    if (!(error instanceof StoreError)) throw error;
    report(error);
    live.retryAt = 0;
  };
  return live.run(async (log) => {
    if (store.shared) await live.catchUp(log);
    const own = ownPlace(log.room, options);
    // A guesser who has been cut off must not learn that this guess was right.
    if (!own) await client.check("codes");
    await client.check("lookups");
    await settle(live, log).catch(ifWritable);
    const place = own ?? newPlace(log.room, options);
    const { color, token } = place;
    if (color) await client.checkStorage(log.room.bytes);
    const [shown, past] = [await log.show(), await log.past()];
    const watcher = {
      color,
      name: nameIn(options),
      protocolVersion: options.protocolVersion ?? 1,
      send: color ? caller.send : caller.show,
    };
    if (place.color && place.isNew) {
      const holder = holderOf(options, place.token);
      await live.commit(log, { type: "seated", color: place.color, holder, node: uptime.node });
    } else await recordArrival(live, log, watcher).catch(ifWritable);
    const membership = { live, watcher, client, token };
    welcome(membership, log, shown, { kind: "room.joined", past });
    if (color) bill(log, client);
    return membership;
  });
}

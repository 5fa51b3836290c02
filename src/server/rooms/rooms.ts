import { randomInt } from "node:crypto";
import { COLORS, type GameRecord } from "../../chess/index.js";
import { bareRecord } from "../../chess/record/record.js";
import type { RoomList } from "../../protocol/messages.js";
import type { CreateOptions, JoinOptions } from "../../protocol/requests.js";
import { LIMITS } from "../limits.js";
import { wakeIfDue } from "./act.js";
import { seatOf } from "./apply.js";
import { found, paceOf, setupOf } from "./found.js";
import { type Admission, holderOf, join, welcome } from "./join.js";
import { LiveRoom, type Services, type Watcher } from "./live-room.js";
import { phaseOf } from "./room.js";
import { noSuchRoom, type RoomLog } from "./room-log.js";
import { newToken, readCode } from "./secrets.js";

export interface Membership extends Admission {
  readonly live: LiveRoom;
}

const ROOMS_LISTED = 50;
const ROOMS_PER_POLL = 1000;

/** The rooms that this node has a socket in, or work to do for. All others are only in the store. */
export class Rooms {
  private readonly services: Services;
  private readonly live = new Map<string, LiveRoom>();
  private isClosing = false;

  constructor(services: Services) {
    this.services = services;
  }

  get inMemory(): number {
    return [...this.live.values()].filter(({ resident }) => resident !== null).length;
  }

  private at(code: string, log?: RoomLog): LiveRoom {
    const live =
      this.live.get(code) ?? new LiveRoom(this.services, code, (idle) => this.release(idle), log);
    this.live.set(code, live);
    return live;
  }

  private typed(text: string): LiveRoom {
    const code = readCode(text);
    if (code === null) throw noSuchRoom();
    return this.at(code);
  }

  private release(live: LiveRoom): void {
    const room = live.resident;
    const isOwed = live.retryAt !== null && live.head !== undefined;
    if (live.watchers.size === 0 && !isOwed) this.live.delete(live.code);
    else if (room && phaseOf(room) === "over") live.unload();
  }

  async create(options: CreateOptions, send: Watcher["send"]): Promise<Membership> {
    const { uptime } = this.services;
    const color = options.color === "random" ? COLORS[randomInt(2)] : (options.color ?? "white");
    const token = newToken();
    const holder = holderOf(options, token);
    const seats = { white: null, black: null, [color]: seatOf(holder, uptime.node, uptime.now()) };
    const log = await found(this.services, setupOf(options), paceOf(options), seats);
    const live = this.at(log.room.code, log);
    const watcher = { color, protocolVersion: holder.protocolVersion, send };
    welcome(live, log, "room.created", { watcher, token }, []);
    return { live, watcher, token };
  }

  async join(options: JoinOptions, send: Watcher["send"]): Promise<Membership> {
    const live = this.typed(options.code);
    const admission = await join(live, options, send);
    wakeIfDue(live);
    return { live, ...admission };
  }

  leave({ live, watcher }: Membership): void {
    live.watchers.delete(watcher);
    if (!this.isClosing) live.wake();
  }

  /** A finished game's record; null until then, because it holds the seed. */
  record(code: string): Promise<GameRecord | null> {
    const live = this.typed(code);
    return live.run(async (log) => {
      await live.catchUp(log);
      if (phaseOf(log.room) !== "over") return null;
      const { seed, setupHash } = log.room.terms;
      const setup = JSON.parse(await this.services.store.document(setupHash));
      const moves = (await log.history()).flatMap(({ move, events, eventsOmitted }) =>
        move === undefined ? [] : { text: move, ...(!eventsOmitted && { events }) },
      );
      // A record's reader works out the events of a move that has none.
      return bareRecord({ seed, ...setup }, [], moves as GameRecord["moves"]);
    });
  }

  async list(): Promise<RoomList> {
    const [open, live] = await Promise.all(
      ["waiting", "playing"].map(async (phase) =>
        (await this.services.store.listings(phase, ROOMS_LISTED)).map((text) => JSON.parse(text)),
      ),
    );
    return { open, live };
  }

  /** Another node says that a room's log has reached `head`. */
  notice(code: string, head: number): void {
    const live = this.live.get(code);
    if (live && head > (live.head ?? -1) && !this.isClosing) live.wake();
  }

  /** Finds the notices that were lost. */
  async poll(): Promise<void> {
    const codes = [...this.live.keys()];
    while (codes.length > 0) {
      const heads = await this.services.store.heads(codes.splice(0, ROOMS_PER_POLL));
      for (const { code, head } of heads) this.notice(code, head);
    }
  }

  wakeAll(): void {
    for (const live of this.live.values()) live.wake();
  }

  /** Any node may find a deadline. The log lets only one of them act on it. */
  async fireDeadlines(): Promise<void> {
    const { store, uptime } = this.services;
    for (const code of await store.due(uptime.now())) {
      if (!this.isClosing && !this.live.get(code)?.retryAt) this.at(code).wake();
    }
  }

  /** Has a node's listed rooms checked, in case all their players went with it. */
  async checkListed(): Promise<void> {
    for (const { code } of Object.values(await this.list()).flat()) this.at(code).wake();
  }

  tidy(now = performance.now()): void {
    for (const live of this.live.values()) {
      if (live.retryAt !== null && live.retryAt <= now) live.wake();
      else if (now - live.usedAt > LIMITS.residentMs) live.unload();
    }
  }

  /** From now on, sockets that close are not written down: the node's own going stands for them. */
  async close(): Promise<void> {
    this.isClosing = true;
    await Promise.all([...this.live.values()].map((live) => live.drained()));
  }
}

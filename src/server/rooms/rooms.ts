import { randomInt } from "node:crypto";
import { COLORS } from "../../chess/index.js";
import type { RoomList } from "../../protocol/messages.js";
import { paceOf } from "../../protocol/pace.js";
import type { CreateOptions, JoinOptions } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { extraPoints, LIMITS } from "../limits/limits.js";
import { recordText } from "../log/record.js";
import { loadRoom, noSuchRoom, type RoomLog } from "../log/room-log.js";
import { OUTAGE, statusFor } from "../present/frames.js";
import { seatOf } from "../room/apply.js";
import { phaseOf } from "../room/room.js";
import { newToken, readCode } from "../room/secrets.js";
import { createRoom, gameAskedFor, hasRulesByValue } from "./create.js";
import { type Caller, holderOf, join, type Membership, welcome } from "./join.js";
import { LiveRoom, type Services } from "./live-room.js";
import { settle, wake, wakeIfDue } from "./settle.js";
import { Summaries } from "./summaries.js";

const ROOMS_LISTED = 50;
/** Long enough that a stream of messages to a finished room does not load it for each one. */
const FINISHED_RESIDENT_MS = 500;
const ROOMS_PER_POLL = 1000;
/** A record is much more work than a join, and counts for more. */
const RECORD_POINTS = 10;
const RECORD_WEIGHT = 10;

/** The rooms that this node has a socket in, or work to do for. All others are only in the store. */
export class Rooms {
  readonly summaries: Summaries;
  private readonly services: Services;
  private readonly live = new Map<string, LiveRoom>();
  private isClosing = false;
  private isInOutage = false;
  /** The last first-release room that was converted unasked; null once there are no more. */
  private upgradedUpTo: string | null = "";

  constructor(services: Services) {
    this.services = services;
    this.summaries = new Summaries(services, (code) => this.live.get(code)?.resident ?? null);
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

  /** Wrong codes are counted, so that rooms cannot be found by guessing. */
  private async inRoom<T>(
    typed: string,
    client: Client,
    work: (live: LiveRoom) => Promise<T>,
  ): Promise<T> {
    const code = readCode(typed);
    if (code === null) throw noSuchRoom();
    try {
      return await work(this.at(code));
    } catch (error) {
      if (error instanceof RoomError && error.code === "ROOM_NOT_FOUND")
        await client.spend("codes");
      throw error;
    }
  }

  private release(live: LiveRoom): void {
    const isNeeded = live.watchers.size > 0 || live.retryAt !== null;
    if (!isNeeded && this.live.get(live.code) === live) this.live.delete(live.code);
  }

  async create(request: CreateOptions, { client, send }: Caller): Promise<Membership> {
    const { uptime } = this.services;
    const color = request.color === "random" ? COLORS[randomInt(2)] : (request.color ?? "white");
    const token = newToken();
    const holder = holderOf(request, token);
    const seats = { white: null, black: null, [color]: seatOf(holder, uptime.node, uptime.now()) };
    const options = { ...paceOf(request), listed: request.listed ?? false };
    const { setup, design } = await gameAskedFor(this.services, request, client);
    const plan = { setup, design, options, seats, isUnchecked: hasRulesByValue(setup) };
    const log = await createRoom(this.services, plan, client);
    const shown = await log.show();
    const watcher = { color, name: holder.name, protocolVersion: holder.protocolVersion, send };
    const membership = { live: this.at(log.room.code, log), watcher, client, token };
    welcome(membership, log, shown, { kind: "room.created", past: [] });
    return membership;
  }

  async join(options: JoinOptions, caller: Caller): Promise<Membership> {
    const { client } = caller;
    const membership = await this.inRoom(options.code, client, (live) =>
      join(live, options, caller),
    );
    wakeIfDue(membership.live);
    return membership;
  }

  leave({ live, watcher }: Membership): void {
    live.watchers.delete(watcher);
    if (!this.isClosing && watcher.color !== null) wake(live);
    else live.releaseIfIdle();
  }

  /** A finished game's record, as text. It holds the seed, so there is none until then. */
  async record(code: string, client: Client): Promise<string> {
    const room = await this.inRoom(code, client, (live) =>
      live.run(async (log) => {
        await client.check("codes");
        await client.check("lookups");
        await live.catchUp(log);
        if (phaseOf(log.room) !== "over") await settle(live, log);
        return log.room;
      }),
    );
    if (phaseOf(room) !== "over") {
      const message = "A game's record is published when it is over.";
      throw new RoomError("ILLEGAL_ACTION", message, { reason: "game.not-over" });
    }
    // The whole log is read, and held until a worker is free.
    client.charge("lookups", RECORD_POINTS + extraPoints(RECORD_WEIGHT * room.bytes));
    return recordText(this.services, room, client);
  }

  /** With `design`, only the rooms of that entry of the gallery. */
  async list(design?: string): Promise<RoomList> {
    const containing = design && JSON.stringify({ design }).slice(1, -1);
    const [open, live] = await Promise.all(
      ["waiting", "playing"].map(async (phase) =>
        (await this.services.store.listings(phase, ROOMS_LISTED, containing)).map((text) =>
          JSON.parse(text),
        ),
      ),
    );
    return { open, live };
  }

  /** Another node says that a room's log has reached `head`. */
  notice(code: string, head: number): void {
    const live = this.live.get(code);
    if (live && head > (live.head ?? -1) && !this.isClosing) wake(live);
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
    for (const live of this.live.values()) wake(live);
  }

  /** Any node may find a deadline. The log lets only one of them act on it. */
  async fireDeadlines(): Promise<void> {
    const { store, uptime } = this.services;
    for (const code of await store.due(uptime.now())) {
      if (!this.isClosing && !this.live.get(code)?.retryAt) wake(this.at(code));
    }
  }

  /** Has a node's listed rooms checked, in case all their players went with it. */
  async checkListed(): Promise<void> {
    for (const { code } of Object.values(await this.list()).flat()) wake(this.at(code));
  }

  /** Converts one first-release room, since a later engine may follow its moves less well than this one. */
  async upgradeNext(): Promise<void> {
    if (this.upgradedUpTo === null) return;
    this.upgradedUpTo = (await this.services.store.nextUnowned(this.upgradedUpTo)) ?? null;
    if (this.upgradedUpTo !== null) await loadRoom(this.services, this.upgradedUpTo);
  }

  /** Clocks stand still in an outage, so the pages that count them down are told when it begins and ends. */
  private tellOfOutage(live: LiveRoom): void {
    if (this.isInOutage) for (const watcher of live.watchers) watcher.send(OUTAGE);
    else if (live.watchers.size > 0) {
      const told = live.run(async ({ room }) => {
        const scene = { room, now: this.services.uptime.now() };
        for (const watcher of live.watchers) watcher.send(statusFor(scene, watcher));
      });
      told.catch(this.services.report);
    }
  }

  tidy(now = performance.now()): void {
    const hasHealthChanged = this.isInOutage === this.services.uptime.isHealthy;
    if (hasHealthChanged) this.isInOutage = !this.isInOutage;
    for (const live of this.live.values()) {
      if (hasHealthChanged) this.tellOfOutage(live);
      if (live.retryAt !== null && live.retryAt <= now) wake(live);
      else if (live.resident) {
        const isOver = phaseOf(live.resident) === "over";
        if (now - live.usedAt > (isOver ? FINISHED_RESIDENT_MS : LIMITS.residentMs)) live.unload();
      }
    }
  }

  /** From now on, sockets that close are not written down: the node's own going stands for them. */
  async close(): Promise<void> {
    this.isClosing = true;
    await Promise.all([...this.live.values()].map((live) => live.drained()));
  }
}

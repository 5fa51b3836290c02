import type { Writable } from "../../kit/json.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Uptime } from "../cluster/uptime.js";
import type { Gallery } from "../gallery/gallery.js";
import { LostRace, noSuchRoom, RoomLog } from "../log/room-log.js";
import type { LogServices } from "../log/services.js";
import { newsOf, type Viewer } from "../present/frames.js";
import type { Reading } from "../referee/jobs.js";
import type { Change, Entry, Room, Stamp } from "../room/room.js";

/** One socket's place in a room. */
export interface Watcher extends Viewer {
  readonly name: string;
  send(frame: string): void;
}

export interface Services extends LogServices {
  readonly uptime: Uptime;
  gameOfDesign: Gallery["gameOf"];
  announce(code: string, head: number): void;
  report(error: unknown): void;
}

/** A player's message that has reached the server, and has yet to be dealt with. */
export interface Arrival {
  readonly at: number;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;
/** The most that is given back for the time that another node's move took to get here. */
const RELAY_MS = 2000;
/** Anything quicker is not worth a field in the entry: the next entry's `from` covers it. */
const NOTABLE_MS = 20;

function beginsDecision({ type }: Change): boolean {
  return type === "moved" || type === "took-back";
}

/** A room that this node is serving. Its work is done one task at a time, in the order it came. */
export class LiveRoom {
  readonly code: string;
  readonly services: Services;
  readonly watchers = new Set<Watcher>();
  /** The last entry that the watchers have heard of. */
  head: number | undefined;
  usedAt = performance.now();
  /** Set after a failure: the room may be behind the store, or owe it an entry. */
  retryAt: number | null = null;
  isWaking = false;
  /** The last move that failed through no fault of its player's. */
  excused: { readonly seq: number; readonly at: number } | null = null;
  private retryMs = FIRST_RETRY_MS;
  private log: RoomLog | null;
  private queue: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private readonly arrivals = new Set<Arrival>();
  private readonly onIdle: (room: LiveRoom) => void;

  constructor(services: Services, code: string, onIdle: (room: LiveRoom) => void, log?: RoomLog) {
    this.services = services;
    this.code = code;
    this.onIdle = onIdle;
    this.log = log ?? null;
    this.head = log?.room.head;
  }

  /** Null while it is only in the store. */
  get resident(): Room | null {
    return this.log?.room ?? null;
  }

  /** Lets go of the game. The next task loads it again. */
  unload(): void {
    if (this.tasks === 0) this.log = null;
  }

  /** The room is no longer in the store. */
  forget(): void {
    this.log = null;
    this.head = undefined;
    this.watchers.clear();
  }

  drained(): Promise<unknown> {
    return this.queue;
  }

  /** Until `release`, no deadline after this moment falls, since the message may be a move in time. */
  hold(): Arrival {
    const arrival = { at: this.services.uptime.now() };
    this.arrivals.add(arrival);
    return arrival;
  }

  release(arrival: Arrival): void {
    this.arrivals.delete(arrival);
  }

  /** The time up to which every player's message has been dealt with. */
  now(log: RoomLog): number {
    for (const oldest of this.arrivals) return Math.max(log.room.at, oldest.at);
    return Math.max(log.room.at, this.services.uptime.now());
  }

  /** A task may be run again after a lost race, so it changes nothing before its last commit. */
  run<T>(task: (log: RoomLog) => Promise<T>): Promise<T> {
    const attempt = (): Promise<T> => this.attempt(task);
    const result = this.tasks++ === 0 ? attempt() : this.queue.then(attempt);
    this.queue = result.then(this.finish, this.finish);
    return result;
  }

  private readonly finish = (): void => {
    this.usedAt = performance.now();
    this.tasks--;
    this.releaseIfIdle();
  };

  releaseIfIdle(): void {
    if (this.tasks === 0) this.onIdle(this);
  }

  private async attempt<T>(task: (log: RoomLog) => Promise<T>): Promise<T> {
    try {
      const log = this.log ?? (await this.load());
      for (;;) {
        try {
          return await task(log);
        } catch (error) {
          if (!(await this.wasBehind(log, error))) throw error;
        }
      }
    } catch (error) {
      if (!(error instanceof RoomError)) this.retryLater();
      throw error;
    }
  }

  private async wasBehind(log: RoomLog, error: unknown): Promise<boolean> {
    if (error instanceof LostRace) {
      if (await this.catchUp(log)) return true;
      this.forget();
      throw noSuchRoom();
    }
    // A refusal made on an old copy of the room may be wrong.
    const isDoubtful = error instanceof RoomError && error.code !== "RULES_TOO_HEAVY";
    return isDoubtful && this.services.store.shared && this.catchUp(log);
  }

  /** Ever less often while the store is well, since the fault is then the room's own. */
  retryLater(): void {
    if (!this.services.uptime.isHealthy) this.retryMs = FIRST_RETRY_MS;
    this.retryAt = performance.now() + this.retryMs;
    this.retryMs = Math.min(LONGEST_RETRY_MS, this.retryMs * 2);
  }

  private async load(): Promise<RoomLog> {
    const mayHaveMissed = this.head !== undefined;
    const log = await RoomLog.load(this.services, this.code, this.head);
    this.log = log;
    this.head = log.room.head;
    if (mayHaveMissed) await this.catchUp(log);
    return log;
  }

  catchUp(log: RoomLog): Promise<boolean> {
    return log.catchUp(this.watchers.size > 0, (entry, past) => {
      if (beginsDecision(entry) && this.watchers.size > 0)
        log.runFrom(Math.min(this.services.uptime.now(), log.room.runsFrom + RELAY_MS));
      this.tell(log, entry, past);
    });
  }

  private tell(log: RoomLog, entry: Entry, past?: readonly Entry[]): void {
    const { room } = log;
    const shown = this.watchers.size > 0 ? log.shown : null;
    this.head = room.head;
    log.letGo();
    if (shown === null) return;
    const news = newsOf(entry, log.sceneOf(shown, this.services.uptime.now()), past);
    // The players first, however many are watching.
    for (const watcher of this.watchers)
      if (watcher.color !== null) for (const frame of news(watcher)) watcher.send(frame);
    let frames: string[] | undefined;
    for (const watcher of this.watchers) {
      if (watcher.color !== null) continue;
      frames ??= news(watcher);
      for (const frame of frames) watcher.send(frame);
    }
  }

  /**
   * Stores a change, and only then tells of it. A clock stops at `at` and the next starts when its
   * player is told, so the time between is charged to nobody.
   */
  async commit(log: RoomLog, change: Change, at = this.now(log), reading?: Reading): Promise<void> {
    const { uptime } = this.services;
    const isEnd = change.type === "ended" || ("game" in change && change.game.facts.outcome);
    const isShown = isEnd || this.watchers.size > 0;
    const shown = reading?.position.shown ?? (isShown ? await log.show() : null);
    const now = uptime.now();
    const stamp: Writable<Stamp> = { at, from: log.room.runsFrom };
    if (beginsDecision(change) && now > at + NOTABLE_MS) stamp.readyAt = now;
    if (isEnd && shown) stamp.final = { fen: shown.fen, view: shown.view };
    if (isEnd || change.type === "seated")
      stamp.date = new Date(Date.now() - Math.max(0, now - at)).toISOString();
    const entry = Object.assign(stamp, change);
    const past = this.watchers.size > 0 && log.discloses(entry) ? await log.past() : undefined;
    await log.append(entry, reading);
    this.retryMs = FIRST_RETRY_MS;
    if (beginsDecision(change)) log.runFrom(uptime.now());
    this.tell(log, entry, past);
    this.services.announce(this.code, log.room.head);
  }
}

import { COLORS, type Color } from "../../chess/index.js";
import type { ServerMessage } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Uptime } from "../cluster/uptime.js";
import type { Played } from "../referee/jobs.js";
import { nextDeadline } from "./deadlines.js";
import { newsOf, type Viewer } from "./present.js";
import type { Change, Entry, Room } from "./room.js";
import { type LogServices, LostRace, RoomLog } from "./room-log.js";

/** One socket's place in a room. */
export interface Watcher extends Viewer {
  send(message: ServerMessage): void;
}

export interface Services extends LogServices {
  readonly uptime: Uptime;
  announce(code: string, head: number): void;
  report(error: unknown): void;
}

const RETRY_MS = 1000;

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
  private log: RoomLog | null;
  private queue: Promise<unknown> = Promise.resolve();
  private tasks = 0;
  private isWaking = false;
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

  drained(): Promise<unknown> {
    return this.queue;
  }

  now(log: RoomLog): number {
    return Math.max(log.room.at, this.services.uptime.now());
  }

  /** A task may be run again after a lost race, so it changes nothing before its last commit. */
  run<T>(task: (log: RoomLog) => Promise<T>): Promise<T> {
    this.tasks++;
    const result = this.queue.then(() => this.attempt(task));
    const finish = (): void => {
      this.usedAt = performance.now();
      if (--this.tasks === 0) this.onIdle(this);
    };
    this.queue = result.then(finish, finish);
    return result;
  }

  private async attempt<T>(task: (log: RoomLog) => Promise<T>): Promise<T> {
    try {
      const log = await this.loaded();
      for (;;) {
        try {
          return await task(log);
        } catch (error) {
          // A refusal made on an old copy of the room may be wrong.
          const isDoubtful = error instanceof RoomError && error.code !== "RULES_TOO_HEAVY";
          const mayBeBehind =
            error instanceof LostRace || (isDoubtful && this.services.store.shared);
          if (!mayBeBehind || !(await this.catchUp(log))) throw error;
        }
      }
    } catch (error) {
      if (!(error instanceof RoomError)) this.retryAt = performance.now() + RETRY_MS;
      throw error;
    }
  }

  private async loaded(): Promise<RoomLog> {
    if (this.log) return this.log;
    const log = await RoomLog.load(this.services, this.code, this.head);
    const mayHaveMissed = this.head !== undefined;
    this.log = log;
    this.head = log.room.head;
    if (mayHaveMissed) await this.catchUp(log);
    return log;
  }

  catchUp(log: RoomLog): Promise<boolean> {
    return log.catchUp((entry) => this.tell(log, entry));
  }

  private tell(log: RoomLog, entry: Entry): void {
    this.head = log.room.head;
    const now = this.now(log);
    for (const watcher of this.watchers) {
      for (const message of newsOf(entry, log.room, watcher, now)) watcher.send(message);
    }
    log.room.game.letGo();
  }

  /** Stores a change, and only then tells of it. */
  async commit(log: RoomLog, change: Change, at = this.now(log), played?: Played): Promise<void> {
    const entry = Object.assign({ at }, change);
    await log.append(entry, played);
    this.tell(log, entry);
    this.services.announce(this.code, log.room.head);
  }

  /** Has the room read the store and do what is due. */
  wake(): void {
    if (this.isWaking) return;
    this.isWaking = true;
    const woken = this.run(async (log) => {
      this.isWaking = false;
      this.retryAt = null;
      await this.catchUp(log);
      await this.settle(log);
    });
    woken.catch((error: unknown) => {
      this.isWaking = false;
      this.services.report(error);
    });
  }

  /** Does all that the server owes the room, and gives the time up to which nothing more is due. */
  async settle(log: RoomLog): Promise<number> {
    // Nearly always there is nothing to do, which is quicker found without waiting on anything.
    for (let owed = this.owedSeatChange(log); owed; owed = this.owedSeatChange(log)) {
      const { store } = this.services;
      const at = owed.type === "left" && owed.lost ? await store.lastSeen(owed.node) : undefined;
      await this.commit(log, owed, at);
    }
    for (;;) {
      const now = this.now(log);
      const deadline = nextDeadline(log.room);
      if (!deadline || deadline.at > now) return now;
      // Dated when it was due, so that a late timer costs nobody anything.
      if ("answerFor" in deadline) await this.answerFor(log, deadline.answerFor, deadline.at);
      else await this.commit(log, { type: "ended", ending: deadline.ending }, deadline.at);
    }
  }

  /** What the log has yet to say of nodes that have died, and of the sockets that this node holds. */
  private owedSeatChange({ room }: RoomLog): Change | null {
    const { uptime } = this.services;
    for (const color of COLORS) {
      const nodes = room.seats[color]?.nodes ?? {};
      for (const node in nodes)
        if (uptime.isDead(node, nodes[node])) return { type: "left", color, node, lost: true };
    }
    const { node } = uptime;
    for (const color of COLORS) {
      let protocolVersion: number | null = null;
      for (const watcher of this.watchers)
        if (watcher.color === color) protocolVersion = watcher.protocolVersion;
      const seat = room.seats[color];
      const isRecorded = seat?.nodes[node] !== undefined;
      if (seat && protocolVersion !== null && !isRecorded)
        return { type: "arrived", color, node, protocolVersion };
      if (protocolVersion === null && isRecorded) return { type: "left", color, node };
    }
    return null;
  }

  private async answerFor(log: RoomLog, color: Color, at: number): Promise<void> {
    const [sent] = log.room.game.shown.moves[color];
    const played = await log.play(color, sent).catch((error: unknown) => {
      if (error instanceof RoomError) return null;
      throw error;
    });
    const change: Change = played
      ? { type: "moved", step: { ...played.step, automatic: true }, sent }
      : { type: "ended", ending: { kind: "aborted", reasonKey: "room.aborted.rules" } };
    await this.commit(log, change, at, played ?? undefined);
  }
}

import type { Socket } from "node:net";
import type { WebSocket } from "ws";
import { MAX_MESSAGE_BYTES } from "../../protocol/messages.js";
import { type ClientMessage, type MessageOf, requestIdSchema } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Backlogs, Holder } from "../limits/backlogs.js";
import type { Client, Clients } from "../limits/clients.js";
import type { Queues } from "../limits/fair-queue.js";
import { extraPoints, LIMITS } from "../limits/limits.js";
import { frameOf } from "../present/frames.js";
import { readCode } from "../room/secrets.js";
import { act, type Reply } from "../rooms/act.js";
import type { Caller, Membership } from "../rooms/join.js";
import type { Arrival, LiveRoom } from "../rooms/live-room.js";
import type { Rooms } from "../rooms/rooms.js";
import { readJsonFrame, readMessage } from "./read-frame.js";
import { refusalOf } from "./refusal.js";

export interface Surroundings {
  readonly rooms: Rooms;
  readonly clients: Clients;
  readonly queues: Queues;
  readonly backlogs: Backlogs;
  readonly metrics: { handled(kind: string, ms: number): void; refused(code: string): void };
  report(error: unknown): void;
}

interface Received {
  readonly frame: Buffer;
  readonly isBinary: boolean;
  /** The room in which the socket had a seat when the frame came. */
  readonly live: LiveRoom | null;
  readonly arrival: Arrival | null;
}

/** With this many frames waiting, the socket is not read, so a flood backs up at its sender. */
const MOST_WAITING = 8;
/** What a waiting frame takes in memory beside its bytes. */
const FRAME_OVERHEAD = 512;
const CONTROL_HEADER = 6;
const TRY_AGAIN_LATER = 1013;
const WORKING = frameOf({ kind: "working" });

let nextId = 0;

/** One client's socket. Its messages are handled in order, and it is in one room at a time. */
export class Connection implements Caller, Holder {
  readonly client: Client;
  readonly owner: string;
  private readonly id = `${nextId++}`;
  private readonly socket: WebSocket;
  private readonly around: Surroundings;
  private readonly inbox: Received[] = [];
  private membership: Membership | null = null;
  /** Null while there is nothing to handle. */
  private working: Promise<void> | null = null;
  private workingSince = 0;
  /** Bytes of a frame that is still arriving, and of those in the inbox. */
  private partBytes = 0;
  private inboxBytes = 0;
  private hasAnswered = true;
  private isClosed = false;

  constructor(socket: WebSocket, line: Socket, client: Client, around: Surroundings) {
    this.socket = socket;
    this.client = client;
    this.owner = client.isLimited ? client.network : this.id;
    this.around = around;
    client.spend("connections").catch(this.turnAway);
    // Ahead of the listener that makes frames of the bytes.
    line.prependListener("data", ({ length }: Buffer) => {
      this.partBytes += length;
      if (this.partBytes > LIMITS.bytesPerPoint) around.backlogs.note(this);
    });
    socket.on("message", (frame: Buffer, isBinary) => this.take(frame, isBinary));
    socket.on("ping", (data) => this.tookControl(data));
    socket.on("pong", (data) => {
      if (this.hasAnswered) this.tookControl(data);
      else this.partBytes = Math.max(0, this.partBytes - CONTROL_HEADER);
      this.hasAnswered = true;
    });
    socket.on("close", () => {
      this.isClosed = true;
      if (!this.working) this.closed();
    });
  }

  held(): number {
    return this.socket.bufferedAmount + this.partBytes + this.inboxBytes;
  }

  drop(): void {
    this.socket.terminate();
    this.socket.removeAllListeners("message");
    // The first is being handled.
    for (const received of this.inbox.splice(1)) this.done(received);
    this.partBytes = 0;
  }

  /** Drops a socket whose other end has vanished without closing it. */
  checkAlive(): void {
    if (this.hasAnswered || this.socket.isPaused) this.socket.ping();
    else this.socket.terminate();
    this.hasAnswered = false;
  }

  /** Lets a client tell a slow answer from a dead line. */
  keepAlive(workingBefore: number): void {
    if (this.working && this.workingSince < workingBefore) this.send(WORKING);
  }

  async drained(): Promise<void> {
    await this.working;
  }

  readonly send = (frame: string): void => {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    socket.send(frame);
    if (socket.bufferedAmount > 0) this.around.backlogs.note(this);
  };

  readonly show = (frame: string): void => {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.send(frame);
    this.client.spend("watching", 1 + extraPoints(frame.length)).catch(this.turnAway);
  };

  private readonly turnAway = (error: unknown): void => {
    this.send(frameOf(refusalOf(error, this.around.report)));
    this.socket.close(TRY_AGAIN_LATER);
  };

  /** The library answers a ping by itself, so a flood of them can only be cut off. */
  private tookControl({ length }: Buffer): void {
    this.partBytes = Math.max(0, this.partBytes - length - CONTROL_HEADER);
    this.spendOnMessage(1).catch(() => this.drop());
  }

  private take(frame: Buffer, isBinary: boolean): void {
    const live = this.membership?.watcher.color ? this.membership.live : null;
    const waiting = this.inbox.push({ frame, isBinary, live, arrival: live?.hold() ?? null });
    this.partBytes = 0;
    this.inboxBytes += frame.length + FRAME_OVERHEAD;
    if (waiting === MOST_WAITING) this.socket.pause();
    this.working ??= this.work();
    if (this.inboxBytes > LIMITS.bytesPerPoint) this.around.backlogs.note(this);
  }

  private done({ frame, live, arrival }: Received): void {
    this.inboxBytes -= frame.length + FRAME_OVERHEAD;
    if (arrival) live?.release(arrival);
  }

  private async work(): Promise<void> {
    this.workingSince = performance.now();
    for (let next = this.inbox.at(0); next; next = this.inbox.at(0)) {
      await this.receive(next);
      this.inbox.shift();
      this.done(next);
    }
    this.working = null;
    if (this.isClosed) this.closed();
    else if (this.socket.isPaused) this.socket.resume();
  }

  private closed(): void {
    this.around.backlogs.forget(this);
    this.enter(null);
  }

  private async spendOnMessage(points: number): Promise<void> {
    const used = await this.client.spend("socket", points, this.id);
    const isOwn = this.membership?.watcher.color && used <= LIMITS.seatsOwnMessages;
    if (!isOwn) await this.client.spend("messages", points);
  }

  /** Waits for the frame's turn, and gives the refusal if it is past a limit. */
  private async admit(bytes: number): Promise<unknown> {
    const { queues } = this.around;
    const { network } = this.client;
    const extra = extraPoints(bytes);
    const isLarge = extra > 0 && bytes <= MAX_MESSAGE_BYTES;
    try {
      await this.spendOnMessage(1 + extra);
      if (isLarge) await this.client.spend("uploads", extra);
    } catch (error) {
      for (let point = 0; point <= extra; point++) await queues.refusals.pass(network);
      return error;
    }
    await (isLarge ? queues.costly : queues.messages).pass(network);
    return null;
  }

  private async receive({ frame, isBinary, live, arrival }: Received): Promise<void> {
    const { metrics, report } = this.around;
    const started = performance.now();
    let requestId: number | string | undefined;
    try {
      const overLimit = await this.admit(frame.length);
      // A small message is read even so, for the id that its refusal should carry.
      if (overLimit && frame.length > LIMITS.bytesPerPoint) throw overLimit;
      const json = readJsonFrame(frame, isBinary);
      if ("requestId" in json) requestId = requestIdSchema.safeParse(json.requestId).data;
      if (overLimit) throw overLimit;
      const message = readMessage(json);
      if (message.kind === "game.move") await this.around.queues.moves.pass();
      const arrivedAt = live === this.membership?.live ? arrival?.at : undefined;
      const reply = await this.handle(message, frame.length, arrivedAt);
      if (reply || requestId !== undefined)
        this.send(frameOf({ kind: "ack", requestId, ...reply }));
      metrics.handled(message.kind, performance.now() - started);
    } catch (error) {
      const refusal = refusalOf(error, report);
      metrics.refused(refusal.code);
      this.send(frameOf({ ...refusal, requestId }));
    }
  }

  private handle(
    message: ClientMessage,
    bytes: number,
    arrivedAt?: number,
  ): Promise<Reply> | Reply {
    if (message.kind === "ping") return {};
    if (message.kind === "room.create" || message.kind === "room.join")
      return this.seekRoom(message, bytes);
    if (!this.membership) throw new RoomError("NOT_IN_ROOM", "Create or join a room first.");
    return act(this.membership, message, arrivedAt);
  }

  private async seekRoom(
    message: MessageOf<"room.create" | "room.join">,
    bytes: number,
  ): Promise<null> {
    const { rooms, queues } = this.around;
    const { client } = this;
    if (this.isClosed) return null;
    if (message.kind === "room.create") await client.spend("rooms", 1 + extraPoints(bytes));
    else await client.spend("lookups");
    const isReturn = message.kind === "room.join" && message.token && !message.spectate;
    await (isReturn ? queues.returns : queues.costly).pass(client.network);
    if (this.isClosed) return null;
    if (message.kind === "room.create") return this.enter(await rooms.create(message, this));
    // A socket that joins its own room again keeps its seat, and does not take the other one too.
    const isHere = this.membership?.live.code === readCode(message.code);
    const token = message.token ?? (isHere ? this.membership?.token : undefined);
    return this.enter(await rooms.join({ ...message, token }, this));
  }

  private enter(membership: Membership | null): null {
    if (this.membership) this.around.rooms.leave(this.membership);
    this.membership = membership;
    return null;
  }
}

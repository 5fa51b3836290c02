import type { WebSocket } from "ws";
import { encodeFrame } from "../../protocol/frames.js";
import type { ServerMessage } from "../../protocol/messages.js";
import { type ClientMessage, type MessageOf, requestIdSchema } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { LIMITS } from "../limits.js";
import type { Metrics } from "../metrics.js";
import type { RoomNode } from "../node.js";
import { refusalOf } from "../refusal.js";
import { act, type Reply } from "../rooms/act.js";
import type { Membership } from "../rooms/rooms.js";
import { readCode } from "../rooms/secrets.js";
import type { Gate } from "./gate.js";
import { readJsonFrame, readMessage } from "./read-frame.js";
import type { Turnstile } from "./turnstile.js";

export interface Surroundings {
  readonly node: RoomNode;
  readonly gate: Gate;
  readonly metrics: Metrics;
  readonly turnstile: Turnstile;
}

/** With this many frames waiting, the socket is not read, so a flood backs up at its sender. */
const MOST_WAITING = 8;

let nextId = 0;

/** One client's socket. Its messages are handled in order, and it is in one room at a time. */
export class Connection {
  private readonly id = `${nextId++}`;
  private readonly socket: WebSocket;
  private readonly address: string;
  private readonly around: Surroundings;
  private membership: Membership | null = null;
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;
  private hasAnswered = true;

  constructor(socket: WebSocket, address: string, around: Surroundings) {
    this.socket = socket;
    this.address = address;
    this.around = around;
    socket.on("message", (frame: Buffer, isBinary) =>
      this.enqueue(() => this.receive(frame, isBinary)),
    );
    socket.on("close", () => this.enqueue(async () => void this.enter(null)));
    socket.on("pong", () => {
      this.hasAnswered = true;
    });
  }

  /** Drops a socket whose other end has vanished without closing it. */
  checkAlive(): void {
    if (this.hasAnswered || this.waiting > 0) this.socket.ping();
    else this.socket.terminate();
    this.hasAnswered = false;
  }

  drained(): Promise<void> {
    return this.queue;
  }

  private enqueue(work: () => Promise<void>): void {
    if (++this.waiting === MOST_WAITING) this.socket.pause();
    this.queue = this.queue
      .then(work)
      .catch(this.around.node.report)
      .then(() => {
        if (--this.waiting === 0 && this.socket.isPaused) this.socket.resume();
      });
  }

  private readonly send = (message: ServerMessage): void => {
    const frame = encodeFrame(message);
    if (message.kind === "room.joined")
      void this.around.gate.chargeLookup(this.address, frame.length);
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) this.socket.terminate();
    else if (this.socket.readyState === this.socket.OPEN) this.socket.send(frame);
  };

  private async receive(frame: Buffer, isBinary: boolean): Promise<void> {
    const { gate, node, metrics, turnstile } = this.around;
    const started = performance.now();
    await turnstile.pass();
    let requestId: number | string | undefined;
    try {
      const overLimit = await gate.spend("messages", this.id, frame.length).catch((error) => error);
      // A small message is read even so, for the id that its refusal should carry.
      if (overLimit && frame.length > LIMITS.bytesPerPoint) throw overLimit;
      const json = readJsonFrame(frame, isBinary);
      if ("requestId" in json) requestId = requestIdSchema.safeParse(json.requestId).data;
      if (overLimit) throw overLimit;
      const message = readMessage(json);
      const reply = await this.handle(message, frame.length);
      if (reply || requestId !== undefined) this.send({ kind: "ack", requestId, ...reply });
      metrics.handled(message.kind, performance.now() - started);
    } catch (error) {
      const refusal = refusalOf(error, node.report);
      metrics.refused(refusal.code);
      this.send({ ...refusal, requestId });
    }
  }

  private async handle(message: ClientMessage, bytes: number): Promise<Reply> {
    const { gate, node } = this.around;
    switch (message.kind) {
      case "ping":
        return {};
      case "room.create":
        await gate.spend("rooms", this.address, bytes);
        return this.enter(await node.rooms.create(message, this.send));
      case "room.join":
        await gate.spend("lookups", this.address);
        return this.enter(await node.rooms.join(this.withOwnToken(message), this.send));
      default: {
        if (!this.membership) throw new RoomError("NOT_IN_ROOM", "Create or join a room first.");
        const isRematch = message.kind === "game.offer" && message.offer === "rematch";
        if (isRematch) await gate.spend("rooms", this.address);
        return act(this.membership.live, this.membership.watcher.color, message);
      }
    }
  }

  /** A socket that joins its own room again keeps its seat, and does not take the other one too. */
  private withOwnToken(join: MessageOf<"room.join">): MessageOf<"room.join"> {
    const isHere = this.membership?.live.code === readCode(join.code);
    return isHere ? { ...join, token: join.token ?? this.membership?.token } : join;
  }

  private enter(membership: Membership | null): null {
    if (this.membership) this.around.node.rooms.leave(this.membership);
    this.membership = membership;
    return null;
  }
}

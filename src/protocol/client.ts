import type { Reach, WhyNot } from "../chess/index.js";
import { Link, type LinkOptions } from "./link.js";
import {
  type Ack,
  type ErrorMessage,
  MAX_MESSAGE_BYTES,
  type Offer,
  PROTOCOL_VERSION,
  type ServerMessage,
} from "./messages.js";
import type { ClientMessage, CreateOptions, JoinOptions } from "./requests.js";
import { RoomError, tooLarge } from "./room-error.js";
import { type RoomState, withLine, withUpdate } from "./room-state.js";

export interface ClientSnapshot {
  readonly connection: "connecting" | "open" | "reconnecting" | "closed";
  readonly room: RoomState | null;
  /** When `room` last changed, by `performance.now()`. Its clocks and countdowns run from then. */
  readonly heardAt: number;
  /** The server cannot store anything just now, and no clock runs. */
  readonly outage: boolean;
  /** When the connection was lost or the outage began. Count no clock down past it. */
  readonly stoppedAt: number | null;
}

interface Pending {
  readonly message: ClientMessage;
  readonly resolve: (ack: Ack) => void;
  readonly reject: (error: RoomError) => void;
}

const REJOIN = "rejoin";
/** Sending one of these twice does no harm. An offer that came late might be taken for a new one. */
const REPEATABLE: readonly ClientMessage["kind"][] = [
  "room.create",
  "room.join",
  "game.move",
  "submit-choice",
  "game.why-not",
  "game.reach",
];

/** A welcome may take long to arrive on a slow line. */
function isEntry({ kind }: ClientMessage): boolean {
  return kind === "room.create" || kind === "room.join";
}

function newTicket(): string {
  return crypto.getRandomValues(new Uint32Array(6)).join("-");
}

/**
 * One seat, or one spectator's place, in one room. When the connection drops it dials again, takes
 * the seat back, and repeats any move that was not answered.
 */
export class RoomClient {
  private readonly link: Link;
  private readonly pending = new Map<number, Pending>();
  private readonly listeners = new Set<(message: ServerMessage | null) => void>();
  private snapshot: ClientSnapshot = {
    connection: "connecting",
    room: null,
    heardAt: 0,
    outage: false,
    stoppedAt: null,
  };
  /** A spectator's name is not kept by the room, so it is given again at each join. */
  private name: JoinOptions["name"];
  private requests = 0;

  /** `address` is a server's, such as `http://127.0.0.1:8080`. */
  constructor(address: string, options: LinkOptions = {}) {
    this.link = new Link(address, options, {
      opened: () => this.opened(),
      received: (message) => this.received(message),
      dropped: () => this.dropped(),
    });
  }

  readonly getSnapshot = (): ClientSnapshot => this.snapshot;

  /** The listener gets each message after the snapshot has taken it in, and null when the connection changes. */
  readonly subscribe = (listener: (message: ServerMessage | null) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get room(): RoomState {
    if (this.snapshot.room) return this.snapshot.room;
    throw new RoomError("NOT_IN_ROOM", "Create or join a room first.");
  }

  async create(options: CreateOptions = {}): Promise<RoomState> {
    await this.request({ protocolVersion: PROTOCOL_VERSION, ...options, kind: "room.create" });
    return this.room;
  }

  async join(options: JoinOptions): Promise<RoomState> {
    const defaults = { protocolVersion: PROTOCOL_VERSION, ticket: newTicket() };
    await this.request({ ...defaults, ...options, kind: "room.join" });
    this.name = options.name;
    return this.room;
  }

  /** Resolves once the move is stored. */
  async move(move: string): Promise<void> {
    await this.request({ kind: "game.move", seq: this.room.seq, move });
  }

  async answer(choiceId: string, value: string): Promise<void> {
    await this.request({ kind: "submit-choice", choiceId, value });
  }

  async resign(): Promise<void> {
    await this.request({ kind: "game.resign" });
  }

  async abort(): Promise<void> {
    await this.request({ kind: "game.abort" });
  }

  async claim(): Promise<void> {
    await this.request({ kind: "game.claim" });
  }

  /** Makes an offer, or accepts the opponent's. */
  async offer(offer: Offer): Promise<void> {
    await this.request({ kind: "game.offer", offer });
  }

  /** Turns down the opponent's offer, or withdraws one's own. */
  async decline(offer: Offer): Promise<void> {
    await this.request({ kind: "game.decline", offer });
  }

  async say(text: string): Promise<void> {
    await this.request({ kind: "chat.say", text });
  }

  /** While the opponent is muted, nothing that they say reaches this seat. */
  async mute(muted: boolean): Promise<void> {
    await this.request({ kind: "chat.mute", muted });
  }

  async whyNot(from: string, to: string): Promise<WhyNot | null> {
    return (await this.request({ kind: "game.why-not", from, to })).whyNot ?? null;
  }

  async reachOf(square: string): Promise<readonly Reach[]> {
    return (await this.request({ kind: "game.reach", square })).reach ?? [];
  }

  close(): void {
    this.link.close();
    this.giveUp(() => true, "The client has been closed.");
    this.publish({ connection: "closed" });
  }

  private request(message: ClientMessage): Promise<Ack> {
    return new Promise((resolve, reject) => {
      const { connection } = this.snapshot;
      const canWait = connection !== "closed" && REPEATABLE.includes(message.kind);
      if (connection !== "open" && !canWait) {
        throw new RoomError("CLOSED", "There is no connection to the server.");
      }
      // The server would refuse this unread, and so without saying which request it was.
      if (new Blob([JSON.stringify(message)]).size > MAX_MESSAGE_BYTES - 100) throw tooLarge();
      const requestId = ++this.requests;
      this.pending.set(requestId, { message, resolve, reject });
      if (connection !== "open") return;
      this.link.send({ ...message, requestId });
      this.watchLine();
    });
  }

  private watchLine(): void {
    const asked = [...this.pending.values()].map(({ message }) => message);
    const isOpen = this.snapshot.connection === "open";
    if (isOpen && asked.length > 0 && !asked.some(isEntry)) this.link.expectAnswer();
  }

  private stoppedAt(): number {
    return this.snapshot.stoppedAt ?? performance.now();
  }

  private publish(change: Partial<ClientSnapshot>, message: ServerMessage | null = null): void {
    this.snapshot = { ...this.snapshot, ...change };
    for (const listener of this.listeners) listener(message);
  }

  private giveUp(isLost: (message: ClientMessage) => boolean, why: string): void {
    for (const [requestId, { message, reject }] of this.pending) {
      if (!isLost(message)) continue;
      this.pending.delete(requestId);
      reject(new RoomError("CLOSED", why));
    }
  }

  private opened(): void {
    const { room } = this.snapshot;
    if (room === null) {
      this.resume();
      return;
    }
    const { code, token, protocolVersion } = room;
    const seat = token === undefined ? { spectate: true, name: this.name } : { token };
    this.link.send({ kind: "room.join", requestId: REJOIN, code, protocolVersion, ...seat });
  }

  private resume(): void {
    for (const [requestId, { message }] of this.pending) this.link.send({ ...message, requestId });
    this.publish({ connection: "open" });
    this.watchLine();
  }

  private dropped(): void {
    this.giveUp(({ kind }) => !REPEATABLE.includes(kind), "The connection was lost.");
    this.publish({ connection: "reconnecting", stoppedAt: this.stoppedAt() });
  }

  private rejoined(reply: Ack | ErrorMessage): void {
    if (reply.kind === "ack") this.resume();
    else if (reply.code === "ROOM_NOT_FOUND" || reply.code === "TOKEN_INVALID") this.close();
    else this.link.redial();
  }

  private answered(reply: Ack | ErrorMessage): void {
    // A large message may be refused unread, and so without its id. Only a new room's can be large.
    const [oldestId, oldest] = [...this.pending].at(0) ?? [];
    const isUnread = reply.kind === "error" && oldest?.message.kind === "room.create";
    const requestId = Number(reply.requestId ?? (isUnread ? oldestId : undefined));
    const pending = this.pending.get(requestId);
    this.pending.delete(requestId);
    if (reply.kind === "ack") pending?.resolve(reply);
    else pending?.reject(new RoomError(reply.code, reply.message, reply));
  }

  private changeBy(message: ServerMessage): Partial<ClientSnapshot> {
    const { room } = this.snapshot;
    const heard = { heardAt: performance.now(), outage: false, stoppedAt: null };
    switch (message.kind) {
      case "room.created":
      case "room.joined": {
        const { kind: _, ...welcome } = message;
        return { room: welcome, ...heard };
      }
      case "game.updated":
      case "room.updated":
        return room ? { room: withUpdate(room, message), ...heard } : {};
      case "chat.said":
        return { room: room && withLine(room, message) };
      case "warning":
        return message.code === "OUTAGE" ? { outage: true, stoppedAt: this.stoppedAt() } : {};
      default:
        return {};
    }
  }

  private received(message: ServerMessage): void {
    if (message.kind !== "working") this.publish(this.changeBy(message), message);
    if (message.kind === "ack" || message.kind === "error") {
      const isOfLine = message.requestId === undefined || message.requestId === REJOIN;
      if (isOfLine && message.kind === "error") this.link.holdOff(message.retryAfter ?? 0);
      if (message.requestId === REJOIN) this.rejoined(message);
      else this.answered(message);
    }
    this.watchLine();
  }
}

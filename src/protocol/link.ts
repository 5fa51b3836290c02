import { decodeFrame } from "./frames.js";
import type { ServerMessage } from "./messages.js";

/** What is used of a WebSocket. The browser's fits it, and so does that of `ws`. */
interface Socket {
  readonly readyState: number;
  addEventListener(type: "message", listener: (event: { readonly data: unknown }) => void): void;
  addEventListener(type: "open" | "error" | "close", listener: () => void): void;
  send(text: string): void;
  close(): void;
}

type SocketClass = new (url: string) => Socket;

export interface LinkOptions {
  /** The global one by default or, where there is none, that of the `ws` package. */
  readonly WebSocket?: SocketClass;
  /** After this long without a word the server is pinged, and after twice as long it is redialled. */
  readonly quietMs?: number;
}

interface LinkEvents {
  opened(): void;
  received(message: ServerMessage): void;
  dropped(): void;
}

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
const QUIET_MS = 10_000;
/** The server says every second that it is working, so a longer silence after a request is a dead line. */
const ANSWER_MS = 3000;
const OPEN = 1;

/** An `http` address, or one without a path, is taken to mean that server's `/ws`. */
function socketUrl(address: string): string {
  const url = new URL(address.replace(/^http/, "ws"));
  if (url.pathname === "/") url.pathname = "/ws";
  url.searchParams.set("keepalive", "");
  return url.href;
}

/** A WebSocket that dials again until it is closed, and notices a line that has gone dead. */
export class Link {
  private readonly url: string;
  private readonly quietMs: number;
  private readonly events: LinkEvents;
  private Socket: SocketClass | undefined;
  private socket: Socket | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private notBefore = 0;
  private isAnswerDue = false;
  private isClosed = false;

  constructor(address: string, options: LinkOptions, events: LinkEvents) {
    this.url = socketUrl(address);
    this.quietMs = options.quietMs ?? QUIET_MS;
    this.events = events;
    this.Socket = options.WebSocket ?? globalThis.WebSocket;
    void this.dial();
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }

  private expectWord(): void {
    this.isAnswerDue = false;
    this.after(this.quietMs, () => {
      this.send({ kind: "ping" });
      this.after(this.quietMs, () => this.redial());
    });
  }

  private async dial(): Promise<void> {
    this.Socket ??= (await import("ws")).WebSocket;
    if (this.isClosed) return;
    const socket = new this.Socket(this.url);
    const ifCurrent = (action: () => void): void => {
      if (this.socket === socket) action();
    };
    this.socket = socket;
    this.expectWord();
    socket.addEventListener("open", () => ifCurrent(() => this.events.opened()));
    socket.addEventListener("error", () => ifCurrent(() => this.redial()));
    socket.addEventListener("close", () => ifCurrent(() => this.redial()));
    socket.addEventListener("message", ({ data }) =>
      ifCurrent(() => {
        const message = decodeFrame(String(data));
        if (message.kind !== "error") this.failures = 0;
        this.expectWord();
        this.events.received(message);
      }),
    );
  }

  private hangUp(): void {
    const { socket } = this;
    this.socket = null;
    clearTimeout(this.timer);
    socket?.close();
  }

  redial(): void {
    this.hangUp();
    // The random share keeps a restarted server from being called by everybody at once.
    const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** this.failures++);
    const heldOff = Math.max(0, this.notBefore - performance.now());
    this.after(heldOff + wait * (0.5 + Math.random() / 2), () => void this.dial());
    this.events.dropped();
  }

  /** Should the line drop, it is not dialled again for this long. */
  holdOff(seconds: number): void {
    this.notBefore = performance.now() + seconds * 1000;
  }

  /** Gives the line up unless something is heard soon. It is for requests whose answers are short. */
  expectAnswer(): void {
    if (this.isAnswerDue || this.socket === null) return;
    this.isAnswerDue = true;
    this.after(Math.min(ANSWER_MS, this.quietMs), () => this.redial());
  }

  send(message: object): void {
    if (this.socket?.readyState === OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    this.isClosed = true;
    this.hangUp();
  }
}

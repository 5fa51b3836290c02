import { randomInt } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { Ack, ErrorMessage, Welcome } from "../../src/protocol/index.js";
import { HEAVY_RULES, NOISY_RULE } from "./heavy-rules.js";

// Ten clients for the benchmark's own server, each with an address of its own. Each makes one kind
// of work as fast as it may, and when it is refused, waits for as long as it is told to.

const [url] = process.argv.slice(2);

/** Frames are large, and only a reply or a welcome is worth parsing. */
const WANTED = /^\{"kind":"(ack|error|room\.created|room\.joined)"/;

class Line {
  room: Welcome | null = null;
  readonly socket: WebSocket;
  private readonly client: Hostile;
  private onReply: ((reply: Ack | ErrorMessage | null) => void) | null = null;

  constructor(client: Hostile) {
    this.client = client;
    this.socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { headers: client.headers });
    this.socket.on("error", () => this.socket.terminate());
    this.socket.on("close", () => this.onReply?.(null));
    this.socket.on("message", (frame: Buffer) => {
      const [, kind] = WANTED.exec(frame.toString("latin1", 0, 24)) ?? [];
      if (kind === "ack" || kind === "error") this.onReply?.(JSON.parse(`${frame}`));
      else if (kind && !this.room) this.room = JSON.parse(`${frame}`);
    });
  }

  /** False if it was refused. Throws when the socket has closed. */
  async ask(message: object | string): Promise<boolean> {
    const reply = await new Promise<Ack | ErrorMessage | null>((resolve) => {
      this.onReply = resolve;
      const whole = { protocolVersion: 2, requestId: 1, ...Object(message) };
      const text = typeof message === "string" ? message : JSON.stringify(whole);
      this.socket.send(text, (error) => error && resolve(null));
    });
    if (reply === null) throw new Error("The server closed the socket.");
    await this.client.count(
      reply.kind === "error" && reply.code === "RATE_LIMITED" && reply.retryAfter,
    );
    return reply.kind === "ack";
  }

  async insist(message: object): Promise<void> {
    while (!(await this.ask(message))) await sleep(100);
  }
}

class Hostile {
  readonly headers: Record<string, string>;
  served = 0;
  refused = 0;

  constructor(number: number) {
    this.headers = { "x-forwarded-for": `10.9.0.${number}`, "content-type": "application/json" };
  }

  async count(retryAfter: number | false | undefined): Promise<void> {
    if (!retryAfter) this.served++;
    else await sleep(retryAfter * 1000, this.refused++);
  }

  async line(): Promise<Line> {
    const line = new Line(this);
    await once(line.socket, "open");
    return line;
  }

  async table(options: object): Promise<{ code?: string; players: Line[] }> {
    const [host, guest] = [await this.line(), await this.line()];
    await host.insist({ kind: "room.create", ...options });
    const code = host.room?.code;
    await guest.insist({ kind: "room.join", code });
    return { code, players: [host, guest] };
  }

  async get(path: string): Promise<void> {
    const response = await fetch(url + path, { headers: this.headers });
    await response.arrayBuffer();
    await this.count(Number(response.headers.get("retry-after")));
  }
}

/** Runs `work` on so many tracks at once, and starts a track again when it ends or is cut off. */
function tracks(count: number, work: () => Promise<unknown>): void {
  for (let track = 0; track < count; track++)
    void (async (): Promise<never> => {
      for (;;) await work().catch(() => sleep(1000));
    })();
}

async function repeat(line: Line, message: () => object | string): Promise<never> {
  for (;;) await line.ask(message());
}

/** Knights go out and back, and pawns step now and then so that no position comes a third time. */
async function shuffle(players: readonly Line[], moves: number): Promise<void> {
  for (let seq = 0; seq < moves; seq++) {
    const file = "abcdeh"[Math.floor(seq / 6) % 6];
    const ranks = Math.floor(seq / 36) === 0 ? ["3", "6"] : ["4", "5"];
    const move = ["Nf3", "Nf6", "Ng1", "Ng8", file + ranks[0], file + ranks[1]][seq % 6];
    await players[seq % 2].insist({ kind: "game.move", seq, move });
  }
}

const LONGEST_SHUFFLE = 72;

function hangUp(lines: readonly Line[]): void {
  for (const { socket } of lines) socket.terminate();
}

const WAYS: Record<string, (client: Hostile) => void> = {
  pings: (client) => tracks(100, async () => repeat(await client.line(), () => ({ kind: "ping" }))),
  "illegal moves": (client) =>
    tracks(20, async () => {
      const { players } = await client.table({ draft: true });
      await repeat(players[0], () => ({ kind: "game.move", seq: 0, move: "Qh5" }));
    }),
  "listed rooms, each with a new rulebook": (client) =>
    tracks(100, async () => {
      const name = (): string => `${randomInt(2 ** 40)}`;
      const layout = { kind: "fen", fen: "4k3/pppp4/8/8/8/8/PPPP4/4K3 w" };
      const request = { kind: "room.create", draft: true, listed: true };
      await repeat(await client.line(), () => ({
        ...request,
        layout: { ...layout, name: name() },
      }));
    }),
  "wrong codes": (client) =>
    tracks(100, async () => {
      const code = (): string => `${randomInt(222_222, 999_999)}`.replace(/[01]/g, "A");
      await repeat(await client.line(), () => ({ kind: "room.join", code: code() }));
    }),
  "heavy questions": (client) =>
    tracks(8, async () => {
      const { players } = await client.table({ rules: HEAVY_RULES });
      await repeat(players[0], () => ({ kind: "game.why-not", from: "a1", to: "a5" }));
    }),
  "heavy moves, and moves with many events": (client) =>
    tracks(8, async () => {
      const { players } = await client.table({ rules: randomInt(2) ? HEAVY_RULES : [NOISY_RULE] });
      await shuffle(players, LONGEST_SHUFFLE).finally(() => hangUp(players));
    }),
  "spectators who do not read": (client) => {
    const table = client.table({ draft: true });
    tracks(25, async () => {
      const [{ code }, { socket }] = [await table, await client.line()];
      socket.pause();
      for (let sent = 0; sent < 600; sent++)
        socket.send(JSON.stringify({ kind: "room.join", code, spectate: true }));
      await client.count(false);
      await sleep(20_000);
      socket.terminate();
    });
  },
  "large messages": (client) => {
    const text = JSON.stringify({ kind: "ping", padding: Array(350_000).fill([0]) });
    tracks(8, async () => repeat(await client.line(), () => text));
  },
  "records and lists": (client) => {
    const finished = client.table({}).then(async ({ code, players }) => {
      await shuffle(players, LONGEST_SHUFFLE);
      await players[0].ask({ kind: "game.resign" });
      return code;
    });
    tracks(10, async () => client.get(`/api/rooms/${await finished}/record`));
    tracks(10, () => client.get("/api/rooms"));
  },
  "fast games with 400 spectators": (client) =>
    tracks(1, async () => {
      const { code, players } = await client.table({});
      const fans: Line[] = [];
      try {
        while (fans.length < 400) fans.push(await client.line());
        await Promise.all(fans.map((fan) => fan.ask({ kind: "room.join", code, spectate: true })));
        await shuffle(players, LONGEST_SHUFFLE);
      } finally {
        hangUp([...players, ...fans]);
      }
    }),
};

const clients = Object.entries(WAYS).map(([way, start], at) => ({
  way,
  start,
  client: new Hostile(at + 1),
}));

process.on("disconnect", () => process.exit());
process.on("message", (order) => {
  if (order === "start") for (const { start, client } of clients) start(client);
  else {
    const lines = clients.map(
      ({ way, client }) => `  ${way}: ${client.served} served, ${client.refused} refused`,
    );
    process.send?.(lines.join("\n"));
  }
});
process.send?.("ready");

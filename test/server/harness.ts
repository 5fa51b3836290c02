import { once } from "node:events";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { inject, onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { decodeFrame } from "../../src/protocol/frames.js";
import { type AppOptions, buildApp } from "../../src/server/app.js";
import { Uptime } from "../../src/server/cluster/uptime.js";
import { DATABASE_FILE } from "../../src/server/store/sqlite.js";

const scratch = mkdtempSync(join(inject("scratch"), "run-"));
writeFileSync(join(scratch, "index.html"), "<!doctype html><title>page</title>");

export const webRoot = scratch;
export const PATIENTLY = { timeout: 60_000, interval: 20 };

export function newFolder() {
  return mkdtempSync(join(scratch, "data-"));
}

/** A client that speaks raw JSON over a real socket. */
export class Peer {
  readonly frames: string[] = [];
  readonly unread = [];
  /** The welcome, with the fields of every update since. */
  state;
  private readonly sleepers: (() => void)[] = [];

  constructor(readonly socket: WebSocket) {
    socket.on("message", (frame) => {
      const message = decodeFrame(String(frame));
      this.frames.push(String(frame));
      this.unread.push(message);
      if (/^(room|game)\./.test(message.kind)) this.state = { ...this.state, ...message };
      this.wake();
    });
    socket.on("close", () => this.wake());
    socket.on("error", () => this.wake());
  }

  /** `from` is the address that a proxy would give for it, to a server started with `proxies: 1`. */
  static async connect(address: string, from?: string, query = "") {
    const headers = from ? { "x-forwarded-for": from } : {};
    const peer = new Peer(
      new WebSocket(`${address.replace("http", "ws")}/ws${query}`, { headers }),
    );
    await once(peer.socket, "open");
    return peer;
  }

  private wake() {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Takes the first unread message that fits. */
  async take(fits: (message) => boolean) {
    for (;;) {
      const at = this.unread.findIndex(fits);
      if (at >= 0) return this.unread.splice(at, 1)[0];
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error("The socket has closed.");
      await new Promise<void>((resolve) => this.sleepers.push(resolve));
    }
  }

  next(kind: string) {
    return this.take((message) => message.kind === kind);
  }

  async until(holds: (state) => boolean) {
    if (!holds(this.state)) await this.take(() => holds(this.state));
    return this.state;
  }

  /** Gives the `ack` or the `error`. By then, all that the message caused here has arrived. */
  ask(message) {
    const requestId = `${this.frames.length}-${Math.random()}`;
    this.send({ ...message, requestId });
    return this.take((reply) => reply.requestId === requestId);
  }

  async must(message) {
    const reply = await this.ask(message);
    if (reply.kind === "error") throw new Error(JSON.stringify({ message, reply }));
    return this.state;
  }

  move(move: string, seq = this.state.seq) {
    return this.ask({ kind: "game.move", seq, move });
  }

  answer(value: unknown, choiceId = this.state.view.choice.choiceId) {
    return this.ask({ kind: "submit-choice", choiceId, value });
  }

  async close() {
    this.socket.close();
    await once(this.socket, "close");
  }
}

export async function enter(address: string, options, from?: string) {
  const peer = await Peer.connect(address, from);
  await peer.must({ kind: "room.join", protocolVersion: 2, ...options });
  return peer;
}

export function comeBack(address: string, { state: { code, token } }: Peer) {
  return enter(address, { code, token });
}

/** Two players in a new room, who may be on different nodes. */
export async function table(address: string, options = {}, guestAddress = address) {
  const white = await Peer.connect(address);
  const { code } = await white.must({ kind: "room.create", protocolVersion: 2, ...options });
  const black = await enter(guestAddress, { code });
  await white.until(({ phase }) => phase !== "waiting");
  async function play(...moves: string[]) {
    for (const move of moves) {
      const mover = white.state.moves.length > 0 ? white : black;
      const { seq } = await mover.must({ kind: "game.move", seq: mover.state.seq, move });
      for (const peer of [white, black]) await peer.until((state) => state.seq >= seq);
    }
  }
  return { white, black, code, play };
}

let newDatabase: (() => Promise<string>) | null = null;
const databases = new Map<string, string>();

/** From now on, a server that is given no database gets one of these for each data folder. */
export function useDatabases(create: typeof newDatabase) {
  newDatabase = create;
}

/** A data folder and, where `useDatabases` has been called, the database that goes with it. */
export async function newStorage(data = newFolder()) {
  if (newDatabase && !databases.has(data)) databases.set(data, await newDatabase());
  return { data, databaseUrl: databases.get(data) };
}

export async function startServer(options: Partial<AppOptions> & { port?: number } = {}) {
  const { data, databaseUrl } = { ...(await newStorage(options.data)), ...options };
  const app = await buildApp({ webRoot, rateLimit: true, ...options, data, databaseUrl });
  const address = await app.listen({ host: "127.0.0.1", port: options.port ?? 0 });
  const metric = async (name: string) => {
    const text = await (await fetch(`${address}/metrics`)).text();
    return Number(text.match(new RegExp(`^houserules_${name} (.*)$`, "m"))[1]);
  };
  return { address, data, databaseUrl, metric, stop: () => app.close() };
}

/** A server for one test. */
export async function ownServer(options: Parameters<typeof startServer>[0] = {}) {
  const server = await startServer(options);
  onTestFinished(server.stop);
  return server;
}

/** Stops the rooms' time, in every server of this process, and gives a way to move it on. */
export function holdTime(from = 0) {
  let now = from;
  const spy = vi.spyOn(Uptime.prototype, "now").mockImplementation(() => now);
  onTestFinished(() => spy.mockRestore());
  return (seconds: number) => {
    now += seconds * 1000;
  };
}

export function deferred() {
  let resolve: () => void;
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  return { promise, resolve };
}

export const DAY = 86_400;
export const isOver = ({ phase }) => phase === "over";

export async function leave(leaver: Peer, stayer: Peer) {
  await leaver.close();
  await stayer.until(({ players }) => !players[leaver.state.color].connected);
}

/** A table on a server of its own, whose time moves only by `wait`. */
export async function timedTable(options = {}) {
  const wait = holdTime();
  const server = await ownServer();
  return { wait, ...server, ...(await table(server.address, options)) };
}

/** Runs SQL on a server's database, beside it. Only a `select` gives rows. */
export async function query(server: { data: string; databaseUrl?: string }, text: string) {
  if (server.databaseUrl) {
    const client = new pg.Client(server.databaseUrl);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  const database = new Database(join(server.data, DATABASE_FILE));
  const rows = text.startsWith("select") ? database.prepare(text).all() : database.exec(text);
  database.close();
  return rows;
}

/** White's pawn can take on d5, which `parry` turns into rock, paper, scissors. */
export const DUEL = {
  layout: { kind: "fen", fen: "4k3/7p/8/3p4/4P3/8/7P/4K3 w" },
  rulesetIds: ["parry"],
};

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { WebSocket } from "ws";
import { LIMITS } from "../limits/limits.js";
import { frameOf } from "../present/frames.js";
import { Connection, type Surroundings } from "./connection.js";
import { refusalOf } from "./refusal.js";

const PING_MS = 20_000;
/** Sockets are pinged a share at a time, so that thousands of them make no pause. */
const PING_SHARES = 40;
const KEEP_ALIVE_MS = 1000;
const GOODBYE_MS = 1000;
const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;

/** The WebSocket at /ws. */
export async function sockets(app: FastifyInstance, around: Surroundings): Promise<void> {
  const shares = Array.from({ length: PING_SHARES }, () => new Map<WebSocket, Connection>());
  let opened = 0;
  let pinged = 0;
  const pinging = setInterval(() => {
    for (const connection of shares[pinged++ % PING_SHARES].values()) connection.checkAlive();
  }, PING_MS / PING_SHARES).unref();
  const keptAlive = new Set<Connection>();
  const keepingAlive = setInterval(() => {
    const before = performance.now() - KEEP_ALIVE_MS / 2;
    for (const connection of keptAlive) connection.keepAlive(before);
  }, KEEP_ALIVE_MS).unref();

  async function sayGoodbye([socket, connection]: [WebSocket, Connection]): Promise<void> {
    const closed = once(socket, "close");
    socket.close(SERVICE_RESTART, "The server is stopping.");
    await Promise.race([closed, sleep(GOODBYE_MS, null, { ref: false })]).catch(around.report);
    socket.terminate();
    await connection.drained();
  }

  await app.register(websocket, {
    // Bad UTF-8 is let through, so that it gets an error like any other bad message.
    options: { maxPayload: LIMITS.frameBytes, skipUTF8Validation: true },
    // The library has already begun to close the socket, with the code that says why.
    errorHandler: (_error, socket) => socket.close(),
    async preClose() {
      clearInterval(pinging);
      clearInterval(keepingAlive);
      await around.rooms.close();
      await Promise.all(shares.flatMap((share) => [...share]).map(sayGoodbye));
      for (const late of app.websocketServer.clients) late.terminate();
      app.websocketServer.close();
    },
  });

  // Headers meant for pages would never be sent, but each socket would hold on to its own.
  const route = { websocket: true, helmet: false } as const;
  app.get<{ Querystring: { keepalive?: string } }>("/ws", route, (socket, request) => {
    const client = around.clients.at(request.ip);
    let release: () => void;
    try {
      release = around.clients.admit(client);
    } catch (error) {
      socket.send(frameOf(refusalOf(error, around.report)));
      socket.close(TRY_AGAIN_LATER);
      // It is not counted, so it may not linger or go on sending.
      request.raw.socket.pause();
      setTimeout(() => socket.terminate(), GOODBYE_MS).unref();
      return;
    }
    const connection = new Connection(socket, request.raw.socket, client, around);
    const share = shares[opened++ % PING_SHARES];
    share.set(socket, connection);
    if (request.query.keepalive !== undefined) keptAlive.add(connection);
    socket.on("close", () => {
      share.delete(socket);
      keptAlive.delete(connection);
      release();
    });
  });
}

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { WebSocket } from "ws";
import { encodeFrame } from "../../protocol/frames.js";
import { LIMITS } from "../limits.js";
import { Connection, type Surroundings } from "./connection.js";

const PING_MS = 20_000;
/** Sockets are pinged a share at a time, so that thousands of them make no pause. */
const PING_SHARES = 40;
const GOODBYE_MS = 1000;
const SERVICE_RESTART = 1012;
const TRY_AGAIN_LATER = 1013;

const CROWDED = encodeFrame({
  kind: "error",
  code: "RATE_LIMITED",
  reason: "limit.sockets",
  message: "Too many connections are open. Close a tab, or try again later.",
});

/** The WebSocket at /ws. */
export async function sockets(app: FastifyInstance, around: Surroundings): Promise<void> {
  const shares = Array.from({ length: PING_SHARES }, () => new Map<WebSocket, Connection>());
  let opened = 0;
  let pinged = 0;
  const pinging = setInterval(() => {
    for (const connection of shares[pinged++ % PING_SHARES].values()) connection.checkAlive();
  }, PING_MS / PING_SHARES).unref();

  async function sayGoodbye([socket, connection]: [WebSocket, Connection]): Promise<void> {
    const closed = once(socket, "close");
    socket.close(SERVICE_RESTART, "The server is stopping.");
    await Promise.race([closed, sleep(GOODBYE_MS, null, { ref: false })]).catch(around.node.report);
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
      await around.node.rooms.close();
      await Promise.all(shares.flatMap((share) => [...share]).map(sayGoodbye));
      for (const late of app.websocketServer.clients) late.terminate();
      app.websocketServer.close();
    },
  });

  // Headers meant for pages would never be sent, but each socket would hold on to its own.
  app.get("/ws", { websocket: true, helmet: false }, (socket, request) => {
    const release = around.gate.admit(request.ip);
    if (!release) {
      socket.send(CROWDED);
      socket.close(TRY_AGAIN_LATER);
      return;
    }
    const share = shares[opened++ % PING_SHARES];
    share.set(socket, new Connection(socket, request.ip, around));
    socket.on("close", () => {
      share.delete(socket);
      release();
    });
  });
}

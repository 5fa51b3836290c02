import type { FastifyInstance } from "fastify";
import { writeRecord } from "../chess/index.js";
import type { ErrorCode } from "../protocol/messages.js";
import { RoomError } from "../protocol/room-error.js";
import { refusalOf } from "./refusal.js";
import type { Surroundings } from "./sockets/connection.js";

const STATUS: Partial<Record<ErrorCode, number>> = {
  ROOM_NOT_FOUND: 404,
  ILLEGAL_ACTION: 409,
  RATE_LIMITED: 429,
  STORE_UNAVAILABLE: 503,
};

/** What is asked over plain HTTP: the node's health, the list of rooms, and finished games. */
export async function api(
  app: FastifyInstance,
  { node, gate, metrics }: Surroundings,
): Promise<void> {
  app.addHook(
    "onRequest",
    async (_request, reply) => void reply.header("cache-control", "no-store"),
  );
  app.setErrorHandler((error, _request, reply) => {
    const refusal = refusalOf(error, node.report);
    return reply.code(STATUS[refusal.code] ?? 500).send(refusal);
  });

  app.get("/healthz", (_request, reply) =>
    node.uptime.isHealthy
      ? { status: "ok" }
      : reply.code(503).send({ status: "store-unavailable" }),
  );
  app.get("/metrics", async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
  app.get("/api/rooms", async ({ ip }) => {
    await gate.spend("lookups", ip);
    return node.rooms.list();
  });
  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code/record",
    async ({ ip, params }, reply) => {
      await gate.spend("lookups", ip);
      const record = await node.rooms.record(params.code);
      if (record) {
        const text = writeRecord(record);
        await gate.chargeLookup(ip, text.length);
        return reply.type("application/json").send(text);
      }
      const message = "A game's record is published when it is over.";
      throw new RoomError("ILLEGAL_ACTION", message, { reason: "game.not-over" });
    },
  );
}

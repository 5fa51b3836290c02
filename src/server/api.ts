import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { ErrorCode } from "../protocol/messages.js";
import { seatsSchema } from "../protocol/requests.js";
import { RoomError } from "../protocol/room-error.js";
import type { Client } from "./limits/clients.js";
import { extraPoints } from "./limits/limits.js";
import type { Metrics } from "./metrics.js";
import type { RoomNode } from "./node.js";
import type { Surroundings } from "./sockets/connection.js";
import { complaintOf } from "./sockets/read-frame.js";
import { refusalOf } from "./sockets/refusal.js";

const STATUS: Partial<Record<ErrorCode, number>> = {
  INVALID_MESSAGE: 400,
  ROOM_NOT_FOUND: 404,
  ILLEGAL_ACTION: 409,
  MESSAGE_TOO_LARGE: 413,
  RATE_LIMITED: 429,
  STORE_UNAVAILABLE: 503,
};

const SEATS_BYTES = 32_000;

/** Fastify's own refusals of a request's body, as ours. */
function asRoomError(error: unknown): unknown {
  const { statusCode } = Object(error);
  if (statusCode === 413)
    return new RoomError("MESSAGE_TOO_LARGE", `A request may be at most ${SEATS_BYTES / 1000} KB.`);
  const isClients = statusCode >= 400 && statusCode < 500;
  return isClients ? new RoomError("INVALID_MESSAGE", "The request is not JSON.") : error;
}

/** What is asked over plain HTTP: the node's health, lists of rooms, and finished games. */
export async function api(
  app: FastifyInstance,
  { node, around, metrics }: { node: RoomNode; around: Surroundings; metrics: Metrics },
): Promise<void> {
  const { rooms, clients, queues, backlogs } = around;

  async function admit({ ip }: FastifyRequest, points = 1): Promise<Client> {
    const client = clients.at(ip);
    try {
      await client.spend("lookups", points);
    } catch (error) {
      await queues.refusals.pass(client.network);
      throw error;
    }
    await queues.costly.pass(client.network);
    return client;
  }

  function sendLarge(reply: FastifyReply, client: Client, text: string): FastifyReply {
    const { raw } = reply;
    let held = raw.destroyed ? 0 : text.length;
    const owner = client.isLimited ? client.network : reply.request.id;
    const holder = { owner, held: () => held, drop: () => raw.destroy() };
    raw.once("close", () => {
      held = 0;
      backlogs.forget(holder);
    });
    client.charge("lookups", extraPoints(text.length));
    backlogs.note(holder);
    return reply.type("application/json").send(text);
  }

  app.addHook(
    "onRequest",
    async (_request, reply) => void reply.header("cache-control", "no-store"),
  );
  app.setErrorHandler((error, _request, reply) => {
    const refusal = refusalOf(asRoomError(error), node.report);
    if (refusal.retryAfter) reply.header("retry-after", refusal.retryAfter);
    return reply.code(STATUS[refusal.code] ?? 500).send(refusal);
  });

  app.get("/healthz", (_request, reply) =>
    node.uptime.isHealthy
      ? { status: "ok" }
      : reply.code(503).send({ status: "store-unavailable" }),
  );
  app.get("/metrics", async ({ ip }, reply) => {
    await queues.costly.pass(clients.at(ip).network);
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
  app.get("/api/rooms", async (request) => {
    await admit(request);
    return rooms.list();
  });
  // A POST, so that no token is in an address or in a proxy's log.
  app.post("/api/rooms/mine", { bodyLimit: SEATS_BYTES }, async (request) => {
    const { data, error } = seatsSchema.safeParse(request.body);
    await admit(request, data?.seats.length || 1);
    if (!data) throw new RoomError("INVALID_MESSAGE", complaintOf(error.issues[0]));
    return rooms.summaries.of(data.seats);
  });
  app.get<{ Params: { code: string } }>("/api/rooms/:code/record", async (request, reply) => {
    const client = await admit(request);
    return sendLarge(reply, client, await rooms.record(request.params.code, client));
  });
}

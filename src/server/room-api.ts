import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { idSchema, seatsSchema } from "../protocol/requests.js";
import { RoomError } from "../protocol/room-error.js";
import { admit, answerAsApi, sendLarge } from "./http/requests.js";
import { parsed } from "./http/visits.js";
import type { Metrics } from "./metrics.js";
import type { RoomNode } from "./node.js";
import type { Surroundings } from "./sockets/connection.js";
import { complaintOf } from "./sockets/read-frame.js";

const SEATS_BYTES = 32_000;

/** What is asked over plain HTTP: the node's health, lists of rooms, and finished games. */
export async function roomApi(
  app: FastifyInstance,
  { node, around, metrics }: { node: RoomNode; around: Surroundings; metrics: Metrics },
): Promise<void> {
  const { rooms, clients, queues } = around;

  answerAsApi(app, around);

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
    await admit(around, request);
    return rooms.list(parsed(z.object({ design: z.optional(idSchema) }), request.query).design);
  });
  // A POST, so that no token is in an address or in a proxy's log.
  app.post("/api/rooms/mine", { bodyLimit: SEATS_BYTES }, async (request) => {
    const { data, error } = seatsSchema.safeParse(request.body);
    await admit(around, request, data?.seats.length || 1);
    if (!data) throw new RoomError("INVALID_MESSAGE", complaintOf(error.issues[0]));
    return rooms.summaries.of(data.seats);
  });
  app.get<{ Params: { code: string } }>("/api/rooms/:code/record", async (request, reply) => {
    const client = await admit(around, request);
    return sendLarge(around, reply, client, await rooms.record(request.params.code, client));
  });
}

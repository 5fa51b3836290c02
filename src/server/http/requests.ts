import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { ErrorCode } from "../../protocol/messages.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Client } from "../limits/clients.js";
import { extraPoints } from "../limits/limits.js";
import type { Surroundings } from "../sockets/connection.js";
import { refusalOf } from "../sockets/refusal.js";

// What every route under /api has in common.

const MOST_DISCARDED_BYTES = 32_000_000;

const STATUS: Partial<Record<ErrorCode, number>> = {
  INVALID_MESSAGE: 400,
  DESIGN_INVALID: 400,
  RULES_TOO_HEAVY: 400,
  KEY_INVALID: 401,
  FORBIDDEN: 403,
  QUOTA_EXCEEDED: 403,
  ROOM_NOT_FOUND: 404,
  NOT_FOUND: 404,
  ILLEGAL_ACTION: 409,
  MESSAGE_TOO_LARGE: 413,
  RATE_LIMITED: 429,
  STORE_UNAVAILABLE: 503,
};

/** Fastify's own refusals of a request's body, as ours. */
function asRoomError(error: unknown, { routeOptions }: FastifyRequest): unknown {
  const { statusCode } = Object(error);
  if (statusCode === 413) {
    const message = `A request may be at most ${routeOptions.bodyLimit / 1000} KB.`;
    return new RoomError("MESSAGE_TOO_LARGE", message);
  }
  const isClients = statusCode >= 400 && statusCode < 500;
  return isClients ? new RoomError("INVALID_MESSAGE", "The request is not JSON.") : error;
}

/** No answer is cached, and a refusal has the shape of the socket's `error`. */
export function answerAsApi(app: FastifyInstance, { report }: Surroundings): void {
  app.addHook(
    "onRequest",
    async (_request, reply) => void reply.header("cache-control", "no-store"),
  );
  app.setErrorHandler((error, request, reply) => {
    const refusal = refusalOf(asRoomError(error, request), report);
    if (refusal.retryAfter) reply.header("retry-after", refusal.retryAfter);
    // Closing on a client that is still sending would lose it the answer, so the rest is discarded.
    if (Number(request.headers["content-length"]) <= MOST_DISCARDED_BYTES)
      reply.removeHeader("connection");
    if (refusal.code === "KEY_INVALID") reply.header("www-authenticate", "Bearer");
    return reply
      .code(STATUS[refusal.code] ?? 500)
      .type("application/json")
      .send(refusal);
  });
}

/** Counts a request against its address, and waits for its turn. */
export async function admit(
  { clients, queues }: Surroundings,
  { ip }: FastifyRequest,
  points = 1,
): Promise<Client> {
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

export function sendLarge(
  { backlogs }: Surroundings,
  reply: FastifyReply,
  client: Client,
  text: string,
): FastifyReply {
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

import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod/mini";
import { decodeText } from "../../chess/index.js";
import { oneLine } from "../../kit/one-line.js";
import { idSchema } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import type { Gallery } from "../gallery/gallery.js";
import type { Client } from "../limits/clients.js";
import { extraPoints } from "../limits/limits.js";
import type { Quotas } from "../limits/quotas.js";
import { type Player, playerWith } from "../players/keys.js";
import type { Surroundings } from "../sockets/connection.js";
import { complaintOf } from "../sockets/read-frame.js";
import { admit } from "./requests.js";

export const SMALL_BODY = { bodyLimit: 32_000 };

/** A name or a reason, which other people's pages and terminals will show. */
export function lineSchema(least: number, most: number): z.ZodMiniType<string> {
  const tidy = (text: string): string =>
    oneLine(text)
      .replace(/\p{Cs}/gu, "\ufffd")
      .replace(/\s+/g, " ")
      .trim();
  return z.string().check(z.overwrite(tidy), z.minLength(least), z.maxLength(most));
}

export function parsed<T>(schema: z.ZodMiniType<T>, json: unknown): T {
  const { data, error } = schema.safeParse(json);
  if (error) throw new RoomError("INVALID_MESSAGE", complaintOf(error.issues[0]));
  return data;
}

/** Bodies stay bytes until their sender has been let in, whatever type they claim. */
export function deferBodies(app: FastifyInstance): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, async (_: unknown, body: unknown) => body);
}

export function bodyOf<T>({ body }: FastifyRequest, schema: z.ZodMiniType<T>): T {
  let json: unknown;
  try {
    json = JSON.parse(decodeText(body as Buffer));
  } catch {
    throw new RoomError("INVALID_MESSAGE", "The request is not JSON.");
  }
  return parsed(schema, json);
}

/** The id in a request's path. One that nothing can have is never sent to the store. */
export function idIn({ params }: FastifyRequest): string {
  const { data } = idSchema.safeParse(Object(params).id);
  if (data === undefined) throw new RoomError("NOT_FOUND", "Nothing here has that id.");
  return data;
}

export interface Visit<Who = Player> {
  readonly client: Client;
  readonly player: Who;
}

/** Lets requests in to the routes of players and designs, and says who sent them. */
export class Visits {
  constructor(
    readonly around: Surroundings,
    readonly gallery: Gallery,
    readonly quotas: Quotas,
  ) {}

  anyone(request: FastifyRequest): Promise<Client> {
    const bytes = Buffer.isBuffer(request.body) ? request.body.length : 0;
    return admit(this.around, request, 1 + 10 * extraPoints(bytes));
  }

  /** For what anyone may read, and its owner reads more of. An unknown key counts as none. */
  async viewer(request: FastifyRequest): Promise<Visit<Player | undefined>> {
    const client = await this.anyone(request);
    const player = await this.holderOf(request).catch((error: unknown) => {
      if (error instanceof RoomError) return undefined;
      throw error;
    });
    return { client, player };
  }

  /** A blocked player may still read, download and delete what is theirs. */
  async player(request: FastifyRequest): Promise<Visit> {
    const client = await this.anyone(request);
    const player = await this.holderOf(request);
    if (request.method !== "GET") await client.spend("changes");
    return { client, player };
  }

  /** For whatever adds to the store. */
  async writer(request: FastifyRequest): Promise<Visit> {
    const visit = await this.player(request);
    if (!visit.player.isBlocked) return visit;
    throw new RoomError("FORBIDDEN", "This server's host has blocked this key.", {
      reason: "key.blocked",
    });
  }

  private async holderOf({ headers }: FastifyRequest): Promise<Player> {
    const [, key] = /^bearer +(\S+) *$/i.exec(headers.authorization ?? "") ?? [];
    if (key) return this.gallery.store.read((db) => playerWith(db, key));
    const message = 'This needs a player\'s key, sent as "Authorization: Bearer KEY".';
    throw new RoomError("KEY_INVALID", message);
  }
}

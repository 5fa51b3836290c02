import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import * as z from "zod/mini";
import { ITEM_KEY, MAX_ITEMS_SENT, MAX_PLAYER_NAME } from "../../protocol/gallery.js";
import { MAX_MESSAGE_BYTES } from "../../protocol/messages.js";
import { seatsSchema } from "../../protocol/requests.js";
import {
  accountOf,
  changeAccount,
  deleteAccount,
  exportAccount,
  pageOf,
} from "../gallery/accounts.js";
import { summariesOf } from "../gallery/entries.js";
import { addGames } from "../players/games.js";
import { itemsSince, storeItems } from "../players/items.js";
import { addDevice, addPlayer, invitationWith, invite, revoke } from "../players/keys.js";
import { sendLarge } from "./requests.js";
import { bodyOf, idIn, lineSchema, parsed, SMALL_BODY, type Visits } from "./visits.js";

const name = lineSchema(1, MAX_PLAYER_NAME);
const label = z.nullish(lineSchema(0, 60));
const code = z.string().check(z.maxLength(200));
const revision = z.number().check(z.gte(0));

const changesSchema = z.object({
  changes: z
    .array(
      z.object({
        key: z.string().check(z.regex(ITEM_KEY)),
        revision,
        text: z.nullable(z.string()),
      }),
    )
    .check(z.minLength(1), z.maxLength(MAX_ITEMS_SENT)),
});
const sinceSchema = z.object({ since: z._default(z.pipe(z.coerce.number(), revision), 0) });

/** How a key is got, and a player's public page. */
function publicRoutes(app: FastifyInstance, visits: Visits): void {
  const { store } = visits.gallery;

  app.post("/api/players", SMALL_BODY, async (request) => {
    const client = await visits.anyone(request);
    const sent = bodyOf(request, z.object({ name, label }));
    await client.spend("players");
    return store.write(({ db }) => addPlayer(db, sent.name, sent.label ?? ""));
  });

  app.get("/api/players/:id", async (request) => {
    const { player } = await visits.viewer(request);
    const id = idIn(request);
    return store.read((db) => pageOf(db, id, player?.id));
  });

  // These are POSTs so that no code is in an address or in a proxy's log.
  app.post("/api/invitations/player", SMALL_BODY, async (request) => {
    await visits.anyone(request);
    const sent = bodyOf(request, z.object({ code }));
    const { id, name } = await store.read((db) => invitationWith(db, sent.code));
    return { id, name };
  });

  app.post("/api/devices", SMALL_BODY, async (request) => {
    const client = await visits.anyone(request);
    const sent = bodyOf(request, z.object({ code, label }));
    await client.spend("players");
    return store.write(({ db }) => addDevice(db, sent.code, sent.label ?? ""));
  });
}

/** Each of these is about whoever holds the key, so none can name another player. */
function ownRoutes(app: FastifyInstance, visits: Visits): void {
  const { around, gallery, quotas } = visits;
  const { store } = gallery;

  app.get("/api/me", async (request) => {
    const { player } = await visits.player(request);
    return store.read((db) => accountOf(db, player, quotas));
  });

  app.patch("/api/me", SMALL_BODY, async (request) => {
    const { player } = await visits.writer(request);
    const change = bodyOf(request, z.partial(z.object({ name, showsGames: z.boolean() })));
    await gallery.writeAs(player, (write) => changeAccount(write, player.id, change));
    return { id: player.id, name: change.name ?? player.name };
  });

  app.delete("/api/me", SMALL_BODY, async (request) => {
    const { player } = await visits.player(request);
    await gallery.writeAs(player, (write) => deleteAccount(write, player.id));
    return { id: player.id };
  });

  app.get("/api/me/export", async (request, reply) => {
    const { client, player } = await visits.player(request);
    await client.spend("exports");
    async function* inTurns(): AsyncGenerator<string> {
      for await (const piece of exportAccount(store, player, quotas)) {
        await around.queues.costly.pass(client.network);
        yield piece;
      }
    }
    return reply.type("application/json").send(Readable.from(inTurns(), { objectMode: false }));
  });

  app.get("/api/me/designs", async (request, reply) => {
    const { client, player } = await visits.player(request);
    const designs = await gallery.read((db) => summariesOf(db, { author: player.id }, player.id));
    return sendLarge(around, reply, client, JSON.stringify({ designs }));
  });

  app.get("/api/me/favourites", async (request, reply) => {
    const { client, player } = await visits.player(request);
    const designs = await gallery.read((db) =>
      summariesOf(db, { favouredBy: player.id }, player.id),
    );
    return sendLarge(around, reply, client, JSON.stringify({ designs }));
  });

  app.post("/api/me/invitations", SMALL_BODY, async (request) => {
    const { player } = await visits.writer(request);
    return gallery.writeAs(player, ({ db }) => invite(db, player));
  });

  app.delete("/api/me/devices/:id", SMALL_BODY, async (request) => {
    const { player } = await visits.player(request);
    const id = idIn(request);
    await gallery.writeAs(player, ({ db }) => revoke(db, player, id));
    return { id };
  });

  app.get("/api/me/items", async (request, reply) => {
    const { client, player } = await visits.player(request);
    const { since } = parsed(sinceSchema, request.query);
    const page = await store.read((db) => itemsSince(db, player, since));
    return sendLarge(around, reply, client, JSON.stringify(page));
  });

  app.put("/api/me/items", { bodyLimit: 2 * MAX_MESSAGE_BYTES }, async (request) => {
    const { client, player } = await visits.writer(request);
    const { changes } = bodyOf(request, changesSchema);
    await client.spend("syncing", Number(Object(request.body).length));
    const stored = await gallery.writeAs(player, ({ db }) =>
      storeItems(db, player, changes, quotas),
    );
    return { stored };
  });

  app.post("/api/me/games", SMALL_BODY, async (request) => {
    const { client, player } = await visits.writer(request);
    const { seats } = bodyOf(request, seatsSchema);
    client.charge("lookups", seats.length);
    const { rooms } = await around.rooms.summaries.of(seats);
    await gallery.writeAs(player, ({ db }) => addGames(db, player.id, rooms));
    return { id: player.id };
  });
}

export function playerRoutes(app: FastifyInstance, visits: Visits): void {
  publicRoutes(app, visits);
  ownRoutes(app, visits);
}

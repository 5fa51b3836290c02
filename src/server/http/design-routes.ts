import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod/mini";
import {
  DESIGN_KINDS,
  MAX_QUERY_LENGTH,
  MAX_REPORT_LENGTH,
  PAGE_SIZE,
  SORTS,
} from "../../protocol/gallery.js";
import { MAX_MESSAGE_BYTES } from "../../protocol/messages.js";
import { designRefSchema, idSchema } from "../../protocol/requests.js";
import { RoomError } from "../../protocol/room-error.js";
import { entryText } from "../gallery/entries.js";
import { addReport } from "../gallery/moderation.js";
import { addFavourite, removeFavourites } from "../gallery/popularity.js";
import {
  checkAuthor,
  checkCount,
  deleteDesigns,
  publish,
  publishVersion,
  type Submission,
  setListed,
} from "../gallery/publishing.js";
import { LIMITS } from "../limits/limits.js";
import { isTooDeep } from "../limits/plain-json.js";
import type { Write } from "../store/gallery-store.js";
import { sendLarge } from "./requests.js";
import { bodyOf, idIn, lineSchema, parsed, SMALL_BODY, type Visit, type Visits } from "./visits.js";

const LARGE_BODY = { bodyLimit: MAX_MESSAGE_BYTES };
const LARGEST_PAGE = 100;

const count = (most: number): z.ZodMiniType<number | undefined> =>
  z.optional(z.pipe(z.coerce.number(), z.int().check(z.gte(1), z.lte(most))));

const searchSchema = z.object({
  q: z._default(z.string().check(z.maxLength(MAX_QUERY_LENGTH)), ""),
  sort: z._default(z.enum(SORTS), "best"),
  kind: z.optional(z.enum(DESIGN_KINDS)),
  board: z.optional(z.string().check(z.maxLength(8))),
  author: z.optional(idSchema),
  remixOf: z.optional(idSchema),
  page: count(1_000_000),
  limit: count(LARGEST_PAGE),
});

export const versionSchema = z.object({ v: count(LIMITS.versions) });

const submissionSchema = z.object({
  design: z.optional(z.unknown()),
  listed: z.nullish(z.boolean()),
  remixOf: z.nullish(designRefSchema),
});

function textOf(design: unknown): string {
  if (!isTooDeep(design)) return JSON.stringify(design ?? null);
  const message = "This design is nested too deeply.";
  const problems = [{ code: "file.refused", path: "", message }];
  throw new RoomError("DESIGN_INVALID", message, { reason: "file.refused", problems });
}

export function designRoutes(app: FastifyInstance, visits: Visits): void {
  const { around, gallery, quotas } = visits;

  function checkPublishing(): void {
    if (quotas.publishing) return;
    throw new RoomError("FORBIDDEN", "Publishing is turned off on this server.", {
      reason: "publishing.off",
    });
  }

  async function publisher(request: FastifyRequest): Promise<Visit> {
    const { client, player } = await visits.writer(request);
    checkPublishing();
    await client.spend("ownPublishing", 1, player.id);
    await client.spend("publishing");
    await client.checkStorage();
    return { client, player };
  }

  async function submitted(
    { design, listed }: z.infer<typeof submissionSchema>,
    { client, player }: Visit,
  ): Promise<Submission> {
    const body = textOf(design);
    const facts = await gallery.examine(body, client);
    client.chargeStorage(Buffer.byteLength(body));
    return { author: player.id, body, facts, listed: listed ?? undefined };
  }

  app.get("/api/gallery", async (request) => {
    await visits.anyone(request);
    return { publishing: quotas.publishing };
  });

  app.get("/api/designs", async (request) => {
    await visits.anyone(request);
    // A form sends its empty fields too.
    const given = Object.entries(Object(request.query)).filter(([, value]) => value !== "");
    const asked = parsed(searchSchema, Object.fromEntries(given));
    const { q: text, sort, page = 1, limit = PAGE_SIZE, remixOf: source, ...filters } = asked;
    return gallery.list({ text, sort, limit, filters: { ...filters, source } }, page);
  });

  app.post("/api/designs", LARGE_BODY, async (request) => {
    const visit = await publisher(request);
    const sent = bodyOf(request, submissionSchema);
    await gallery.read((db) => checkCount(db, visit.player.id, quotas));
    const submission = { ...(await submitted(sent, visit)), remixOf: sent.remixOf ?? undefined };
    return gallery.writeAs(visit.player, (write) => publish(write, submission, quotas));
  });

  app.get("/api/designs/:id", async (request, reply) => {
    const { client, player } = await visits.viewer(request);
    const ref = { id: idIn(request), version: parsed(versionSchema, request.query).v };
    const text = await gallery.read((db) => entryText(db, ref, player?.id));
    return sendLarge(around, reply, client, text);
  });

  app.put("/api/designs/:id", LARGE_BODY, async (request) => {
    const visit = await publisher(request);
    const id = idIn(request);
    await gallery.read((db) => checkAuthor(db, id, visit.player.id));
    const submission = await submitted(bodyOf(request, submissionSchema), visit);
    return gallery.writeAs(visit.player, (write) => publishVersion(write, id, submission, quotas));
  });

  /** A change to one of the player's own designs. */
  async function change(
    request: FastifyRequest,
    { player }: Visit,
    work: (write: Write, id: string) => Promise<void>,
  ): Promise<{ id: string }> {
    const id = idIn(request);
    await gallery.read((db) => checkAuthor(db, id, player.id));
    await gallery.writeAs(player, async (write) => {
      await checkAuthor(write.db, id, player.id);
      await work(write, id);
    });
    return { id };
  }

  app.patch("/api/designs/:id", SMALL_BODY, async (request) => {
    const visit = await visits.writer(request);
    const { listed } = bodyOf(request, z.object({ listed: z.boolean() }));
    if (listed) checkPublishing();
    return change(request, visit, (write, id) => setListed(write, id, listed));
  });

  app.delete("/api/designs/:id", SMALL_BODY, async (request) => {
    const visit = await visits.player(request);
    return change(request, visit, (write, id) => deleteDesigns(write, visit.player.id, id));
  });

  app.put("/api/designs/:id/favourite", SMALL_BODY, async (request) => {
    const { player } = await visits.writer(request);
    const id = idIn(request);
    await gallery.refresh();
    await gallery.writeAs(player, (write) => addFavourite(write, player.id, id));
    return { id };
  });

  app.delete("/api/designs/:id/favourite", SMALL_BODY, async (request) => {
    const { player } = await visits.player(request);
    const id = idIn(request);
    await gallery.writeAs(player, (write) => removeFavourites(write, player.id, id));
    return { id };
  });

  app.post("/api/designs/:id/reports", SMALL_BODY, async (request) => {
    const client = await visits.anyone(request);
    const id = idIn(request);
    const { reason } = bodyOf(request, z.object({ reason: lineSchema(1, MAX_REPORT_LENGTH) }));
    await client.spend("reports");
    await gallery.refresh();
    await gallery.store.write(({ db }) => addReport(db, id, client.tag, reason));
    return { id };
  });
}

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { FastifyInstance, FastifyRequest } from "fastify";
import QuickLRU from "quick-lru";
import { type DesignRef, type DesignSummary, entryPath } from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import { summaryOf } from "../gallery/entries.js";
import { PREVIEW_SIDE } from "../preview/draw-board.js";
import { versionSchema } from "./design-routes.js";
import { idIn, parsed, type Visits } from "./visits.js";

// Chat apps run no script, so a design's address gives the page with its preview already in it.

/** Drawing a board is much more work than a lookup. */
const DRAWING_POINTS = 50;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function headFor(design: DesignSummary, ref: DesignRef, origin: string): string {
  const { id, name, author, description, sentences } = design;
  const title = author ? `${name}, by ${author.name}` : name;
  const properties = {
    site_name: "Houserules",
    type: "website",
    title,
    description: description || sentences,
    url: origin + entryPath(ref),
    image: `${origin}/d/${id}/board.png?v=${ref.version ?? design.version}`,
    "image:width": String(PREVIEW_SIDE),
    "image:height": String(PREVIEW_SIDE),
  };
  return [
    `<title>${escaped(title)} · Houserules</title>`,
    '<meta name="twitter:card" content="summary" />',
    ...(design.listed ? [] : ['<meta name="robots" content="noindex" />']),
    ...Object.entries(properties).map(
      ([key, value]) => `<meta property="og:${key}" content="${escaped(value)}" />`,
    ),
  ].join("\n");
}

/** Where the page has no title, the preview goes before the rest of its head. */
function withHead(page: string, head: string): string {
  const title = /<title>[^<]*<\/title>/;
  return page.replace(title.test(page) ? title : /(?=<\/head>)|$/, () => head);
}

function refIn(request: FastifyRequest): DesignRef {
  return { id: idIn(request), version: parsed(versionSchema, request.query).v };
}

export function previewRoutes(app: FastifyInstance, visits: Visits, webRoot: string): void {
  const { around, gallery } = visits;
  const boards = new QuickLRU<string, Buffer>({ maxSize: 100 });

  app.get("/d/:id", async (request, reply) => {
    const page = await readFile(join(webRoot, "index.html"), "utf8");
    reply.type("text/html; charset=utf-8");
    try {
      await visits.anyone(request);
      const ref = refIn(request);
      const design = await gallery.read((db) => summaryOf(db, ref.id));
      return withHead(page, headFor(design, ref, `${request.protocol}://${request.host}`));
    } catch (error) {
      // The page asks again, and says what is wrong in its own words.
      if (!(error instanceof RoomError)) around.report(error);
      else if (error.code === "NOT_FOUND") reply.code(404);
      return page;
    }
  });

  app.get("/d/:id/board.png", async (request, reply) => {
    const client = await visits.anyone(request);
    const asked = refIn(request);
    // Even a board that has been drawn goes when its design does.
    const { id, version: latest } = await gallery.read((db) => summaryOf(db, asked.id));
    const ref = { id, version: asked.version ?? latest };
    let png = boards.get(entryPath(ref));
    if (!png) {
      await client.spend("lookups", DRAWING_POINTS);
      png = Buffer.from(await gallery.draw(ref, client));
      boards.set(entryPath(ref), png);
    }
    const headers = {
      "cache-control": "max-age=3600",
      "cross-origin-resource-policy": "cross-origin",
    };
    return reply.headers(headers).type("image/png").send(png);
  });
}

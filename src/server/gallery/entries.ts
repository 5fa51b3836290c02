import type { Selectable } from "kysely";
import type {
  Credit,
  DesignEntry,
  DesignRef,
  DesignSummary,
  Results,
} from "../../protocol/gallery.js";
import { RoomError } from "../../protocol/room-error.js";
import type { GalleryTables } from "../store/gallery-schema.js";
import type { Db } from "../store/gallery-store.js";

// Reading designs. An id opens a design, listed or not. A hidden one opens only for its author.

type Row = Selectable<GalleryTables["designs"]>;

function noSuchDesign(): RoomError {
  return new RoomError("NOT_FOUND", "There is no such design here. It may have been deleted.");
}

function resultsOf(row: Pick<Row, "white_wins" | "black_wins" | "draws">): Results {
  return { white: row.white_wins, black: row.black_wins, draws: row.draws };
}

function dateOf(time: number, author: unknown): string | null {
  return author === null ? null : new Date(time).toISOString();
}

interface Described {
  readonly summary: DesignSummary;
  readonly row: Pick<Row, "source" | "source_version">;
}

type Which =
  | { readonly ids: readonly string[] }
  | { readonly author: string }
  | { readonly favouredBy: string };

async function describe(db: Db, which: Which, viewer?: string): Promise<Described[]> {
  if ("ids" in which && which.ids.length === 0) return [];
  const rows = await db
    .selectFrom("designs")
    .leftJoin("players", "players.id", "author")
    .select(["designs.id", "designs.name", "players.name as authorName", "author", "kind", "board"])
    .select(["description", "sentences", "version", "state", "hidden", "updated", "favourites"])
    .select(["white_wins", "black_wins", "draws", "source", "source_version"])
    .where((row) => {
      if ("ids" in which) return row("designs.id", "in", which.ids);
      if ("author" in which) return row("author", "=", which.author);
      const own = db.selectFrom("favourites").select("design");
      return row("designs.id", "in", own.where("player", "=", which.favouredBy));
    })
    .where("state", "!=", "deleted")
    .orderBy("updated", "desc")
    .execute();
  return rows
    .filter(({ hidden, author }) => hidden === 0 || author === viewer)
    .map((row) => {
      const { id, name, kind, board, description, sentences, version, favourites, author } = row;
      const summary = {
        ...{ id, name, kind, board, description, sentences, version, favourites },
        author: author === null ? null : { id: author, name: row.authorName ?? "" },
        updated: dateOf(row.updated, author),
        listed: row.state === "listed",
        hidden: row.hidden === 1,
        results: resultsOf(row),
      };
      return { summary, row };
    });
}

/** The latest changed first. */
export async function summariesOf(db: Db, which: Which, viewer?: string): Promise<DesignSummary[]> {
  return (await describe(db, which, viewer)).map(({ summary }) => summary);
}

export async function summaryOf(db: Db, id: string, viewer?: string): Promise<DesignSummary> {
  const [summary] = await summariesOf(db, { ids: [id] }, viewer);
  if (!summary) throw noSuchDesign();
  return summary;
}

export async function bodyOf(db: Db, id: string, version: number): Promise<string> {
  const row = await db
    .selectFrom("design_versions")
    .select("body")
    .where("design", "=", id)
    .where("version", "=", version)
    .executeTakeFirst();
  if (!row) throw new RoomError("NOT_FOUND", `This design has no version ${version}.`);
  return row.body;
}

async function creditOf(
  db: Db,
  { source, source_version }: Described["row"],
): Promise<Credit | null> {
  if (source === null) return null;
  const [found] = await summariesOf(db, { ids: [source] });
  if (!found) return { id: null, version: null, name: null, author: null };
  const { listed, name, author } = found;
  return { id: listed ? source : null, version: source_version, name, author };
}

async function versionsOf(db: Db, { id, author }: DesignSummary): Promise<DesignEntry["versions"]> {
  const rows = await db
    .selectFrom("design_versions")
    .select(["version", "created", "white_wins", "black_wins", "draws"])
    .where("design", "=", id)
    .orderBy("version")
    .execute();
  return rows.map((row) => ({
    version: row.version,
    published: dateOf(row.created, author),
    results: resultsOf(row),
  }));
}

/** JSON with a design's stored text in it, which may be too large to parse for nothing. */
function withDesign(rest: object, body: string): string {
  return `${JSON.stringify(rest).slice(0, -1)},"design":${body}}`;
}

/** A `DesignEntry`, as JSON. */
export async function entryText(
  db: Db,
  { id, version }: DesignRef,
  viewer?: string,
): Promise<string> {
  const [found] = await describe(db, { ids: [id] }, viewer);
  if (!found) throw noSuchDesign();
  const { summary, row } = found;
  const rest: Omit<DesignEntry, "design"> = {
    ...summary,
    version: version ?? summary.version,
    versions: await versionsOf(db, summary),
    remixOf: await creditOf(db, row),
  };
  return withDesign(rest, await bodyOf(db, id, rest.version));
}

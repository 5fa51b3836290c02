import { type Kysely, type Migration, Migrator, sql } from "kysely";
import { GALLERY_MIGRATIONS, type GalleryTables } from "./gallery-schema.js";

export interface Tables extends GalleryTables {
  /** The log, and the only truth. Some entries carry the room as it is after them. */
  entries: { room: string; seq: number; type: string; body: string; snapshot: string | null };
  /** An index of the log, written in the same transaction. */
  rooms: {
    code: string;
    head: number;
    phase: string;
    due: number | null;
    listing: string | null;
    /** Stands for the address that created the room. */
    owner: string | null;
  };
  /** Rulebooks and setups, each kept once. One that is not `lasting` goes with the last room that uses it. */
  documents: { hash: string; body: string; lasting: 0 | 1 };
  document_uses: { room: string; hash: string };
  /** One row: how long the service has been up in all, and when that was last counted. */
  uptime: { elapsed: number; counted_at: number };
  nodes: { id: string; seen: number; running: number };
}

/** A migration that has been released is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  "0001-rooms": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("entries")
        .addColumn("room", "text", (column) => column.notNull())
        .addColumn("seq", "integer", (column) => column.notNull())
        .addColumn("type", "text", (column) => column.notNull())
        .addColumn("body", "text", (column) => column.notNull())
        .addColumn("snapshot", "text")
        .addPrimaryKeyConstraint("entries_key", ["room", "seq"])
        .execute();
      await schema
        .createTable("rooms")
        .addColumn("code", "text", (column) => column.primaryKey())
        .addColumn("head", "integer", (column) => column.notNull())
        .addColumn("phase", "text", (column) => column.notNull())
        .addColumn("due", "double precision")
        .addColumn("listing", "text")
        .execute();
      await schema.createIndex("rooms_due").on("rooms").column("due").execute();
      await schema
        .createIndex("rooms_listed")
        .on("rooms")
        .columns(["phase", "listing"])
        .where("listing", "is not", null)
        .execute();
      await schema
        .createTable("documents")
        .addColumn("hash", "text", (column) => column.primaryKey())
        .addColumn("body", "text", (column) => column.notNull())
        .execute();
      await schema
        .createTable("nodes")
        .addColumn("id", "text", (column) => column.primaryKey())
        .addColumn("seen", "double precision", (column) => column.notNull())
        .addColumn("running", "integer", (column) => column.notNull())
        .execute();
      await schema
        .createTable("uptime")
        .addColumn("elapsed", "double precision", (column) => column.notNull())
        .addColumn("counted_at", "double precision", (column) => column.notNull())
        .execute();
    },
  },
  "0002-start-uptime": {
    async up(db: Kysely<Pick<Tables, "uptime">>): Promise<void> {
      await db.insertInto("uptime").values({ elapsed: 0, counted_at: 0 }).execute();
    },
  },
  "0003-removable-rooms": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema.alterTable("rooms").addColumn("owner", "text").execute();
      // Nothing says which rooms use the documents that are already there, so they all stay.
      await schema
        .alterTable("documents")
        .addColumn("lasting", "integer", (column) => column.notNull().defaultTo(1))
        .execute();
      await schema
        .createTable("document_uses")
        .addColumn("room", "text", (column) => column.notNull())
        .addColumn("hash", "text", (column) => column.notNull())
        .addPrimaryKeyConstraint("document_uses_key", ["room", "hash"])
        .execute();
      await schema.createIndex("document_users").on("document_uses").column("hash").execute();
    },
  },
  ...GALLERY_MIGRATIONS,
};

/** Nodes that start together take turns. A database from a later release is refused untouched. */
export async function migrate(db: Kysely<Tables>, migrationTableSchema?: string): Promise<void> {
  const provider = { getMigrations: async () => MIGRATIONS };
  const { error } = await new Migrator({ db, provider, migrationTableSchema }).migrateToLatest();
  if (error instanceof Error && error.message.includes("previously executed migration")) {
    const { rows } = await sql`select 1 from kysely_migration where name = '0001-rooms'`.execute(
      db,
    );
    const reason =
      rows.length > 0
        ? "it was written by a newer Houserules"
        : "another program keeps its tables in the same schema. Give Houserules a database or a schema of its own";
    throw new Error(reason, { cause: error });
  }
  if (error) throw error;
}

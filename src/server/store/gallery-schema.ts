import type { ColumnDefinitionBuilder, Generated, Kysely, Migration } from "kysely";

interface Tallies {
  white_wins: Generated<number>;
  black_wins: Generated<number>;
  draws: Generated<number>;
}

/** Times are milliseconds since 1970. */
export interface GalleryTables {
  /** One row, which every write to these tables locks first. `catalogue` is a hash of the shipped designs. */
  gallery: { revision: number; bytes: number; catalogue: string };
  players: {
    id: string;
    name: string;
    created: number;
    blocked: Generated<number>;
    shows_games: Generated<number>;
    /** Of their designs and synced items. */
    bytes: Generated<number>;
    items_revision: Generated<number>;
  };
  /** A device's key or, if it expires, the code with which the device `device` invites another. */
  player_keys: {
    hash: string;
    player: string;
    device: string;
    label: string;
    /** The secret that seals the player's items, itself sealed by this key. */
    vault: string;
    created: number;
    expires: number | null;
  };
  player_items: {
    player: string;
    key: string;
    revision: number;
    sealed: string | null;
    bytes: number;
  };
  player_games: { player: string; room: string; ended: string; body: string };
  /** The latest version's facts. A deleted design leaves a blank row, for its remixes and for other nodes' searches. */
  designs: Tallies & {
    id: string;
    /** Null for the shipped catalogue. */
    author: string | null;
    state: "listed" | "unlisted" | "deleted";
    hidden: Generated<number>;
    version: number;
    kind: "rule" | "variant";
    name: string;
    board: string;
    description: string;
    sentences: string;
    words: string;
    source: string | null;
    source_version: number | null;
    created: number;
    updated: number;
    favourites: Generated<number>;
    bytes: number;
    /** The gallery's revision when the row last changed. */
    revision: number;
  };
  design_versions: Tallies & { design: string; version: number; body: string; created: number };
  favourites: { player: string; design: string };
  reports: { design: string; reporter: string; reason: string; created: number };
  /** Finished games that have yet to be counted. Each is written with its room's last entry. */
  results: { room: string; design: string; version: number; winner: string | null };
}

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;
const key: Column = (column) => column.primaryKey();
const required: Column = (column) => column.notNull();
const fromZero: Column = (column) => column.notNull().defaultTo(0);

export const GALLERY_MIGRATIONS: Record<string, Migration> = {
  "0004-players": {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable("players")
        .addColumn("id", "text", key)
        .addColumn("name", "text", required)
        .addColumn("created", "double precision", required)
        .addColumn("blocked", "integer", fromZero)
        .addColumn("shows_games", "integer", fromZero)
        .addColumn("bytes", "double precision", fromZero)
        .addColumn("items_revision", "double precision", fromZero)
        .execute();
      await schema
        .createTable("player_keys")
        .addColumn("hash", "text", key)
        .addColumn("player", "text", required)
        .addColumn("device", "text", required)
        .addColumn("label", "text", required)
        .addColumn("vault", "text", required)
        .addColumn("created", "double precision", required)
        .addColumn("expires", "double precision")
        .execute();
      await schema.createIndex("keys_of_player").on("player_keys").column("player").execute();
      await schema
        .createTable("player_items")
        .addColumn("player", "text", required)
        .addColumn("key", "text", required)
        .addColumn("revision", "double precision", required)
        .addColumn("bytes", "integer", required)
        .addColumn("sealed", "text")
        .addPrimaryKeyConstraint("player_items_key", ["player", "key"])
        .execute();
      await schema
        .createIndex("items_by_revision")
        .on("player_items")
        .columns(["player", "revision"])
        .execute();
      await schema
        .createTable("player_games")
        .addColumn("player", "text", required)
        .addColumn("room", "text", required)
        .addColumn("ended", "text", required)
        .addColumn("body", "text", required)
        .addPrimaryKeyConstraint("player_games_key", ["player", "room"])
        .execute();
    },
  },
  "0005-gallery": {
    async up(db: Kysely<Pick<GalleryTables, "gallery">>): Promise<void> {
      const { schema } = db;
      await schema
        .createTable("gallery")
        .addColumn("revision", "double precision", required)
        .addColumn("bytes", "double precision", required)
        .addColumn("catalogue", "text", required)
        .execute();
      await db.insertInto("gallery").values({ revision: 0, bytes: 0, catalogue: "" }).execute();
      await schema
        .createTable("designs")
        .addColumn("id", "text", key)
        .addColumn("author", "text")
        .addColumn("state", "text", required)
        .addColumn("hidden", "integer", fromZero)
        .addColumn("version", "integer", required)
        .addColumn("kind", "text", required)
        .addColumn("name", "text", required)
        .addColumn("board", "text", required)
        .addColumn("description", "text", required)
        .addColumn("sentences", "text", required)
        .addColumn("words", "text", required)
        .addColumn("source", "text")
        .addColumn("source_version", "integer")
        .addColumn("created", "double precision", required)
        .addColumn("updated", "double precision", required)
        .addColumn("white_wins", "integer", fromZero)
        .addColumn("black_wins", "integer", fromZero)
        .addColumn("draws", "integer", fromZero)
        .addColumn("favourites", "integer", fromZero)
        .addColumn("bytes", "double precision", required)
        .addColumn("revision", "double precision", required)
        .execute();
      await schema.createIndex("designs_by_author").on("designs").column("author").execute();
      await schema
        .createIndex("designs_by_revision")
        .on("designs")
        .columns(["revision", "id"])
        .execute();
      await schema
        .createTable("design_versions")
        .addColumn("design", "text", required)
        .addColumn("version", "integer", required)
        .addColumn("created", "double precision", required)
        .addColumn("white_wins", "integer", fromZero)
        .addColumn("black_wins", "integer", fromZero)
        .addColumn("draws", "integer", fromZero)
        .addColumn("body", "text", required)
        .addPrimaryKeyConstraint("design_versions_key", ["design", "version"])
        .execute();
      await schema
        .createTable("favourites")
        .addColumn("player", "text", required)
        .addColumn("design", "text", required)
        .addPrimaryKeyConstraint("favourites_key", ["player", "design"])
        .execute();
      await schema.createIndex("favourites_of_design").on("favourites").column("design").execute();
      await schema
        .createTable("reports")
        .addColumn("design", "text", required)
        .addColumn("reporter", "text", required)
        .addColumn("reason", "text", required)
        .addColumn("created", "double precision", required)
        .addPrimaryKeyConstraint("reports_key", ["design", "reporter"])
        .execute();
      await schema
        .createTable("results")
        .addColumn("room", "text", key)
        .addColumn("design", "text", required)
        .addColumn("version", "integer", required)
        .addColumn("winner", "text")
        .execute();
    },
  },
};

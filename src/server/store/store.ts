import { type Kysely, type RawBuilder, sql } from "kysely";
import { extendLogs } from "./extend-logs.js";
import { GalleryStore } from "./gallery-store.js";
import { GroupCommit } from "./group-commit.js";
import type { Tables } from "./schema.js";
import { storeErrorOf } from "./store-error.js";

export interface Connection {
  readonly db: Kysely<Tables>;
  /** Other nodes may be writing too. */
  readonly shared: boolean;
  /** Brings the schema up to date. */
  migrate(): Promise<void>;
  wallClock(): RawBuilder<number>;
}

export interface StoredDocument {
  readonly hash: string;
  readonly body: string;
  /** It is never removed, so no note is kept of the rooms that use it. */
  readonly lasting?: boolean;
}

export interface Append {
  readonly entry: Tables["entries"];
  readonly index: Pick<Tables["rooms"], "phase" | "due" | "listing"> & {
    readonly owner?: string | null;
  };
  readonly documents?: readonly StoredDocument[];
  /** With the entry that ends a game of a published design. */
  readonly result?: Tables["results"];
}

export type StoredEntry = Pick<Tables["entries"], "seq" | "body" | "snapshot">;

export interface Beat {
  readonly node: string;
  /** The time since the last beat of any node counts as uptime only if it is at most this. */
  readonly longestGap: number;
  /** A node that has been silent for this long is taken for dead. */
  readonly silence: number;
}

const LAST_SEQ = 2 ** 31 - 1;

async function guarded<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw storeErrorOf(cause);
  }
}

function inOrder<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  return items.toSorted((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
}

/** The same queries for SQLite and PostgreSQL. It stores texts, and knows nothing of chess. */
export class Store {
  readonly gallery: GalleryStore;
  readonly shared: boolean;
  /** Transactions and the entries in them, since the start. */
  readonly written = { commits: 0, entries: 0 };
  private readonly db: Kysely<Tables>;
  private readonly wallClock: Connection["wallClock"];
  private readonly lastingHashes = new Set<string>();
  private readonly appends = new GroupCommit<Append, boolean>((group) => this.write(group));

  private constructor({ db, shared, wallClock }: Connection) {
    this.db = db;
    this.gallery = new GalleryStore(db);
    this.shared = shared;
    this.wallClock = wallClock;
  }

  static async open(connection: Connection): Promise<Store> {
    try {
      await guarded(connection.migrate());
    } catch (error) {
      await connection.db.destroy();
      throw error;
    }
    return new Store(connection);
  }

  /** True once the entry is on disk. False when the room already has one with its `seq`, or has been removed. */
  append(append: Append): Promise<boolean> {
    return guarded(this.appends.add(append));
  }

  private async write(group: readonly Append[]): Promise<boolean[]> {
    // One entry a room can win. Every node locks rooms in one order, so none waits for another in a circle.
    const firsts = new Map(group.toReversed().map((append) => [append.entry.room, append]));
    const ordered = inOrder([...firsts.values()], ({ entry }) => entry.room);
    const isPlain = ordered.every(
      ({ entry, documents, result }) => entry.seq > 0 && !documents && !result,
    );
    const isDone = isPlain && (await extendLogs(this.db, ordered));
    const winners = isDone ? ordered : await this.writeWhatFits(ordered);
    this.written.commits++;
    this.written.entries += winners.length;
    // An entry for another place in the same log has lost to nobody yet.
    const later = group.filter(({ entry }) => entry.seq !== firsts.get(entry.room)?.entry.seq);
    const laterResults = later.length > 0 ? await this.write(later) : [];
    return group.map((append) => winners.includes(append) || !!laterResults[later.indexOf(append)]);
  }

  /** Gives the appends that were stored. */
  private async writeWhatFits(ordered: readonly Append[]): Promise<Append[]> {
    const winners = await this.db.transaction().execute(async (db) => {
      const inserted = await db
        .insertInto("entries")
        .values(ordered.map(({ entry }) => entry))
        .onConflict((conflict) => conflict.doNothing())
        .returning("room")
        .execute();
      const won = ordered.filter(({ entry }) => inserted.some(({ room }) => room === entry.room));
      const kept = won.length > 0 ? await this.writeIndex(db, won) : won;
      await this.writeDocuments(db, kept);
      const results = kept.flatMap(({ result }) => result ?? []);
      if (results.length > 0) await db.insertInto("results").values(results).execute();
      return kept;
    });
    for (const { hash, lasting } of winners.flatMap(({ documents = [] }) => documents))
      if (lasting) this.lastingHashes.add(hash);
    return winners;
  }

  /** Gives the appends whose rooms still exist, and takes the others' entries out again. */
  private async writeIndex(db: Kysely<Tables>, appends: Append[]): Promise<Append[]> {
    // Each head goes in negated, and only an update turns it back. So a head that stays negative is a
    // later entry that found no room, and no further query is needed to learn that.
    const rows = await db
      .insertInto("rooms")
      .values(
        appends.map(({ entry, index }) => ({
          code: entry.room,
          head: 0 - entry.seq,
          ...index,
          owner: index.owner ?? null,
        })),
      )
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet(({ ref }) => ({
          head: sql`-excluded.head`,
          phase: ref("excluded.phase"),
          due: ref("excluded.due"),
          listing: ref("excluded.listing"),
          owner: ref("excluded.owner"),
        })),
      )
      .returning(["code", "head"])
      .execute();
    const removed = rows.filter(({ head }) => head < 0).map(({ code }) => code);
    if (removed.length === 0) return appends;
    await db.deleteFrom("rooms").where("code", "in", removed).execute();
    await db.deleteFrom("entries").where("room", "in", removed).execute();
    return appends.filter(({ entry }) => !removed.includes(entry.room));
  }

  private async writeDocuments(db: Kysely<Tables>, appends: readonly Append[]): Promise<void> {
    const uses = appends.flatMap(({ entry: { room }, documents = [] }) =>
      documents
        .filter(({ hash }) => !this.lastingHashes.has(hash))
        .map((document) => ({ room, ...document })),
    );
    const madeLasting = new Set<string>();
    for (const { room, hash, body, lasting } of inOrder(uses, (use) => use.hash)) {
      if (madeLasting.has(hash)) continue;
      // Even an update that changes nothing locks the row, which holds off `remove` on another node.
      await db
        .insertInto("documents")
        .values({ hash, body, lasting: lasting ? 1 : 0 })
        .onConflict((conflict) =>
          conflict
            .column("hash")
            .doUpdateSet(({ ref }) => ({ lasting: lasting ? 1 : ref("documents.lasting") })),
        )
        .execute();
      if (lasting) madeLasting.add(hash);
      else
        await db
          .insertInto("document_uses")
          .values({ room, hash })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
    }
  }

  /** Deletes a room with the documents that only it uses. False, and nothing goes, unless its log ends at `head`. */
  remove(room: string, head: number): Promise<boolean> {
    const work = this.db.transaction().execute(async (db) => {
      const ofRoom = db.deleteFrom("rooms").where("code", "=", room).where("head", "=", head);
      if (!(await ofRoom.returning("code").executeTakeFirst())) return false;
      await db.deleteFrom("entries").where("room", "=", room).execute();
      const uses = await db
        .deleteFrom("document_uses")
        .where("room", "=", room)
        .returning("hash")
        .execute();
      for (const { hash } of inOrder(uses, (use) => use.hash)) {
        // The row is locked first, so that the look for other users sees every node's.
        await db
          .updateTable("documents")
          .set({ lasting: 0 })
          .where("hash", "=", hash)
          .where("lasting", "=", 0)
          .execute();
        const users = db.selectFrom("document_uses").select("room").where("hash", "=", hash);
        await db
          .deleteFrom("documents")
          .where("hash", "=", hash)
          .where("lasting", "=", 0)
          .where(({ not, exists }) => not(exists(users)))
          .execute();
      }
      return true;
    });
    return guarded(work);
  }

  /** The last snapshot up to `seq`, and every entry since. Empty when there is no such room. */
  load(room: string, seq = LAST_SEQ): Promise<StoredEntry[]> {
    const ofRoom = this.db.selectFrom("entries").where("room", "=", room);
    const lastSnapshot = ofRoom
      .select("seq")
      .where("seq", "<=", seq)
      .where("snapshot", "is not", null)
      .orderBy("seq", "desc")
      .limit(1);
    return guarded(
      ofRoom
        .select(["seq", "body", "snapshot"])
        .where("seq", ">=", lastSnapshot)
        .orderBy("seq")
        .execute(),
    );
  }

  entries(
    room: string,
    { after = -1, upTo = LAST_SEQ, types }: { after?: number; upTo?: number; types?: string[] },
  ): Promise<Omit<StoredEntry, "snapshot">[]> {
    const query = this.db
      .selectFrom("entries")
      .select(["seq", "body"])
      .where("room", "=", room)
      .where("seq", ">", after)
      .where("seq", "<=", upTo)
      .orderBy("seq");
    return guarded((types ? query.where("type", "in", types) : query).execute());
  }

  async document(hash: string): Promise<string> {
    const query = this.db.selectFrom("documents").select("body").where("hash", "=", hash);
    return (await guarded(query.executeTakeFirstOrThrow())).body;
  }

  /** Those of the documents that exist, in any order. */
  async documents(hashes: readonly string[]): Promise<StoredDocument[]> {
    if (hashes.length === 0) return [];
    return guarded(
      this.db
        .selectFrom("documents")
        .select(["hash", "body"])
        .where("hash", "in", hashes)
        .execute(),
    );
  }

  async heads(codes: readonly string[]): Promise<{ code: string; head: number }[]> {
    if (codes.length === 0) return [];
    return guarded(
      this.db.selectFrom("rooms").select(["code", "head"]).where("code", "in", codes).execute(),
    );
  }

  /** The rooms whose deadline has come. */
  async due(now: number): Promise<string[]> {
    const query = this.db.selectFrom("rooms").select("code").where("due", "<=", now);
    return (await guarded(query.orderBy("due").limit(500).execute())).map(({ code }) => code);
  }

  /** The first room after this code whose index row has no owner. */
  async nextUnowned(after: string): Promise<string | undefined> {
    const query = this.db
      .selectFrom("rooms")
      .select("code")
      .where("code", ">", after)
      .where("owner", "is", null)
      .orderBy("code")
      .limit(1);
    return (await guarded(query.executeTakeFirst()))?.code;
  }

  /** Owners take turns, so that one with many rooms hides nobody else's. */
  async listings(phase: string, most: number, containing?: string): Promise<string[]> {
    const query = this.db
      .selectFrom("rooms")
      .select("listing")
      .where("phase", "=", phase)
      .where("listing", "is not", null)
      .$if(containing !== undefined, (all) => all.where("listing", "like", `%${containing}%`))
      .orderBy(
        sql`row_number() over (partition by coalesce(owner, code) order by due desc nulls last)`,
      )
      .orderBy(sql`due desc nulls last`)
      .limit(most);
    return (await guarded(query.execute())).flatMap(({ listing }) => listing ?? []);
  }

  /** Counts the uptime on, says that this node is alive, and finds out which others are. */
  beat({ node, longestGap, silence }: Beat): Promise<{ uptime: number; alive: string[] }> {
    const work = this.db.transaction().execute(async (db) => {
      const now = this.wallClock();
      const gap = sql<number>`(${now} - counted_at)`;
      const { elapsed } = await db
        .updateTable("uptime")
        .set({
          elapsed: sql`elapsed + case when ${gap} between 0 and ${longestGap} then ${gap} else 0 end`,
          counted_at: now,
        })
        .returning("elapsed")
        .executeTakeFirstOrThrow();
      const alive = { seen: elapsed, running: 1 };
      await db
        .insertInto("nodes")
        .values({ id: node, ...alive })
        .onConflict((conflict) => conflict.column("id").doUpdateSet(alive))
        .execute();
      const nodes = await db
        .selectFrom("nodes")
        .select("id")
        .where("running", "=", 1)
        .where("seen", ">", elapsed - silence)
        .execute();
      return { uptime: elapsed, alive: nodes.map(({ id }) => id) };
    });
    return guarded(work);
  }

  /** Marks one node, or every node, as stopped. */
  async retire(node?: string): Promise<void> {
    const update = this.db.updateTable("nodes").set({ running: 0 });
    await guarded((node ? update.where("id", "=", node) : update).execute());
  }

  async lastSeen(node: string): Promise<number> {
    const query = this.db.selectFrom("nodes").select("seen").where("id", "=", node);
    return (await guarded(query.executeTakeFirst()))?.seen ?? 0;
  }

  close(): Promise<void> {
    return this.db.destroy();
  }
}

import { sql } from "kysely";
import type { Db, GalleryStore } from "../store/gallery-store.js";
import { loaderArguments } from "../workers/loader.js";
import { Thread } from "../workers/thread.js";
import type { Found, Indexed, Query } from "./design-index.js";
import type { SearchJob } from "./search-worker.js";

/** Reading this many rows holds the main thread for about two milliseconds. */
const ROWS_AT_ONCE = 200;
/** Whom the shipped catalogue is by, for a search. */
const SHIPPED_AUTHOR = "Houserules";

interface Mark {
  readonly revision: number;
  readonly id: string;
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

async function changedSince(db: Db, { revision, id }: Mark): Promise<(Indexed & Mark)[]> {
  const rows = await db
    .selectFrom("designs")
    .leftJoin("players", "players.id", "author")
    .select(["designs.id", "designs.name", "designs.created", "players.name as authorName"])
    .select(["revision", "state", "hidden", "words", "author", "kind", "board", "source"])
    .select([
      "version",
      "updated",
      "favourites",
      sql<number>`white_wins + black_wins + draws`.as("played"),
    ])
    .where(sql<boolean>`(revision, designs.id) > (${revision}, ${id})`)
    .orderBy("revision")
    .orderBy("designs.id")
    .limit(ROWS_AT_ONCE)
    .execute();
  return rows.map(({ state, hidden, authorName, ...row }) => ({
    ...row,
    isListed: state === "listed" && hidden === 0,
    authorName: authorName ?? SHIPPED_AUTHOR,
  }));
}

/** One thread's index, and how far it has followed the store. */
class Follower {
  isDead = false;
  mark: Mark = { revision: 0, id: "" };
  private readonly waiting: Waiting[] = [];
  private readonly thread = new Thread(
    new URL("./search-worker.ts", import.meta.url),
    { execArgv: loaderArguments() },
    {
      ready: () => undefined,
      answered: (result) => this.waiting.shift()?.resolve(result),
      threw: (error) => this.waiting.shift()?.reject(error),
      died: (error) => this.stop(error),
    },
  );

  ask(job: SearchJob): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.isDead) throw new Error("The search has stopped.");
      this.waiting.push({ resolve, reject });
      this.thread.send(job);
    });
  }

  stop(why: unknown): Promise<unknown> {
    this.isDead = true;
    for (const { reject } of this.waiting.splice(0)) reject(why);
    return this.thread.stop();
  }
}

/**
 * Searches the listed designs on a thread of its own. Each search first hands that thread the rows
 * that have changed, so it sees every write that has been acknowledged, on whichever node.
 */
export class Search {
  private readonly store: GalleryStore;
  private follower: Follower | null = null;
  private following: Promise<unknown> = Promise.resolve();
  private next: Promise<Follower> | null = null;
  private isClosed = false;

  constructor(store: GalleryStore) {
    this.store = store;
  }

  private async follow(): Promise<Follower> {
    this.next = null;
    if (this.isClosed) throw new Error("The server is stopping.");
    if (!this.follower || this.follower.isDead) this.follower = new Follower();
    const { follower } = this;
    for (;;) {
      const changed = await this.store.read((db) => changedSince(db, follower.mark));
      if (changed.length > 0) await follower.ask({ changed });
      follower.mark = changed.at(-1) ?? follower.mark;
      if (changed.length < ROWS_AT_ONCE) return follower;
    }
  }

  /** Searches that arrive during one look at the store share the next. */
  catchUp(): Promise<Follower> {
    const follow = (): Promise<Follower> => this.follow();
    this.next ??= this.following.then(follow, follow);
    this.following = this.next;
    return this.next;
  }

  async find(query: Query): Promise<Found> {
    return (await this.catchUp()).ask({ query }) as Promise<Found>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.follower?.stop(new Error("The server is stopping."));
  }
}

import type { Kysely } from "kysely";
import { RoomError } from "../../protocol/room-error.js";
import type { Tables } from "./schema.js";
import { storeErrorOf } from "./store-error.js";

export type Db = Kysely<Tables>;

/** A transaction that has the gallery to itself. */
export interface Write {
  readonly db: Db;
  /** To be put on each design that it changes. Revisions are committed in their order. */
  readonly revision: number;
}

function rethrow(error: unknown): never {
  throw error instanceof RoomError ? error : storeErrorOf(error);
}

/** The tables of players and designs, on the same connection as the rooms. */
export class GalleryStore {
  private readonly db: Db;
  private lastWrite: Promise<unknown> = Promise.resolve();

  constructor(db: Db) {
    this.db = db;
  }

  read<T>(work: (db: Db) => Promise<T>): Promise<T> {
    return work(this.db).catch(rethrow);
  }

  /**
   * Resolves once the change is on disk, and a refusal thrown inside undoes it. Writes wait here
   * and not in the database, so that a burst of them leaves its connections to the rooms.
   */
  write<T>(work: (write: Write) => Promise<T>): Promise<T> {
    const locked = async (db: Db): Promise<T> => {
      const { revision } = await db
        .updateTable("gallery")
        .set((row) => ({ revision: row("revision", "+", 1) }))
        .returning("revision")
        .executeTakeFirstOrThrow();
      return work({ db, revision });
    };
    const run = (): Promise<T> => this.db.transaction().execute(locked).catch(rethrow);
    const written = this.lastWrite.then(run, run);
    this.lastWrite = written;
    return written;
  }
}

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import {
  type GameEntry,
  type Placement,
  place,
  type Save,
  type StoredGame,
  type Write,
} from "./stored-game.js";

const NAME = "houserules";
/** A change to what is stored needs a new version, and a step in `upgrade`. */
const VERSION = 1;
const STORES = ["entries", "saves"] as const;

interface Schema extends DBSchema {
  entries: { key: string; value: GameEntry };
  saves: { key: string; value: Save };
}
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

async function readIn(
  transaction: Transaction<"readonly" | "readwrite">,
  id: string,
): Promise<StoredGame | undefined> {
  const [entry, save = { text: "", originals: [] }] = await Promise.all([
    transaction.objectStore("entries").get(id),
    transaction.objectStore("saves").get(id),
  ]);
  return entry && { entry, save };
}

/** The games in IndexedDB. Every method rejects when the storage is full or blocked. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | null = null;

  async entries(): Promise<GameEntry[]> {
    return (await this.open()).getAll("entries");
  }

  async read(id: string): Promise<StoredGame | undefined> {
    return readIn((await this.open()).transaction(STORES), id);
  }

  commit(write: Write, mayReplace = true): Promise<Placement> {
    return this.change(async (transaction) => {
      const placement = await place(write, (id) => readIn(transaction, id), mayReplace);
      const { id, put } = placement;
      if (put) {
        await transaction.objectStore("saves").put(put.save, id);
        await transaction.objectStore("entries").put(put.entry);
      }
      return placement;
    });
  }

  remove(id: string): Promise<void> {
    return this.change(async (transaction) => {
      for (const store of STORES) await transaction.objectStore(store).delete(id);
    });
  }

  /** Whole or not at all, and on the disk before it resolves. */
  private async change<T>(work: (transaction: Transaction<"readwrite">) => Promise<T>): Promise<T> {
    const database = await this.open();
    const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
    const working = work(transaction).catch((error: unknown) => {
      // A request that fails aborts by itself, but one that throws as it is made does not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([working, transaction.done]);
    return result;
  }

  private async open(): Promise<IDBPDatabase<Schema>> {
    const forget = (): void => {
      this.connection = null;
    };
    const connection =
      this.connection ??
      openDB<Schema>(NAME, VERSION, {
        upgrade(database) {
          database.createObjectStore("entries", { keyPath: "id" });
          database.createObjectStore("saves");
        },
        // A later release in another tab is waiting to upgrade it.
        blocking() {
          forget();
          void connection.then((database) => database.close());
        },
        terminated: forget,
      });
    this.connection = connection;
    connection.catch(forget);
    return connection;
  }
}

import {
  closeSync,
  existsSync,
  fsyncSync,
  lstatSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Database from "libsql";
import { lockFolder } from "./folder-lock.js";
import { DATABASE_FILE } from "./sqlite.js";

/** The file is no sound database of rooms. */
export class DamagedDatabase extends Error {}

const DAMAGE_CODES = ["SQLITE_NOTADB", "SQLITE_CORRUPT"];

function withDatabase<T>(file: string, use: (database: Database.Database) => T): T {
  // Opening a file that is not there would make it, and SQLite's errors do not say why one won't open.
  closeSync(openSync(file, "r"));
  const database = new Database(file);
  try {
    database.exec("pragma busy_timeout = 5000");
    return use(database);
  } catch (cause) {
    if (cause instanceof Error && DAMAGE_CODES.includes(Reflect.get(cause, "code")))
      throw new DamagedDatabase(cause.message, { cause });
    throw cause;
  } finally {
    database.close();
  }
}

/** Checks a database, and counts its rooms. */
function inspect(database: Database.Database): number {
  const values = (query: string): unknown[] => database.prepare(query).raw().all().flat();
  const tables = values("select name from sqlite_master");
  if (!["entries", "rooms", "kysely_migration"].every((name) => tables.includes(name)))
    throw new DamagedDatabase("it is not a database of Houserules rooms");
  const [verdict] = values("pragma quick_check(1)");
  if (verdict !== "ok") throw new DamagedDatabase(`it is damaged (${verdict})`);
  return Number(values("select count(*) from rooms")[0]);
}

/**
 * `VACUUM INTO` reads one moment of the database from start to end. SQLite's backup API would begin
 * again at each write, and a running server never stops writing. The copy gets its name only once it
 * is whole, checked and on disk.
 */
function copyDatabase(source: string, target: string): number {
  const scratch = mkdtempSync(join(dirname(target), ".houserules-partial-"));
  const partial = join(scratch, DATABASE_FILE);
  // It holds the seeds and sealed answers of live games, so only its owner may read it.
  const file = openSync(partial, "wx", 0o600);
  try {
    withDatabase(source, (database) => database.prepare("vacuum into ?").run([partial]));
    const rooms = withDatabase(partial, inspect);
    fsyncSync(file);
    // A rename would replace a file that has appeared meanwhile, so the name is claimed first.
    closeSync(openSync(target, "wx"));
    renameSync(partial, target);
    return rooms;
  } finally {
    closeSync(file);
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Copies a data folder's rooms to a new file, whether or not a server is running. Returns how many. */
export function backUp(folder: string, file: string): number {
  const source = join(folder, DATABASE_FILE);
  if (!existsSync(source))
    throw new Error(`there is no ${DATABASE_FILE} in it. Name the server's folder with --data`);
  if (lstatSync(file, { throwIfNoEntry: false }))
    throw new Error("that file exists, and a backup never overwrites. Give another name");
  return copyDatabase(source, file);
}

/** Fills a data folder that has no rooms yet from a backup. Returns how many rooms it holds. */
export function restore(file: string, folder: string): number {
  const target = join(folder, DATABASE_FILE);
  const unlock = lockFolder(folder);
  try {
    // SQLite would apply a log that is left there to the restored file.
    const inTheWay = [target, `${target}-wal`].find((path) => existsSync(path));
    if (inTheWay)
      throw new Error(`${inTheWay} exists. Move the folder away, or name a new one with --data`);
    return copyDatabase(file, target);
  } finally {
    unlock();
  }
}

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";

const LOCK_FILE = "houserules.lock";

/**
 * Makes the data folder and keeps every other server out of it, until the function returned is called.
 * The lock is the operating system's, taken through SQLite on an empty file. So it ends with the
 * process however that ends, and no stale file has to be judged or removed.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, LOCK_FILE));
  try {
    // Of two that start in the same instant, the short wait lets one win.
    lock.exec("pragma busy_timeout = 250; pragma journal_mode = memory; begin exclusive");
  } catch (cause) {
    lock.close();
    if (!(cause instanceof Error && Reflect.get(cause, "code") === "SQLITE_BUSY")) throw cause;
    const advice = "Stop that one, or name another folder with --data";
    throw new Error(`another Houserules server is using that folder. ${advice}`, { cause });
  }
  return () => {
    if (!lock.open) return;
    lock.exec("rollback");
    lock.close();
  };
}

import {
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "../../chess/index.js";
import type { HostStorage } from "../../kit/index.js";
import { errorCode } from "../io/errors.js";
import { writeNewFile } from "../io/files.js";

/** No write takes this long, so an older lock was left by a process that died. */
const STALE_LOCK_MS = 10_000;

function textAt(path: string): string | null {
  return existsSync(path) ? decodeText(readFileSync(path)) : null;
}

/**
 * Replaces a file, unless it holds something other than `expected` or someone else is writing it.
 * As in Git, the new content is its own lock, and a stop at any point leaves the old file or the new.
 */
function replaceIfUnchanged(link: string, expected: string | null, text: string): boolean {
  const path = existsSync(link) ? realpathSync(link) : link;
  const lock = `${path}.houserules-lock`;
  mkdirSync(dirname(path), { recursive: true });
  const lockedAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (Date.now() - lockedAt > STALE_LOCK_MS) rmSync(lock, { force: true });
  try {
    writeNewFile(lock, text);
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    throw error;
  }
  const isUnchanged = (textAt(path) ?? expected) === expected;
  if (isUnchanged) renameSync(lock, path);
  else rmSync(lock);
  return isUnchanged;
}

/** The storage of one game, whose key is the path that it was opened at. */
export class SaveFile implements HostStorage {
  /** Where the game is now. */
  path: string;

  /** `known` is the file as this process last saw it. When another program has changed the file, both games are kept: this one moves to `newPath()`. */
  constructor(
    private readonly key: string,
    private known: string | null,
    private readonly newPath: () => string,
  ) {
    this.path = key;
  }

  getItem(key: string): string | null {
    return key === this.key ? this.known : textAt(key);
  }

  setItem(key: string, text: string): void {
    if (key !== this.key) {
      writeNewFile(key, text);
      return;
    }
    while (!replaceIfUnchanged(this.path, this.known, text)) {
      this.path = this.newPath();
      this.known = null;
    }
    this.known = text;
  }

  removeItem(key: string): void {
    rmSync(key === this.key ? this.path : key, { force: true });
  }
}

import { closeSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import type { Problem } from "../../chess/index.js";
import { BadFile, errorCode, reasonOf, UsageError } from "./errors.js";

const MAX_MIB = 64;
const MAX_BYTES = MAX_MIB * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;
const STDIN = 0;

/**
 * A file's bytes, up to just past the limit; `-` is standard input. Only for a reader with a lower
 * limit of its own, which then refuses an oversized file in its own words.
 */
export function readUpToLimit(path: string): Uint8Array {
  try {
    const file = path === "-" ? STDIN : openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (let total = 0; total <= MAX_BYTES; ) {
        const length = readSync(file, buffer);
        if (length === 0) break;
        chunks.push(Buffer.from(buffer.subarray(0, length)));
        total += length;
      }
      return Buffer.concat(chunks);
    } finally {
      if (file !== STDIN) closeSync(file);
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

export function refuseOversized(path: string, bytes: Uint8Array): void {
  if (bytes.length <= MAX_BYTES) return;
  const name = path === "-" ? "Standard input" : path;
  throw new BadFile(
    `${name} is too large: the limit is ${MAX_MIB} MiB. None of it was used. Split it into smaller files.`,
  );
}

/** A whole file, or a refusal that names the limit. */
export function readInput(path: string): Uint8Array {
  const bytes = readUpToLimit(path);
  refuseOversized(path, bytes);
  return bytes;
}

/** Throws rather than replace a file. If it fails half-way, it leaves none. */
export function writeNewFile(path: string, text: string): void {
  const file = openSync(path, "wx");
  try {
    writeFileSync(file, text, { flush: true });
  } catch (error) {
    rmSync(path);
    throw error;
  } finally {
    closeSync(file);
  }
}

/** Writes a new file at the first path that is free, counting attempts from 1, and gives that path. */
export function writeUnderFreeName(pathFor: (attempt: number) => string, text: string): string {
  for (let attempt = 1; ; attempt++) {
    const path = pathFor(attempt);
    try {
      writeNewFile(path, text);
      return path;
    } catch (error) {
      if (errorCode(error) !== "EEXIST") throw error;
    }
  }
}

export function problemLines(problems: readonly Problem[]): string[] {
  return problems.map(
    ({ code, path, message }) => `  ${path ? `${path}: ` : ""}${message} [${code}]`,
  );
}

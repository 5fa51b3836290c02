import { closeSync, mkdirSync, openSync, readSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Problem } from "../../chess/index.js";
import { reasonOf, UsageError } from "./errors.js";

/** More than any reader accepts, so each can refuse an oversized file in its own words. */
const MAX_BYTES = 64 * 1024 * 1024;
const CHUNK_BYTES = 1024 * 1024;
const STDIN = 0;

/** A file's bytes; `-` is standard input. */
export function readInput(path: string): Uint8Array {
  try {
    const file = path === "-" ? STDIN : openSync(path, "r");
    try {
      const chunks: Buffer[] = [];
      const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
      for (let total = 0; total < MAX_BYTES; ) {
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

/** Leaves either the old file or the new one, even if the process is stopped half-way. */
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text);
  renameSync(draft, path);
}

export function problemLines(problems: readonly Problem[]): string {
  return problems
    .map(({ code, path, message }) => `  ${path ? `${path}: ` : ""}${message} [${code}]`)
    .join("\n");
}

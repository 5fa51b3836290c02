import { readFileSync } from "node:fs";

/** Reads JSON as editors save it, with or without a byte-order mark. */
export function readJsonFile(path: string): unknown {
  const bytes = readFileSync(path);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return JSON.parse(new TextDecoder(encoding).decode(bytes));
}

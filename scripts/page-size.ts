import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const PAGE_SCRIPT_BUDGET = 250_000;

export interface PageSize {
  /** Compressed, of all the scripts together. */
  readonly bytes: number;
  readonly scripts: readonly { readonly path: string; readonly bytes: number }[];
}

const BUILT_PAGE = fileURLToPath(new URL("../dist/web", import.meta.url));

/** The gzip size of the scripts that the built front page loads: its entry and all it imports. */
export function measurePageSize(folder: string = BUILT_PAGE): PageSize {
  const html = readFileSync(join(folder, "index.html"), "utf8");
  const paths = new Set([...html.matchAll(/(?:src|href)="([^"]+\.js)"/g)].map((found) => found[1]));
  if (paths.size === 0) throw new Error(`${folder}/index.html loads no script.`);
  const scripts = [...paths].map((path) => ({
    path,
    bytes: gzipSync(readFileSync(join(folder, path))).length,
  }));
  return { bytes: scripts.reduce((sum, script) => sum + script.bytes, 0), scripts };
}

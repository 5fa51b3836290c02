import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import type { Plugin } from "vitest/config";
import { ENTRY_POINTS } from "../scripts/entry-points.js";

const BUILT = new Map(
  Object.entries(ENTRY_POINTS).map(([name, source]) => [
    resolve(source),
    resolve(`dist/${name}.js`),
  ]),
);

/** Gives a test that imports a public entry point the bundle that ships, in place of its source. */
export function builtLibrary(): Plugin {
  return {
    name: "built-library",
    enforce: "pre",
    async resolveId(id, importer) {
      if (!importer || importer.startsWith(resolve("src"))) return null;
      const source = await this.resolve(id, importer);
      return (source && BUILT.get(source.id)) ?? null;
    },
  };
}

export default function setup() {
  execFileSync(process.execPath, ["scripts/build.mjs", "--if-stale", "library"], {
    stdio: "inherit",
  });
}

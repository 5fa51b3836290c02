import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A path inside the installed package. It is found by the package's name, so from src/ and dist/ alike. */
export function packagePath(...parts: string[]): string {
  return join(dirname(createRequire(import.meta.url).resolve("houserules/package.json")), ...parts);
}

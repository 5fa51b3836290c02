import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** A path inside the installed package. The same from src/ and from dist/. */
export function packagePath(...parts: string[]): string {
  // A package's own name resolves to the package itself.
  return join(dirname(createRequire(import.meta.url).resolve("houserules/package.json")), ...parts);
}

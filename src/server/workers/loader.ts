import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const IS_SOURCE = import.meta.url.endsWith(".ts");

/** Run from source, a worker has to load TypeScript by itself. */
export function loaderArguments(): string[] {
  if (!IS_SOURCE) return [];
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx/esm/api")).href;
  const asModule = JSON.stringify(tsx.replace(/\.cjs$/, ".mjs"));
  const script = `import { register } from ${asModule}; register();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(script)}`];
}

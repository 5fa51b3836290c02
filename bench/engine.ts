import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// Benchmarks measure the built library, which is what users run. BENCH_BUILD names another build.
const build = process.env.BENCH_BUILD ?? fileURLToPath(new URL("../dist", import.meta.url));
const built = (path: string): string => pathToFileURL(resolve(build, path)).href;

export const engine: typeof import("../src/index.js") = await import(built("index.js"));
export const bot: typeof import("../src/bot/index.js") = await import(built("bot/index.js"));

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

export type Engine = typeof import("../src/index.js");

export interface Build {
  readonly engine: Engine;
  readonly bot: typeof import("../src/entries/bot.js");
}

/** Loads the library from a dist folder, or from the checkout or installed package that holds one. */
export async function loadBuild(folder: string): Promise<Build> {
  const dist = [resolve(folder, "dist"), resolve(folder)].find((path) =>
    existsSync(resolve(path, "index.js")),
  );
  if (!dist) throw new Error(`${folder} holds no build of Houserules. Run "npm run build" there.`);
  const built = (path: string): string => pathToFileURL(resolve(dist, path)).href;
  return { engine: await import(built("index.js")), bot: await import(built("bot/index.js")) };
}

// Benchmarks measure the built library, which is what users run. BENCH_BUILD names another build.
export const { engine, bot }: Build = await loadBuild(
  process.env.BENCH_BUILD ?? fileURLToPath(new URL("..", import.meta.url)),
);

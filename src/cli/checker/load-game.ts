import { createRequire, register } from "node:module";
import { pathToFileURL } from "node:url";
import type { Game } from "../../kit/contract.js";
import { isRecord } from "../../kit/json.js";

const OWN_KIT = new URL("../../entries/kit.ts", import.meta.url).href;

/** The kit that the game's project has installed, or else this package's. */
export function kitUrlFor(entry: string): string {
  try {
    return pathToFileURL(createRequire(entry).resolve("houserules/kit")).href;
  } catch {
    return OWN_KIT;
  }
}

/** Lets a game load before its project is installed. */
export function prepareImports(kitUrl: string): void {
  const hooks = `export const resolve = (name, context, next) =>
    next(name === "houserules/kit" ? ${JSON.stringify(kitUrl)} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hooks)}`);
}

export async function exportsOf(path: string): Promise<unknown[]> {
  const module = await import(pathToFileURL(path).href);
  // A CommonJS module's exports may be found only under `default`.
  return [...Object.values(module), ...Object.values(module.default ?? {})];
}

/** Enough to tell which export is meant. `engineContractProblems` checks the members. */
export function isGame(value: unknown): value is Game {
  return isRecord(value) && isRecord(value.identity);
}

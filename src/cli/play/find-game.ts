import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type Catalogue, SMALL_GAMES, type SmallGame } from "../../games/index.js";
import { isRecord } from "../../kit/json.js";
import { findGameFolders } from "../checker/folders.js";
import { readJsonFile } from "../checker/json-file.js";
import { exportsOf, isGame, kitUrlFor, prepareImports } from "../checker/load-game.js";
import { locateGame } from "../checker/project.js";
import { BadFile, reasonOf, UsageError } from "../io/errors.js";

function catalogueIn(path: string): Catalogue {
  const json = readJsonFile(path);
  return Object.fromEntries(
    Object.entries(isRecord(json) ? json : {}).map(([key, text]) => [key, String(text)]),
  );
}

async function loadFolder(folder: string): Promise<SmallGame> {
  const { entry, catalogues } = locateGame(folder, folder).files;
  if (entry === null) throw new Error("it has no index.ts");
  const { register } = await import("tsx/esm/api");
  register();
  prepareImports(kitUrlFor(entry));
  const game = (await exportsOf(entry)).find(isGame);
  if (!game) throw new Error(`${basename(entry)} exports no game`);
  const byLanguage = catalogues.map((path) => [basename(path, ".json"), catalogueIn(path)]);
  return { game, catalogues: Object.fromEntries(byLanguage) };
}

/** A shipped game, a game of the project in the current folder, or a game's folder. */
export async function findGame(name: string): Promise<SmallGame> {
  const shipped = SMALL_GAMES.find(({ game }) => game.identity.id === name);
  if (shipped) return shipped;
  const folder =
    findGameFolders(resolve()).find((path) => basename(path) === name) ?? resolve(name);
  if (!existsSync(folder)) {
    const ids = SMALL_GAMES.map(({ game }) => game.identity.id).join(", ");
    throw new UsageError(`There is no game "${name}". Give chess, ${ids}, or a game's folder.`);
  }
  return loadFolder(folder).catch((error: unknown) => {
    throw new BadFile(`Cannot load the game in ${folder}: ${reasonOf(error)}`);
  });
}

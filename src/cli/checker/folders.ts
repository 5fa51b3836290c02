import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

export const SETTINGS_FILE = "check.json";

export function entriesOf(folder: string, kind: "isFile" | "isDirectory"): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(
      (entry) => entry[kind]() && !entry.name.startsWith(".") && entry.name !== "node_modules",
    )
    .map((entry) => join(folder, entry.name))
    .sort();
}

export function filesUnder(folder: string): string[] {
  return [...entriesOf(folder, "isFile"), ...entriesOf(folder, "isDirectory").flatMap(filesUnder)];
}

/** The project that a game's folder is in, where its tests are. Any other folder is its own. */
export function projectOf(folder: string): string {
  const above = dirname(folder);
  const isUnderSrcGames = basename(above) === "games" && basename(dirname(above)) === "src";
  const project = isUnderSrcGames ? dirname(dirname(above)) : dirname(above);
  // A project may itself be kept in a folder called games.
  const isGame = findGameFolders(folder).join() === folder;
  return isGame && findGameFolders(project).includes(folder) ? project : folder;
}

/** Each folder of src/games or games, and any folder of src, or the root, that looks like a game. */
export function findGameFolders(root: string): string[] {
  const marks = [SETTINGS_FILE, "rules/create.ts", "rules/create.js"];
  const looksLikeGame = (folder: string): boolean =>
    marks.some((mark) => existsSync(join(folder, mark)));
  return [
    ...[root, ...entriesOf(join(root, "src"), "isDirectory")].filter(looksLikeGame),
    ...entriesOf(join(root, "src", "games"), "isDirectory"),
    ...entriesOf(join(root, "games"), "isDirectory"),
  ];
}

import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../chess/index.js";
import { SAVE_FORMAT } from "../../kit/save.js";
import { errorCode, reasonOf, UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";

// Each game is one file, and its id is the file's name. The first release's `chess.json` and
// `chess.previous.json` are games like any other, and stay where its messages said they were.

export interface SavedGame {
  readonly id: string;
  readonly path: string;
  /** The id of the game that is played, such as `chess`. */
  readonly game: string;
  readonly playedAt: Date;
  readonly text: string;
}

const SAVE_OPENING = `{"format":"${SAVE_FORMAT}"`;
const OUR_NAME = /^(.+)-\d+$/;
/** An empty file with this ending keeps the number of a deleted game from being given again. */
const DELETED = ".deleted";

export function savesFolder({ streams: { env } }: Terminal): string {
  const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return env.HOUSERULES_SAVES || join(state, "houserules");
}

export function idOf(path: string): string {
  return basename(path, ".json");
}

/** Locks and the marks of deleted games count too. */
function numberIn(name: string): number {
  return Number(/-(\d{1,9})\.json(\.|$)/.exec(name)?.[1] ?? 0);
}

function highestNumber(folder: string): number {
  const isFolder = existsSync(folder) && statSync(folder).isDirectory();
  return (isFolder ? readdirSync(folder) : []).reduce(
    (most, name) => Math.max(most, numberIn(name)),
    0,
  );
}

/** Games of every kind are numbered together, so that the number alone names one. */
export function newSavePath(folder: string, game: string): string {
  return join(folder, `${game.replace(/[^\w-]/g, "-")}-${highestNumber(folder) + 1}.json`);
}

export function deleteSavedGame({ path }: SavedGame): void {
  const folder = dirname(path);
  const number = numberIn(basename(path));
  if (number > 0 && number === highestNumber(folder))
    writeFileSync(path + DELETED, "", { flag: "a" });
  rmSync(path, { force: true });
}

/** This and `gameIn` read even a save that is too damaged to parse. */
export function isSave(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${SAVE_FORMAT}"`).test(text);
}

export function gameIn(text: string): string | undefined {
  return /"game"\s*:\s*"([\w-]+)"/.exec(text)?.[1];
}

/** Null for a file that is someone else's: `HOUSERULES_SAVES` may name any folder. */
function savedGameAt(path: string): SavedGame | null {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return null;
  const [id, text] = [idOf(path), decodeText(readFileSync(path))];
  const named = OUR_NAME.exec(id)?.[1];
  // A failing disk may leave a file of ours empty, zeroed, or cut off before it says what it is.
  const isOurs =
    isSave(text) || (named !== undefined && SAVE_OPENING.startsWith(text.replaceAll("\0", "")));
  return isOurs
    ? { id, path, game: gameIn(text) ?? named ?? id, playedAt: stats.mtime, text }
    : null;
}

/** One file that cannot be read must not stand between a player and their other games. */
function readable(terminal: Terminal, path: string): SavedGame | null {
  try {
    return savedGameAt(path);
  } catch (error) {
    terminal.warn(`warning: Cannot read ${path}: ${reasonOf(error)}.`);
    return null;
  }
}

/** The game played last comes first. */
export function savedGames(terminal: Terminal): SavedGame[] {
  const folder = savesFolder(terminal);
  try {
    return readdirSync(folder)
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => readable(terminal, join(folder, name)) ?? [])
      .sort((one, other) => other.playedAt.getTime() - one.playedAt.getTime());
  } catch (error) {
    if (errorCode(error) === "ENOENT") return [];
    throw new UsageError(`Cannot read the saved games in ${folder}: ${reasonOf(error)}.`);
  }
}

/** By its whole id, or by its number. */
export function findSavedGame(games: readonly SavedGame[], typed: string): SavedGame {
  const wanted = typed.trim().toLowerCase();
  const exact = games.filter(({ id }) => id.toLowerCase() === wanted);
  const found =
    exact.length > 0 ? exact : games.filter(({ id, game }) => id === `${game}-${wanted}`);
  if (found.length === 1) return found[0];
  throw new UsageError(
    found.length === 0
      ? `There is no saved game "${typed}". "houserules games" lists them, and --save <file> resumes a file.`
      : `"${typed}" could be ${found.map(({ id }) => id).join(" or ")}. Give the whole id.`,
  );
}

export function lastSavedGame(terminal: Terminal, game: string): SavedGame {
  const games = savedGames(terminal).filter((saved) => saved.game === game);
  // The first release's earlier game is never the last, whatever dates a copy of the folder gave it.
  const isEarlier = ({ id, text }: SavedGame): boolean =>
    id === `${game}.previous` && text.startsWith(`${SAVE_OPENING},"version":1,`);
  const last = games.find((saved) => !isEarlier(saved)) ?? games.at(0);
  if (!last) throw new UsageError(`There is no saved game of ${game} in ${savesFolder(terminal)}.`);
  return last;
}

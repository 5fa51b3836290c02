import { existsSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { decodeText } from "../../chess/index.js";
import {
  createHost,
  type Game,
  type GameEvent,
  type GameSetup,
  type Host,
  type HostedMatch,
  type HostStorage,
  type NoticeKey,
} from "../../kit/index.js";
import { readSave, SAVE_FORMAT } from "../../kit/save.js";
import { BadFile, reasonOf, UsageError } from "../io/errors.js";
import { readInput, replaceFile } from "../io/files.js";
import type { Terminal } from "../io/terminal.js";

export interface SaveOptions {
  readonly save?: string;
  readonly resume?: boolean;
}

export interface SavedHost<S, M, E, U> extends Host<S, M, E, U> {
  /** Says where the game is and how to come back to it. */
  farewell(): string;
}

/** A key is a file's path. */
const fileStorage: HostStorage = {
  getItem: (path) => (existsSync(path) ? decodeText(readFileSync(path)) : null),
  setItem: replaceFile,
  removeItem: (path) => rmSync(path, { force: true }),
};

const NOTICES: Readonly<Record<NoticeKey, string>> = {
  "host.save-damaged": "The saved game is damaged and cannot be resumed.",
  "host.save-too-new": "The saved game comes from a newer Houserules.",
  "host.save-migrated": "The saved game was brought up to date.",
  "host.history-lost": "The game resumes where it stood, but its earlier moves cannot be undone.",
  "host.storage-full": "The disk is full, so this game is not being saved.",
  "host.storage-blocked": "The save file cannot be written, so this game is not being saved.",
};

function savesFolder({ streams: { env } }: Terminal): string {
  const state = env.XDG_STATE_HOME || env.LOCALAPPDATA || join(homedir(), ".local", "state");
  return env.HOUSERULES_SAVES || join(state, "houserules");
}

/** A slip such as `--save my-rule.json` must not cost that file its place. */
function refuseOtherFile(path: string, gameId: string): void {
  const text = decodeText(readInput(path));
  if (!text.includes(SAVE_FORMAT)) {
    throw new UsageError(`${path} is not a saved game, and was left as it is. Pick another file.`);
  }
  const savedId = /"game"\s*:\s*"([\w-]+)"/.exec(text)?.[1] ?? gameId;
  if (savedId !== gameId)
    throw new UsageError(`${path} is a game of ${savedId}. Add --game ${savedId}.`);
}

/** A new game takes the autosave's place, so an unfinished one moves over first. */
function keepUnfinished(terminal: Terminal, game: Game, path: string): void {
  const kept = path.replace(/\.json$/, ".previous.json");
  const text = fileStorage.getItem(path);
  const reading = text === null ? null : readSave(game, text);
  if (text === null || !reading || !("match" in reading)) return;
  const { history, fromStart, state } = reading.match;
  if ((history.length === 0 && fromStart) || game.outcome(state).kind !== "playing") return;
  try {
    fileStorage.setItem(kept, text);
  } catch (error) {
    throw new UsageError(`Cannot keep your unfinished game as ${kept}: ${reasonOf(error)}.`);
  }
  terminal.print(`Your unfinished game was kept. To go back to it, use --save ${kept}`);
}

/** Resumes the game that the options point to, or else starts the one that `setup` makes. */
export function openGame<S, M, E extends GameEvent, U extends GameSetup>(
  terminal: Terminal,
  game: Game<S, M, E, U>,
  { save, resume, hasSetup }: SaveOptions & { readonly hasSetup: boolean },
  setup: U,
): SavedHost<S, M, E, U> {
  const { id } = game.identity;
  const path = save ?? join(savesFolder(terminal), `${id}.json`);
  const exists = existsSync(path);
  const resumes = resume === true || (save !== undefined && exists);
  if (save !== undefined && exists) refuseOtherFile(path, id);
  if (resumes && !exists) throw new UsageError(`There is no saved game in ${path}.`);
  if (resumes && hasSetup) {
    throw new UsageError(
      `${path} holds a game with its own setup. Leave the setup options out to resume it.`,
    );
  }
  // A bad setup must fail before anything is moved.
  if (!resumes) game.create(setup);

  const host = createHost(game, { storage: fileStorage, key: path });
  let isSaved = true;
  const reportNotices = (): void => {
    const [notice] = host.getSnapshot().notices;
    if (!notice) return;
    if (notice.key.startsWith("host.storage")) isSaved = false;
    terminal.warn(
      NOTICES[notice.key] +
        (notice.keptAs ? ` The file as it was is kept as ${notice.keptAs}` : ""),
    );
    // This calls the listeners, and so reports the next notice.
    host.dismiss(notice.key);
  };
  host.subscribe(reportNotices);
  reportNotices();
  if (resumes && !host.getSnapshot().match) throw new BadFile(`${path} could not be resumed.`);
  if (!resumes) {
    if (host.getSnapshot().match) keepUnfinished(terminal, game, path);
    host.start(setup);
  }
  const how = save === undefined ? "--resume" : `--save ${save}`;
  const farewell = (): string =>
    isSaved
      ? `The game is saved. To go on with it, play with ${how}`
      : "The game may not have been saved.";
  return { ...host, farewell };
}

/** The game in a host that `openGame` made, which always has one. */
export function matchOf<S, M, E, U>(host: Host<S, M, E, U>): HostedMatch<S, M, E, U> {
  const { match } = host.getSnapshot();
  if (!match) throw new Error("The host has no game.");
  return match;
}

import { existsSync, statSync } from "node:fs";
import { decodeText } from "../../chess/index.js";
import {
  createHost,
  type Game,
  type GameEvent,
  type GameSetup,
  type Host,
  type HostedMatch,
  type Notice,
  type NoticeKey,
} from "../../kit/index.js";
import type { Notes } from "../../kit/match.js";
import { readSave } from "../../kit/save.js";
import { BadFile, UsageError } from "../io/errors.js";
import { readInput } from "../io/files.js";
import type { Terminal } from "../io/terminal.js";
import { gameIn, idOf, isSave, newSavePath, type SavedGame, savesFolder } from "./folder.js";
import { SaveFile } from "./save-file.js";

export interface Opening {
  /** A game of the saves folder to go on with. */
  readonly resumed?: SavedGame;
  /** A file of the user's own, which is resumed if it exists. */
  readonly save?: string;
  readonly mustExist: boolean;
  readonly hasSetup: boolean;
}

export interface SavedHost<S, M, E, U> extends Host<S, M, E, U> {
  /** Changes some of the notes, and keeps the others. */
  note(changes: Notes): void;
  /** Says where the game is and how to come back to it. */
  farewell(): string;
}

const NOTICES: Readonly<Record<NoticeKey, string>> = {
  "host.save-damaged": "The saved game is damaged and cannot be resumed.",
  "host.save-too-new": "The saved game comes from a newer Houserules.",
  "host.save-migrated": "The saved game was brought up to date.",
  "host.history-lost": "The game resumes where it stood, but its earlier moves cannot be undone.",
  "host.storage-full": "The disk is full, so this game is not being saved.",
  "host.storage-blocked": "The save file cannot be written, so this game is not being saved.",
};

function noticeText({ key, reason, keptAs }: Notice): string {
  const kept = keptAs && `The file as it was is kept as ${keptAs}`;
  return [NOTICES[key], reason, kept].filter(Boolean).join(" ");
}

/** A slip such as `--save my-rule.json` must not cost that file its place. */
function readOwnFile(path: string, gameId: string): string {
  const text = decodeText(readInput(path));
  if (!isSave(text)) {
    throw new UsageError(`${path} is not a saved game, and was left as it is. Pick another file.`);
  }
  const savedId = gameIn(text) ?? gameId;
  if (savedId !== gameId)
    throw new UsageError(`${path} is a game of ${savedId}. Add --game ${savedId}.`);
  return text;
}

/** A host would move such a save aside, and so out of the list and of a later release's sight. */
function refuseUnreadable(game: Game, path: string, text: string, isListed: boolean): void {
  const reading = readSave(game, text);
  const left = `${path} was left as it is.`;
  if (reading.kind === "too-new") throw new BadFile(`${NOTICES["host.save-too-new"]} ${left}`);
  if (reading.kind === "damaged" && isListed)
    throw new BadFile(`${NOTICES["host.save-damaged"]} ${reading.reason} ${left}`);
}

/** The game in a host that `openGame` made, which always has one. */
export function matchOf<S, M, E, U>(host: Host<S, M, E, U>): HostedMatch<S, M, E, U> {
  const { match } = host.getSnapshot();
  if (!match) throw new Error("The host has no game.");
  return match;
}

/** Reports what happens to the save, and gives a way to ask whether the last write succeeded. */
function reportSaving<S, M, E, U>(
  terminal: Terminal,
  host: Host<S, M, E, U>,
  file: SaveFile,
  firstPath: string,
): () => boolean {
  const reported = new Set<string>();
  let path = firstPath;
  function report(): void {
    for (const text of host.getSnapshot().notices.map(noticeText)) {
      if (!reported.has(text)) terminal.warn(text);
      reported.add(text);
    }
    if (file.path === path) return;
    terminal.warn(
      `Another terminal has changed ${path}. Both games are kept, and this one goes on as ${idOf(file.path)}.`,
    );
    path = file.path;
  }
  host.subscribe(report);
  report();
  return () => !host.getSnapshot().notices.some(({ key }) => key.startsWith("host.storage"));
}

/** Resumes the game that is pointed to, or else starts the one that `setup` makes, in a file of its own. */
export function openGame<S, M, E extends GameEvent, U extends GameSetup>(
  terminal: Terminal,
  game: Game<S, M, E, U>,
  { resumed, save, mustExist, hasSetup }: Opening,
  setup: U,
): SavedHost<S, M, E, U> {
  const { id } = game.identity;
  const newPath = (): string => newSavePath(savesFolder(terminal), id);
  const path = resumed?.path ?? save ?? newPath();
  const text =
    resumed?.text ?? (save !== undefined && existsSync(save) ? readOwnFile(save, id) : null);
  if (text === null && mustExist) throw new UsageError(`There is no saved game in ${path}.`);
  if (text !== null && hasSetup) {
    throw new UsageError(
      `${path} holds a game with its own setup. Leave the setup options out to resume it.`,
    );
  }
  if (text !== null) refuseUnreadable(game, path, text, resumed !== undefined);
  const playedAt = text === null ? new Date() : statSync(path).mtime;

  const file = new SaveFile(path, text, newPath);
  const host = createHost(game, { storage: file, key: path });
  if (text === null) host.start(setup, [], { startedAt: playedAt.toISOString() });
  // A new game that finds its number taken moves on to the next, which is no news.
  const isSaved = reportSaving(terminal, host, file, resumed?.path ?? save ?? file.path);
  if (!host.getSnapshot().match) throw new BadFile(`${path} could not be resumed.`);

  const note = (changes: Notes): void => host.annotate({ ...matchOf(host).notes, ...changes });
  function noteEnd(at: Date): void {
    const { outcome, notes } = matchOf(host);
    const isOver = outcome.kind !== "playing";
    if (isOver !== (notes?.endedAt !== undefined))
      note({ endedAt: isOver ? at.toISOString() : undefined });
  }
  noteEnd(playedAt);
  host.subscribe(() => noteEnd(new Date()));

  function farewell(): string {
    if (!isSaved()) return "The game has not been saved.";
    const isOver = matchOf(host).outcome.kind !== "playing";
    const how = file.path === save ? `--save ${save}` : `--resume ${idOf(file.path)}`;
    return `The game is saved. To ${isOver ? "open it again" : "go on with it"}, play with ${how}`;
  }
  return { ...host, note, farewell };
}

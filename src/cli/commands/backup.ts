import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Command } from "commander";
import { BadFile, reasonOf, UsageError, writeFailure } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";
import { dataOption, storageOf } from "../options/storage.js";

interface Options {
  readonly data?: string;
  readonly json?: boolean;
}

const POSTGRES_COMMANDS = {
  backup: 'pg_dump --format=custom --file=rooms.dump "$DATABASE_URL"',
  restore: 'pg_restore --no-owner --single-transaction --dbname="$DATABASE_URL" rooms.dump',
};

/** With PostgreSQL in use, a data folder is missing or stale, and a copy of it would only look like a backup. */
function dataFolder(terminal: Terminal, options: Options, job: "backup" | "restore"): string {
  const { data, databaseUrl } = storageOf(terminal, options.data);
  if (!databaseUrl) return data;
  throw new UsageError(
    `DATABASE_URL is set, so the rooms are in PostgreSQL, which has its own tool for this: ${POSTGRES_COMMANDS[job]}`,
  );
}

function fileFor(destination: string): string {
  const isFolder =
    /[/\\]$/.test(destination) || statSync(destination, { throwIfNoEntry: false })?.isDirectory();
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  return resolve(isFolder ? join(destination, `houserules-${time}.db`) : destination);
}

function roomCount(rooms: number): string {
  return rooms === 1 ? "1 room" : `${rooms} rooms`;
}

async function backup(terminal: Terminal, destination: string, options: Options): Promise<void> {
  const data = dataFolder(terminal, options, "backup");
  // Loaded here so that the other commands start without a native library.
  const { backUp, DamagedDatabase } = await import("../../server/store/backup.js");
  try {
    const file = fileFor(destination);
    const rooms = backUp(data, file);
    if (options.json) terminal.printJson({ file, data, rooms });
    else terminal.print(`Backed up ${roomCount(rooms)} to ${file}`);
  } catch (error) {
    const Failure = error instanceof DamagedDatabase ? BadFile : UsageError;
    throw new Failure(`Cannot back up ${data} to ${destination}: ${writeFailure(error)}.`);
  }
}

async function restoreBackup(terminal: Terminal, file: string, options: Options): Promise<void> {
  const data = dataFolder(terminal, options, "restore");
  const { restore, DamagedDatabase } = await import("../../server/store/backup.js");
  try {
    if (statSync(file).isDirectory()) throw new Error("it is a folder");
    const rooms = restore(resolve(file), data);
    if (options.json) terminal.printJson({ file: resolve(file), data, rooms });
    else terminal.print(`Restored ${roomCount(rooms)} to ${data}`);
  } catch (error) {
    const Failure = error instanceof DamagedDatabase ? BadFile : UsageError;
    throw new Failure(`Cannot restore ${file} to ${data}: ${reasonOf(error)}.`);
  }
}

export function addBackup(program: Command, terminal: Terminal): void {
  program
    .command("backup")
    .description("copy the server's rooms to a new file, even while it runs")
    .argument("[file-or-folder]", "the new file, or a folder for a file named by the time", ".")
    .addOption(dataOption())
    .option("--json", "print the file and the number of rooms as JSON")
    .addHelpText("after", examples("backup rooms.db", "backup /var/backups --data /srv/houserules"))
    .action((destination: string, options: Options) => backup(terminal, destination, options));
}

export function addRestore(program: Command, terminal: Terminal): void {
  program
    .command("restore")
    .description("fill a new data folder from a backup")
    .argument("<file>", 'a file that "houserules backup" wrote')
    .addOption(dataOption())
    .option("--json", "print the folder and the number of rooms as JSON")
    .addHelpText("after", examples("restore rooms.db --data /srv/houserules"))
    .action((file: string, options: Options) => restoreBackup(terminal, file, options));
}

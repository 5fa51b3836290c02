import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { entryPath } from "../../protocol/gallery.js";
import {
  dismissReports,
  openReports,
  type ReportedDesign,
  setBlocked,
  setHidden,
} from "../../server/gallery/moderation.js";
import type { Storage } from "../../server/node.js";
import type { GalleryStore } from "../../server/store/gallery-store.js";
import type { Connection } from "../../server/store/store.js";
import { reasonOf, UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";
import { dataOption, storageOf } from "../options/storage.js";

// These work on the store itself, beside a running server, which sees the change at once.

interface Options {
  readonly data?: string;
  readonly undo?: boolean;
  readonly hide?: boolean;
  readonly dismiss?: string;
  readonly json?: boolean;
}

// The store's code is loaded here so that the other commands start without it.
async function connect({ data, databaseUrl }: Storage): Promise<Connection> {
  if (databaseUrl) {
    const { connectPostgres } = await import("../../server/store/postgres.js");
    // A connection that breaks fails its query too, and that is what is reported.
    return connectPostgres(databaseUrl, () => undefined);
  }
  const { connectSqlite, DATABASE_FILE } = await import("../../server/store/sqlite.js");
  if (existsSync(join(data, DATABASE_FILE))) return connectSqlite(data);
  throw new Error(`there is no ${DATABASE_FILE} in it. Name the server's folder with --data`);
}

async function withGallery<T>(
  terminal: Terminal,
  options: Options,
  work: (gallery: GalleryStore) => Promise<T>,
): Promise<T> {
  const storage = storageOf(terminal, options.data);
  const { Store } = await import("../../server/store/store.js");
  try {
    const store = await Store.open(await connect(storage));
    return await work(store.gallery).finally(() => store.close());
  } catch (error) {
    const where = storage.databaseUrl ? "the database at DATABASE_URL" : storage.data;
    throw new UsageError(`Cannot use the gallery in ${where}: ${reasonOf(error)}.`);
  }
}

/** An id, or the address of a design or a player as it was copied from the browser. */
function idIn(typed: string): string {
  const [path] = typed.trim().split(/[?#]/);
  return path.split("/").findLast(Boolean) ?? "";
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

function linesOf({ id, name, author, reports }: ReportedDesign): string[] {
  const by = author ? `by ${author.name} (player ${author.id})` : "from the shipped catalogue";
  return [
    `${entryPath({ id })}  "${name}" ${by}: ${counted(reports.length, "report")}`,
    ...reports.map(({ date, reason }) => `  ${date.slice(0, 10)}  ${reason}`),
  ];
}

async function reports(terminal: Terminal, options: Options): Promise<void> {
  if (options.dismiss !== undefined) {
    const id = idIn(options.dismiss);
    const count = await withGallery(terminal, options, (gallery) =>
      gallery.write((write) => dismissReports(write, id)),
    );
    if (count === 0) throw new UsageError(`There are no reports of a design with the id "${id}".`);
    if (options.json) terminal.printJson({ id, dismissed: count });
    else terminal.print(`Dismissed ${counted(count, "report")}.`);
    return;
  }
  const designs = await withGallery(terminal, options, (gallery) => gallery.read(openReports));
  if (options.json) terminal.printJson({ designs });
  else terminal.print(designs.length > 0 ? designs.flatMap(linesOf) : "There are no reports.");
}

async function hide(terminal: Terminal, typed: string, options: Options): Promise<void> {
  const id = idIn(typed);
  const names = await withGallery(terminal, options, (gallery) =>
    gallery.write((write) => setHidden(write, "id", id, !options.undo)),
  );
  if (names.length === 0) throw new UsageError(`There is no design with the id "${id}".`);
  terminal.print(`"${names[0]}" is ${options.undo ? "shown again" : "hidden"}.`);
}

async function block(terminal: Terminal, typed: string, options: Options): Promise<void> {
  const isBlocked = !options.undo;
  const { player, names } = await withGallery(terminal, options, (gallery) =>
    gallery.write(async (write) => {
      const player = await setBlocked(write, idIn(typed), isBlocked);
      const hides = player && options.hide;
      const names = hides ? await setHidden(write, "author", player.id, isBlocked) : [];
      return { player, names };
    }),
  );
  if (!player) throw new UsageError("No player has that id, that key or a design with that id.");
  terminal.print(
    `${player.name} (player ${player.id}) is ${isBlocked ? "" : "no longer "}blocked.`,
  );
  if (options.hide)
    terminal.print(`${isBlocked ? "Hid" : "Showed"} ${counted(names.length, "design")}.`);
}

export function addReports(program: Command, terminal: Terminal): void {
  program
    .command("reports")
    .description("list the gallery's designs that visitors have reported")
    .option("--dismiss <design>", "delete the reports of one design")
    .addOption(dataOption())
    .option("--json", "print them as JSON")
    .addHelpText("after", examples("reports", "reports --dismiss 7k2m9qwx4d"))
    .action((options: Options) => reports(terminal, options));
}

export function addHide(program: Command, terminal: Terminal): void {
  program
    .command("hide")
    .description("hide a design in the gallery from all but its author")
    .argument("<design>", "its id or its address")
    .option("--undo", "show it again")
    .addOption(dataOption())
    .addHelpText("after", examples("hide 7k2m9qwx4d"))
    .action((design: string, options: Options) => hide(terminal, design, options));
}

export function addBlock(program: Command, terminal: Terminal): void {
  program
    .command("block")
    .description("stop all of a player's keys from publishing or storing anything")
    .argument("<player>", "their id, one of their keys, or one of their designs")
    .option("--hide", "hide all their designs too")
    .option("--undo", "lift the block, and with --hide show their designs again")
    .addOption(dataOption())
    .addHelpText("after", examples("block x3vb8n2hpa --hide"))
    .action((player: string, options: Options) => block(terminal, player, options));
}

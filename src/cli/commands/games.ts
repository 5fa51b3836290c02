import type { Command } from "commander";
import { reasonOf, UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";
import { deleteSavedGame, findSavedGame, savedGames, savesFolder } from "../saves/folder.js";
import { summaryOf } from "../saves/summary.js";
import { playersText } from "../screen/chess-screen.js";
import { table } from "../screen/table.js";

interface Options {
  readonly delete?: readonly string[];
  readonly json?: boolean;
}

function localTime(iso: string): string {
  const time = new Date(iso);
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

function listGames(terminal: Terminal, { json }: Options): void {
  const games = savedGames(terminal).map(summaryOf);
  if (json) terminal.printJson({ folder: savesFolder(terminal), games });
  else if (games.length === 0)
    terminal.print(`There are no saved games in ${savesFolder(terminal)}.`);
  else {
    const rows = games.map((game) => [
      game.id,
      localTime(game.playedAt),
      game.name,
      playersText(game),
      game.standing,
    ]);
    terminal.print(table([["Id", "Last played", "Game", "Players", "State"], ...rows]));
    terminal.print(["", `To open one: houserules play --resume ${games[0].id}`]);
  }
}

function deleteGames(terminal: Terminal, ids: readonly string[], { json }: Options): void {
  const all = savedGames(terminal);
  // Every id is checked before anything goes.
  const games = [...new Set(ids.map((id) => findSavedGame(all, id)))];
  for (const game of games) {
    const { id, path } = game;
    try {
      deleteSavedGame(game);
    } catch (error) {
      throw new UsageError(`Cannot delete ${path}: ${reasonOf(error)}.`);
    }
    if (!json) terminal.print(`Deleted ${id}`);
  }
  if (json) terminal.printJson({ deleted: games.map(({ id }) => id) });
}

export function addGames(program: Command, terminal: Terminal): void {
  program
    .command("games")
    .description("list the games that were played in the terminal, or delete some")
    .option("--delete <ids...>", "delete these games for good")
    .option("--json", "print the games as JSON")
    .addHelpText("after", examples("games", "games --delete chess-12"))
    .action((options: Options) =>
      options.delete
        ? deleteGames(terminal, options.delete, options)
        : listGames(terminal, options),
    );
}

import { readFileSync } from "node:fs";
import { Command, CommanderError } from "commander";
import { addBackup, addRestore } from "./commands/backup.js";
import { addCheck } from "./commands/check.js";
import { addExplain } from "./commands/explain.js";
import { addGames } from "./commands/games.js";
import { addImport } from "./commands/import.js";
import { addBlock, addHide, addReports } from "./commands/moderate.js";
import { addNewGame } from "./commands/new-game.js";
import { addPerft } from "./commands/perft.js";
import { addPlay } from "./commands/play.js";
import { addPlaytest } from "./commands/playtest.js";
import { addReplay } from "./commands/replay.js";
import { addServe } from "./commands/serve.js";
import { addUci } from "./commands/uci.js";
import { addValidate } from "./commands/validate.js";
import { UsageError } from "./io/errors.js";
import { packagePath } from "./io/package-root.js";
import { type Streams, Terminal } from "./io/terminal.js";
import { examples } from "./options/parsers.js";

const COMMANDS = [
  addServe,
  addBackup,
  addRestore,
  addReports,
  addHide,
  addBlock,
  addPlay,
  addGames,
  addValidate,
  addExplain,
  addImport,
  addPerft,
  addReplay,
  addPlaytest,
  addUci,
  addCheck,
  addNewGame,
];

const WRONG_USE = 2;

export function buildProgram(terminal: Terminal): Command {
  const { version } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  const program = new Command("houserules")
    .description("Chess with your own rules.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the options and an example.")
    .configureOutput({
      writeOut: (text) => terminal.print(text.trimEnd().split("\n")),
      writeErr: (text) => terminal.warn(text.trimEnd().split("\n")),
      // An error repeats what was typed, which may be a file's name.
      outputError: (text) => terminal.warn(text.trimEnd()),
    })
    .addHelpText("after", examples("serve", "play --rule minefield --rule parry"));
  for (const add of COMMANDS) add(program, terminal);
  return program;
}

/** Runs a command line. Returns 0, 1 for a finding, or 2 for wrong use. */
export async function run(args: readonly string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  try {
    await buildProgram(terminal).parseAsync(args, { from: "user" });
    return terminal.status;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USE;
    if (!(error instanceof UsageError)) throw error;
    terminal.warn([`error: ${error.message}`, ...error.details]);
    return error.status;
  } finally {
    terminal.close();
  }
}

import { statSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import type { Command } from "commander";
import type { Finding } from "../checker/finding.js";
import { findGameFolders, projectOf } from "../checker/folders.js";
import { UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { examples, wholeNumber } from "../options/parsers.js";

interface Options {
  readonly game?: string;
  readonly seed?: number;
  readonly seeds: number;
  readonly timeout: number;
  readonly writeGolden?: boolean;
  readonly json?: boolean;
}

function lineOf({ status, file, line, rule, message, seed, difficulty }: Finding): string {
  const place = line === undefined ? file : `${file}:${line}`;
  const shownBy = seed === undefined ? "" : ` (seed ${seed}, difficulty ${difficulty})`;
  return `${status} ${place} [${rule}] ${message.replace(/\s*\n\s*/g, " ")}${shownBy}`;
}

function foldersToCheck(root: string, given: string, id: string | undefined): string[] {
  const folders = given === root ? findGameFolders(root) : [given];
  const chosen = folders.filter((folder) => id === undefined || basename(folder) === id);
  if (chosen.length > 0 || folders.length === 0) return chosen;
  const known = folders.map((folder) => basename(folder)).join(", ");
  throw new UsageError(`There is no game "${id}" in ${given}. It has: ${known}.`);
}

async function check(terminal: Terminal, dir: string, options: Options): Promise<void> {
  const given = resolve(dir);
  if (!statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`${given} is not a folder.`);
  }
  const root = projectOf(given);
  const folders = foldersToCheck(root, given, options.game);
  const say = (text: string): void => (options.json ? undefined : terminal.print(text));
  // Loaded here so that the other commands start without a native parser.
  const { checkGame } = await import("../checker/check-game.js");
  const { seed, timeout, writeGolden = false } = options;
  const seeds =
    seed === undefined ? Array.from({ length: options.seeds }, (_, at) => at + 1) : [seed];

  const games: { id: string; findings: Finding[] }[] = [];
  if (folders.length === 0)
    say(`NOT APPLICABLE There is no game in ${root}. "houserules new-game" makes one.`);
  for (const folder of folders) {
    const id = basename(folder);
    const found = await checkGame(root, folder, { seeds, timeout, writeGolden });
    const findings = found.map((finding) => ({ ...finding, file: relative(root, finding.file) }));
    games.push({ id, findings });
    for (const finding of findings) say(lineOf(finding));
    if (findings.some(({ status }) => status === "FAIL")) terminal.status = 1;
    else say(`PASS ${id}`);
  }
  const result = terminal.status === 0 ? "PASS" : "FAIL";
  if (options.json) terminal.printJson({ result, games });
  say(`RESULT: ${result}`);
}

export function addCheck(program: Command, terminal: Terminal): void {
  program
    .command("check")
    .description("prove that a game keeps the game kit's contract")
    .argument("[dir]", "the project, or one game's folder", ".")
    .option("--game <id>", "the game's folder name (default: every game in the project)")
    .option(
      "--seeds <count>",
      "how many seeds to play at each difficulty",
      wholeNumber(1, 10_000),
      3,
    )
    .option("--seed <number>", "play this seed only", wholeNumber(0, 0xffff_ffff))
    .option("--timeout <seconds>", "how long a game may give no answer", wholeNumber(1, 3600), 15)
    .option("--write-golden", "pin the game as it plays now")
    .option("--json", "print the findings as JSON")
    .addHelpText("after", examples("check . --game my-game"))
    .action((dir: string, options: Options) => check(terminal, dir, options));
}

import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import {
  PLAYTEST_DEFAULTS,
  PLAYTEST_RANGES,
  type PlaytestOptions,
  type PlaytestPlan,
  planPlaytest,
} from "../../bot/playtest/plan.js";
import { type PlaytestReport, reportOf } from "../../bot/playtest/report.js";
import { ENGINE_VERSION, makeRecord, replayRecord, writeRecord } from "../../chess/index.js";
import { reasonOf, UsageError } from "../io/errors.js";
import { writeUnderFreeName } from "../io/files.js";
import type { Terminal } from "../io/terminal.js";
import {
  addChessOptions,
  type ChessOptions,
  settingUp,
  setupFrom,
} from "../options/chess-options.js";
import { examples, wholeNumber } from "../options/parsers.js";
import { reportLines } from "../playtest/report-text.js";

interface Options extends ChessOptions, PlaytestOptions {
  readonly workers?: number;
  readonly samples?: string;
  readonly strict?: boolean;
  readonly json?: boolean;
}

const MOST_WORKERS = 256;

function writingTo<T>(folder: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${reasonOf(error)}.`);
  }
}

/** Gives the files' paths. */
function writeSamples(folder: string, plan: PlaytestPlan, { samples }: PlaytestReport): string[] {
  return samples.map(({ why, seed, moves: texts }) => {
    const setup = { ...plan.setup, seed };
    const { moves } = replayRecord({ engineVersion: ENGINE_VERSION, setup, moves: texts });
    const record = writeRecord(makeRecord(setup, moves));
    const pathFor = (attempt: number): string =>
      join(folder, `sample-${why}${attempt === 1 ? "" : `-${attempt}`}.json`);
    return writingTo(folder, () => writeUnderFreeName(pathFor, record));
  });
}

async function playtest(terminal: Terminal, options: Options): Promise<void> {
  const { samples, workers = availableParallelism() } = options;
  const plan = settingUp(() => planPlaytest(setupFrom(terminal, options), options));
  // A folder that cannot be made must fail before the games, not after them.
  if (samples) writingTo(samples, () => mkdirSync(samples, { recursive: true }));
  const { playGames } = await import("../playtest/play-games.js");
  const games = await playGames(terminal, plan, workers);
  if (games.length < plan.games) {
    terminal.warn(`Stopped after ${games.length} of ${plan.games} games.`);
    terminal.status = 1;
  }
  if (games.length === 0) return;

  const report = reportOf(plan, games);
  if (options.json) terminal.printJson(report);
  else terminal.print(reportLines(report));
  const files = samples ? writeSamples(samples, plan, report) : [];
  if (!options.json) {
    const advice = samples
      ? `They are in ${samples}, for "houserules replay" or the page:`
      : "To step through them, add --samples <folder>.";
    terminal.print(["", advice, ...files.map((file) => `  ${file}`)]);
  }
  const { verdict, neverFired, cutOff } = report;
  const hasFinding = verdict.startsWith("favours") || neverFired.length + cutOff.length > 0;
  if (options.strict && hasFinding) terminal.status = 1;
}

export function addPlaytest(program: Command, terminal: Terminal): void {
  const command = addChessOptions(
    program
      .command("playtest")
      .description("play the bot against itself, to see if rules are fair"),
  );
  const add = (name: keyof typeof PLAYTEST_RANGES, flags: string, help: string): void => {
    const [least, most] = PLAYTEST_RANGES[name];
    const usual = name === "ms" ? "" : ` (default: ${PLAYTEST_DEFAULTS[name]})`;
    command.option(flags, help + usual, wholeNumber(least, most));
  };
  add("games", "-n, --games <count>", "how many games to play");
  add("nodes", "--nodes <count>", "positions searched for each move");
  add("ms", "--ms <time>", "milliseconds for each move instead; two runs may then differ");
  add("difficulty", "--difficulty <level>", "the level of both bots, 0 to 100");
  add(
    "openingPlies",
    "--opening-plies <count>",
    "moves played loosely so that games differ, counting both sides",
  );
  add("maxPlies", "--max-plies <count>", "moves after which a game is drawn, counting both sides");
  command
    .option(
      "--workers <count>",
      "threads to use (default: all cores)",
      wholeNumber(1, MOST_WORKERS),
    )
    .option("--samples <folder>", "write the sample games there as records")
    .option("--strict", "exit with 1 if a side is favoured, or a rule never fires or is cut off")
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      examples("playtest --rule my-rule.json", "playtest --draft gentle --games 400 --json"),
    )
    .action((options: Options) => playtest(terminal, options));
}

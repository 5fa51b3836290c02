import { type Command, Option } from "commander";
import {
  type GameRecord,
  outcome,
  type PgnEntry,
  type PgnGame,
  type PgnTags,
  type Problem,
  readComments,
  readRecord,
  recordOf,
  replayRecord,
  stateHash,
  toFen,
  writePgn,
} from "../../chess/index.js";
import { LETTERS_TAG } from "../../chess/pgn/tags.js";
import { isMainLineWhole, treeOf, withTree } from "../../chess/record/tree.js";
import { recordedEndingText } from "../../messages/index.js";
import { BadFile, UsageError } from "../io/errors.js";
import { problemLines, readUpToLimit, refuseOversized } from "../io/files.js";
import type { Terminal } from "../io/terminal.js";
import { examples, wholeNumber } from "../options/parsers.js";
import { gamesIn, isRecordFile } from "../readers/game-files.js";
import { namesIn, playersText, printPosition, stepLines } from "../screen/chess-screen.js";

interface Options {
  readonly to?: number;
  readonly game?: number;
  readonly fen?: string;
  readonly variant?: string;
  readonly letters?: string;
  readonly boards?: boolean;
  readonly pgn?: boolean;
  readonly json?: boolean;
}

/** What was read of one game; no record if it cannot even start. */
interface Reading {
  readonly record?: GameRecord;
  readonly tags?: PgnTags;
  readonly isWhole?: boolean;
  readonly problems: readonly Problem[];
}

/** The game up to a move. One that is cut short has not reached its ending. */
function cutAt(record: GameRecord, to = Infinity): GameRecord {
  if (to >= record.moves.length) return record;
  const { history, ...game } = replayRecord(record);
  const { ending: _, endedAt: __, ...details } = record;
  const cut = recordOf(
    { ...game, history: history.slice(0, to), state: history[to].before },
    details,
  );
  const { tree } = treeOf(history.slice(0, to), record);
  return { ...withTree(cut, tree), tags: { ...record.tags, Result: "*" } };
}

function pgnOf(record: GameRecord, isWhole: boolean): string[] {
  return writePgn(record, isWhole ? {} : { Result: "*" })
    .split("\n")
    .slice(0, -1);
}

function tell(terminal: Terminal, record: GameRecord, { boards }: Options): void {
  const { history, state } = replayRecord(record);
  const about = [playersText(record), record.startedAt?.slice(0, 10)].filter(Boolean);
  if (about.length > 0) terminal.print(`Game: ${about.join(", ")}`);
  for (const [at, step] of history.entries()) {
    const [heading, ...effects] = stepLines(step);
    terminal.print(`${String(at + 1).padStart(4)}  ${heading}`);
    for (const effect of effects) terminal.print(`      ${effect}`);
    const { text } = readComments(record.moves[at].comments);
    if (text !== "") terminal.print(`      {${text.replace(/\s+/g, " ")}}`);
    if (boards && at < history.length - 1) printPosition(terminal, step.after);
  }
  printPosition(terminal, state, { ending: recordedEndingText(record, namesIn(state).look) });
  terminal.print(`FEN: ${toFen(state)}`);
}

function asJson(record: GameRecord): object {
  const { history, state } = replayRecord(record);
  const { players, bot, startedAt, endedAt, ending } = record;
  const moves = history.map(({ notation, events }, at) => {
    const { text, nags, comments, variations } = record.moves[at];
    return { san: notation ?? text, text, events, nags, comments, variations };
  });
  return {
    ...{ players, bot, startedAt, endedAt, ending, moves },
    fen: toFen(state),
    outcome: outcome(state),
    stateHash: stateHash(state),
  };
}

function showGame(terminal: Terminal, name: string, reading: Reading, options: Options): void {
  const { tags, problems, isWhole = isMainLineWhole(problems) } = reading;
  const record = reading.record && cutAt(reading.record, options.to);
  const ok = problems.length === 0;
  if (!ok) terminal.status = 1;
  if (options.json) {
    terminal.printJson({ ok, problems, tags, ...(record && asJson(record)) });
    return;
  }
  if (!record) throw new BadFile(`${name} cannot be replayed:`, problemLines(problems));
  if (options.pgn) terminal.print(pgnOf(record, isWhole));
  else tell(terminal, record, options);
  for (const { message } of problems)
    terminal.warn(isWhole ? `${name}: ${message}` : `${name} is damaged. ${message}`);
}

function summary(number: number, { tags, record, state }: PgnGame, options: Options): unknown {
  const { White = "?", Black = "?", Result = "*" } = tags;
  const plies = record.moves.length;
  if (options.json) return { number, tags, plies, fen: toFen(state), outcome: outcome(state) };
  if (options.pgn) return pgnOf(cutAt(record, options.to), true);
  return `${String(number).padStart(5)}  ${White} - ${Black}  ${Result}  ${plies} plies`;
}

/** A file of several games is listed, unless `--game` picks one. */
function showGames(
  terminal: Terminal,
  name: string,
  entries: Iterable<PgnEntry>,
  options: Options,
): void {
  const games: unknown[] = [];
  const problems: Problem[] = [];
  let last: PgnEntry | undefined;
  for (last of entries) {
    if (last.number === options.game) break;
    problems.push(...last.problems);
    if (last.game && last.isWhole && options.game === undefined)
      games.push(summary(last.number, last.game, options));
  }
  const count = last?.number ?? 0;
  if (options.game !== undefined && options.game > count)
    throw new UsageError(`There is no game ${options.game}: the last in ${name} is ${count}.`);
  if (last && (count === 1 || options.game !== undefined)) {
    showGame(terminal, name, { ...last, ...last.game }, options);
    return;
  }
  if (problems.length > 0) terminal.status = 1;
  if (options.json) {
    terminal.printJson({ ok: problems.length === 0, problems, games });
    return;
  }
  for (const game of games) terminal.print([game].flat().map(String));
  if (!options.pgn)
    terminal.print(`Read ${games.length} of ${count} games. Add --game <number> to replay one.`);
  for (const { message } of problems) terminal.warn(message);
}

function replay(terminal: Terminal, file: string | undefined, options: Options): void {
  const { fen, variant, letters, game = 1 } = options;
  if (file === undefined && fen === undefined)
    throw new UsageError("Give a file to replay, or a position with --fen.");
  const bytes = file === undefined ? new Uint8Array() : readUpToLimit(file);
  const name = file ?? "The position";
  if (!isRecordFile(bytes)) {
    refuseOversized(name, bytes);
    const assumed = {
      ...(fen !== undefined && { FEN: fen }),
      ...(variant && { Variant: variant }),
      ...(letters && { [LETTERS_TAG]: letters }),
    };
    showGames(terminal, name, gamesIn(terminal, bytes, assumed), options);
  } else if (fen !== undefined || variant !== undefined || game > 1) {
    throw new UsageError(`${name} is a record of one game, with its own setup.`);
  } else showGame(terminal, name, readRecord(bytes), options);
}

export function addReplay(program: Command, terminal: Terminal): void {
  program
    .command("replay")
    .description("play a game record or a PGN game again, and say what each move did")
    .argument("[file]", "a game record, a PGN file or a FEN; - is standard input")
    .option("--to <count>", "stop after this many moves", wholeNumber(0, 1_000_000))
    .option("--game <number>", "which game of a PGN file", wholeNumber(1, 100_000_000))
    .option("--fen <fen>", "the start of games that have no FEN tag")
    .option("--variant <id>", "the variant of games that have no Variant tag")
    .option("--letters <language>", "the language of the piece letters, such as French")
    .option("--boards", "draw the board after every move")
    .addOption(new Option("--pgn", "print the game as PGN").conflicts(["json", "boards"]))
    .option("--json", "print the moves, their events and the last position as JSON")
    .addHelpText(
      "after",
      examples("replay game.json --to 12", "replay club.pgn --game 3", "replay game.json --pgn"),
    )
    .action((file: string | undefined, options: Options) => replay(terminal, file, options));
}

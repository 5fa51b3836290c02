import type { Command } from "commander";
import {
  moveToSan,
  outcome,
  readRecord,
  replayRecord,
  stateHash,
  toFen,
} from "../../chess/index.js";
import { BadFile } from "../errors.js";
import { problemLines, readInput } from "../files.js";
import { examples, wholeNumber } from "../options.js";
import { printPosition, stepLines } from "../play/chess-screen.js";
import type { Terminal } from "../terminal.js";

interface Options {
  readonly to?: number;
  readonly boards?: boolean;
  readonly json?: boolean;
}

function replay(terminal: Terminal, file: string, { to, boards, json }: Options): void {
  const reading = readRecord(readInput(file));
  const { problems } = reading;
  if (problems.length > 0) terminal.status = 1;
  if (!reading.ok) {
    if (!json) throw new BadFile(`${file} cannot be replayed:\n${problemLines(problems)}`);
    terminal.printJson({ ok: false, problems });
    return;
  }
  const recorded = reading.record.moves.slice(0, to);
  const { history, state } = replayRecord({ ...reading.record, moves: recorded });
  if (json) {
    const moves = history.map(({ before, move }, at) => ({
      san: moveToSan(before, move),
      ...recorded[at],
    }));
    const end = { fen: toFen(state), outcome: outcome(state), stateHash: stateHash(state) };
    terminal.printJson({ ok: problems.length === 0, problems, moves, ...end });
    return;
  }
  for (const [at, step] of history.entries()) {
    const [heading, ...effects] = stepLines(step);
    terminal.print(`${String(at + 1).padStart(4)}  ${heading}`);
    for (const effect of effects) terminal.print(`      ${effect}`);
    if (boards && at < history.length - 1) printPosition(terminal, step.after);
  }
  printPosition(terminal, state);
  terminal.print(`FEN: ${toFen(state)}`);
  for (const { message } of problems) terminal.warn(`${file} is damaged. ${message}`);
}

export function addReplay(program: Command, terminal: Terminal): void {
  program
    .command("replay")
    .description("play a game record again, and say what each move did")
    .argument("<file>", "a game record; - is standard input")
    .option("--to <count>", "stop after this many moves", wholeNumber(0, 1_000_000))
    .option("--boards", "draw the board after every move")
    .option("--json", "print the moves, their events and the last position as JSON")
    .addHelpText("after", examples("replay game.json --to 12"))
    .action((file: string, options: Options) => replay(terminal, file, options));
}

import type { Command } from "commander";
import {
  applyMove,
  create,
  decodeText,
  listMoves,
  moveToText,
  perft,
  type Setup,
  SetupError,
  toFen,
} from "../../chess/index.js";
import { isWhole } from "../../kit/parse.js";
import { UsageError } from "../io/errors.js";
import { readInput } from "../io/files.js";
import type { Lines, Terminal } from "../io/terminal.js";
import {
  addChessOptions,
  type ChessOptions,
  settingUp,
  setupFrom,
} from "../options/chess-options.js";
import { examples, wholeNumber } from "../options/parsers.js";
import { readSuite, type SuiteCase } from "../readers/perft-suite.js";

interface Options extends ChessOptions {
  readonly depth?: number;
  readonly divide?: boolean;
  readonly maxNodes?: number;
  readonly json?: boolean;
}

interface SuiteResult {
  readonly id: string;
  readonly depth: number;
  readonly expected: number;
  /** Null when the position could not be set up; `error` then says why. */
  readonly nodes: number | null;
  readonly error?: string;
}

const MAX_DEPTH = 20;

function countPosition(terminal: Terminal, setup: Setup, depth: number, options: Options): void {
  const state = settingUp(() => create(setup));
  const say = (lines: Lines): void => (options.json ? undefined : terminal.print(lines));
  const divide: Record<string, number> = {};
  let nodes = 0;
  if (options.divide && depth > 0) {
    for (const move of listMoves(state)) {
      const text = moveToText(state, move);
      divide[text] = perft(applyMove(state, move).state, depth - 1);
      nodes += divide[text];
      say(`${text}: ${divide[text]}`);
    }
    say(["", `Total: ${nodes}`]);
  } else {
    nodes = perft(state, depth);
    say(String(nodes));
  }
  if (options.json)
    terminal.printJson({ fen: toFen(state), depth, nodes, ...(options.divide && { divide }) });
}

function countCase(
  setup: Setup,
  { id, fen }: SuiteCase,
  depth: number,
  expected: number,
): SuiteResult {
  try {
    return { id, depth, expected, nodes: perft(create({ ...setup, fen }), depth) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { id, depth, expected, nodes: null, error: error.message };
  }
}

function describe({ id, depth, expected, nodes, error }: SuiteResult): string {
  if (nodes === expected) return `ok   ${id}, depth ${depth}: ${nodes}`;
  return `FAIL ${id}, depth ${depth}: ${error ?? `counted ${nodes}, expected ${expected}`}`;
}

function countSuite(terminal: Terminal, setup: Setup, file: string, options: Options): void {
  if (options.fen !== undefined || options.divide) {
    throw new UsageError("--fen and --divide go with a depth, not with a suite file.");
  }
  settingUp(() => create(setup));
  const { depth: maxDepth = Infinity, maxNodes = Infinity, json } = options;
  const results: SuiteResult[] = [];
  let skipped = 0;
  for (const suiteCase of readSuite(decodeText(readInput(file)), file)) {
    for (const { depth, nodes } of suiteCase.counts) {
      if (depth > maxDepth || nodes > maxNodes) skipped++;
      else {
        const result = countCase(setup, suiteCase, depth, nodes);
        results.push(result);
        if (!json) terminal.print(describe(result));
      }
    }
  }
  const failed = results.filter(({ nodes, expected }) => nodes !== expected).length;
  const passed = results.length - failed;
  if (json) terminal.printJson({ ok: failed === 0, passed, failed, skipped, results });
  else terminal.print(["", `${passed} passed, ${failed} failed, ${skipped} skipped`]);
  if (failed > 0) terminal.status = 1;
}

function count(terminal: Terminal, subject: string | undefined, options: Options): void {
  // A draw by rule would cut a branch short, and published counts know nothing of those.
  const setup = { ...setupFrom(terminal, options), automaticDraws: false };
  const isSuite = subject !== undefined && !/^-?[\d.]+$/.test(subject);
  const depth = subject === undefined ? options.depth : Number(subject);
  if (isSuite) countSuite(terminal, setup, subject, options);
  else if (isWhole(depth, 0, MAX_DEPTH)) countPosition(terminal, setup, depth, options);
  else
    throw new UsageError(
      `Give a depth from 0 to ${MAX_DEPTH}, or a suite file: houserules perft 4`,
    );
}

export function addPerft(program: Command, terminal: Terminal): void {
  const command = program
    .command("perft")
    .description("count the move sequences of a given length, or check a suite of such counts")
    .argument("[depth-or-suite]", "a depth, or a file of id, epd and perft lines");
  addChessOptions(command)
    .option(
      "--depth <depth>",
      "the depth; for a suite, skip deeper counts",
      wholeNumber(0, MAX_DEPTH),
    )
    .option(
      "--max-nodes <count>",
      "for a suite, skip larger counts",
      wholeNumber(1, Number.MAX_SAFE_INTEGER),
    )
    .option("--divide", "count each first move on its own")
    .option("--json", "print the counts as JSON")
    .addHelpText(
      "after",
      examples("perft 5", "perft 3 --rule ice-physics --divide", "perft suite.perft --depth 4"),
    )
    .action((subject: string | undefined, options: Options) => count(terminal, subject, options));
}

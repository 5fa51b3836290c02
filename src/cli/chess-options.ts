import { existsSync, statSync } from "node:fs";
import type { Command } from "commander";
import {
  cards,
  checkSetup,
  findRule,
  layouts,
  nearestName,
  parseSetup,
  type Rule,
  readJson,
  readRule,
  type Setup,
  SetupError,
  shippedRules,
  templates,
} from "../chess/index.js";
import { byId } from "../chess/shipped.js";
import type { Seed } from "../kit/rng.js";
import { BadFile, UsageError } from "./errors.js";
import { problemLines, readInput } from "./files.js";
import { seedOption, wholeNumber } from "./options.js";
import type { Terminal } from "./terminal.js";

const MAX_LAYOUT_BYTES = 1024 * 1024;

export interface ChessOptions {
  readonly rule?: readonly string[];
  readonly variant?: string;
  readonly layout?: string;
  readonly position?: number;
  readonly fen?: string;
  readonly draft?: boolean | string;
  readonly seed?: Seed;
}

export function addChessOptions(command: Command): Command {
  return command
    .option(
      "-r, --rule <id-or-file>",
      "put a rule in force; give it once for each rule",
      (rule: string, earlier: string[] = []) => [...earlier, rule],
    )
    .option("--variant <id>", "the variant to play (default: chess)")
    .option("--layout <id-or-file>", "the board and the pieces to start with")
    .option("--position <number>", "the Chess960 position", wholeNumber(0, 959))
    .option("--fen <fen>", "a position to start from")
    .option("--draft [deck]", "draft a card every third turn")
    .option("--seed <seed>", "a number or a text that decides all luck", seedOption);
}

function isFileName(name: string): boolean {
  return name === "-" || /[./\\]/.test(name) || (existsSync(name) && statSync(name).isFile());
}

/** A shipped rule by its id, or what the reader makes of a file. */
export function lookUpRule(name: string): ReturnType<typeof readRule> {
  const shipped = findRule(name);
  if (shipped) return { ok: true, rule: shipped };
  if (isFileName(name)) return readRule(readInput(name));
  const ids = [...cards, ...templates, ...shippedRules].map(({ id }) => id);
  const nearest = nearestName(name, ids);
  const help = nearest ? `Did you mean "${nearest}"?` : '"houserules explain" lists the rules.';
  throw new UsageError(`There is no rule or file called "${name}". ${help}`);
}

export function loadRule(name: string): Rule {
  const result = lookUpRule(name);
  if (result.ok) return result.rule;
  throw new BadFile(`${name} is not a valid rule:\n${problemLines(result.problems)}`);
}

/** A shipped layout's id as it is, or the layout in a file. */
function loadLayout(name: string): Setup["layout"] {
  if (byId(layouts, name) || !isFileName(name)) return name;
  const json = readJson(readInput(name), MAX_LAYOUT_BYTES);
  const read = json.ok ? parseSetup({ layout: json.value }) : json;
  if (read.ok) return read.setup.layout;
  throw new BadFile(`${name} is not a valid layout:\n${problemLines(read.problems)}`);
}

/** Says so where a FEN is not taken quite as it was written. */
function warnOfFen(terminal: Terminal, setup: Setup): void {
  for (const { code, message } of checkSetup(setup).warnings)
    if (code.startsWith("fen.")) terminal.warn(`warning: ${message}`);
}

export function setupFrom(terminal: Terminal, options: ChessOptions): Setup {
  const { rule, variant, layout, position, fen, draft, seed } = options;
  const fields: Setup = {
    seed,
    variant,
    layout: layout === undefined ? undefined : loadLayout(layout),
    positionNumber: position,
    fen,
    rules: rule?.map(loadRule),
    draft: typeof draft === "string" ? { deck: draft } : draft,
  };
  const setup = Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  );
  if (fen !== undefined) warnOfFen(terminal, setup);
  return setup;
}

/** Runs something that sets a game up, turning a bad setup into the user's mistake. */
export function settingUp<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    throw new UsageError([...new Set(error.problems.map(({ message }) => message))].join("\n"));
  }
}

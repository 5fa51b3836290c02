import { type Command, Option } from "commander";
import { checkSetup, type Setup, SetupError } from "../../chess/index.js";
import type { Seed } from "../../kit/rng.js";
import { UsageError } from "../io/errors.js";
import type { Terminal } from "../io/terminal.js";
import { loadLayout, loadRule, loadVariant } from "./look-up.js";
import { seedOption, wholeNumber } from "./parsers.js";

export interface ChessOptions {
  readonly rule?: readonly string[];
  readonly variant?: string;
  readonly layout?: string;
  readonly position?: number;
  readonly fen?: string;
  readonly draft?: boolean | string;
  readonly hand?: boolean | string;
  readonly seed?: Seed;
}

export function addChessOptions(command: Command): Command {
  return command
    .option(
      "-r, --rule <id-or-file>",
      "put a rule in force; give it once for each rule",
      (rule: string, earlier: string[] = []) => [...earlier, rule],
    )
    .option("--variant <id-or-file>", "the variant to play (default: chess)")
    .option("--layout <id-or-file>", "the board and the pieces to start with")
    .option("--position <number>", "the Chess960 position", wholeNumber(0, 959))
    .option("--fen <fen>", "a position to start from")
    .option("--draft [deck]", "draft a card every third turn")
    .addOption(
      new Option("--hand [deck]", "hold hidden cards, and play one when you choose").conflicts(
        "draft",
      ),
    )
    .option("--seed <seed>", "a number or a text that decides all luck", seedOption);
}

/** Says so where a FEN is not taken quite as it was written. */
function warnOfFen(terminal: Terminal, setup: Setup): void {
  for (const { code, message } of checkSetup(setup).warnings)
    if (code.startsWith("fen.")) terminal.warn(`warning: ${message}`);
}

function draftOf({ draft, hand }: ChessOptions): Setup["draft"] {
  if (hand) return { ...(typeof hand === "string" && { deck: hand }), hold: true };
  return typeof draft === "string" ? { deck: draft } : draft;
}

export function setupFrom(terminal: Terminal, options: ChessOptions): Setup {
  const { rule, variant, layout, position, fen, seed } = options;
  const fields: Setup = {
    seed,
    layout: layout === undefined ? undefined : loadLayout(layout),
    positionNumber: position,
    fen,
    rules: rule?.map(loadRule),
    draft: draftOf(options),
  };
  const setup = {
    ...(variant !== undefined && loadVariant(variant)),
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
  };
  if (fen !== undefined) warnOfFen(terminal, setup);
  return setup;
}

/** Runs something that sets a game up, turning a bad setup into the user's mistake. */
export function settingUp<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const [first, ...others] = new Set(error.problems.map(({ message }) => message));
    throw new UsageError(first, others);
  }
}

import { defaults } from "../../chess/catalog/shipped.js";
import { type Variant, variants } from "../../chess/index.js";
import { type IniReading, readVariantsIni } from "../../chess/ini/read-variants-ini.js";
import { UsageError } from "../io/errors.js";
import { readUpToLimit } from "../io/files.js";

export interface Settings {
  readonly variant: string | Variant;
  /** From `VariantPath`. */
  readonly imported: IniReading;
  readonly chess960: boolean;
  readonly difficulty: number;
  readonly overheadMs: number;
  readonly lines: number;
}

const NOTHING_IMPORTED: IniReading = { variants: [], problems: [] };

export const USUAL_SETTINGS: Settings = {
  variant: defaults.variant,
  imported: NOTHING_IMPORTED,
  chess960: false,
  difficulty: 100,
  overheadMs: 10,
  lines: 1,
};

const MOST_OVERHEAD_MS = 5000;
const MOST_LINES = 500;

function squashed(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}

/** Match runners ask for `kingofthehill` or `3check`, and only for a name that was announced. */
function namesOf({ id, aliases = [] }: Variant): string[] {
  return [...new Set([id, ...[id, ...aliases].map(squashed)])];
}

export function variantLine({ imported }: Settings): string {
  const names = new Set([...variants.flatMap(namesOf), ...imported.variants.map(({ id }) => id)]);
  const choices = [...names].map((name) => `var ${name}`);
  return `option name UCI_Variant type combo default ${defaults.variant} ${choices.join(" ")}`;
}

export function optionLines(settings: Settings): string[] {
  const { chess960, difficulty, overheadMs, lines } = USUAL_SETTINGS;
  return [
    variantLine(settings),
    "option name VariantPath type string default <empty>",
    `option name UCI_Chess960 type check default ${chess960}`,
    `option name Difficulty type spin default ${difficulty} min 0 max 100`,
    `option name Move Overhead type spin default ${overheadMs} min 0 max ${MOST_OVERHEAD_MS}`,
    `option name MultiPV type spin default ${lines} min 1 max ${MOST_LINES}`,
  ];
}

function spin(name: string, value: string, most: number, least = 0): number {
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new UsageError(`${name} takes a whole number from ${least} to ${most}, not "${value}".`);
}

function importedFrom(path: string): IniReading {
  if (path === "" || path === "<empty>") return NOTHING_IMPORTED;
  if (path === "-") throw new UsageError("VariantPath takes a file, not standard input.");
  return readVariantsIni(readUpToLimit(path));
}

/** A section that was refused is not replaced by the shipped game of its name. */
function variantCalled(name: string, { imported }: Settings): Settings["variant"] {
  const own = imported.variants.find(({ id }) => id === name);
  const problem = imported.problems.find(({ variant }) => variant === name);
  if (!own && problem) throw new UsageError(problem.message);
  const found = own ?? variants.find((each) => namesOf(each).includes(squashed(name)))?.id;
  if (found) return found;
  throw new UsageError(`There is no variant called "${name}".`);
}

/** The change that the words after `setoption` ask for. */
export function changeOf(words: readonly string[], settings: Settings): Partial<Settings> {
  const [, name = "", value = ""] = /^name (.*?)(?: value (.*))?$/.exec(words.join(" ")) ?? [];
  switch (name.toLowerCase()) {
    case "uci_variant":
      return { variant: variantCalled(value, settings) };
    case "variantpath":
      return { imported: importedFrom(value) };
    case "uci_chess960":
      if (/^(true|false)$/i.test(value)) return { chess960: value.toLowerCase() === "true" };
      throw new UsageError(`${name} takes true or false, not "${value}".`);
    case "difficulty":
      return { difficulty: spin(name, value, 100) };
    case "move overhead":
      return { overheadMs: spin(name, value, MOST_OVERHEAD_MS) };
    case "multipv":
      return { lines: spin(name, value, MOST_LINES, 1) };
    default:
      throw new UsageError(`There is no option called "${name}".`);
  }
}

import { defaults } from "../../chess/catalog/shipped.js";
import { type Variant, variants } from "../../chess/index.js";
import { UsageError } from "../io/errors.js";

export interface Settings {
  readonly variant: string;
  readonly chess960: boolean;
  readonly difficulty: number;
  readonly overheadMs: number;
  readonly lines: number;
}

export const USUAL_SETTINGS: Settings = {
  variant: defaults.variant,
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

export function optionLines(): string[] {
  const { variant, chess960, difficulty, overheadMs, lines } = USUAL_SETTINGS;
  const choices = variants.flatMap(namesOf).map((name) => `var ${name}`);
  return [
    `option name UCI_Variant type combo default ${variant} ${choices.join(" ")}`,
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

/** The change that the words after `setoption` ask for. */
export function changeOf(words: readonly string[]): Partial<Settings> {
  const [, name = "", value = ""] = /^name (.*?)(?: value (.*))?$/.exec(words.join(" ")) ?? [];
  switch (name.toLowerCase()) {
    case "uci_variant": {
      const variant = variants.find((each) => namesOf(each).includes(squashed(value)));
      if (variant) return { variant: variant.id };
      throw new UsageError(`There is no variant called "${value}".`);
    }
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

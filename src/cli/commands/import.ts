import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { didYouMean } from "../../chess/files/nearest-name.js";
import type { Variant } from "../../chess/index.js";
import { type IniReading, readVariantsIni } from "../../chess/ini/read-variants-ini.js";
import { counted } from "../../chess/rules/language/english.js";
import { ownVariantOf, variantFile } from "../../designs/variant-file.js";
import { reasonOf, UsageError } from "../io/errors.js";
import { readUpToLimit, writeUnderFreeName } from "../io/files.js";
import type { Terminal } from "../io/terminal.js";
import { examples } from "../options/parsers.js";

interface ImportOptions {
  readonly out?: string;
  readonly json?: boolean;
}

function narrowed(reading: IniReading, names: readonly string[]): IniReading {
  if (names.length === 0) return reading;
  const { variants, problems } = reading;
  const known = [
    ...variants.map(({ id }) => id),
    ...problems.flatMap(({ variant }) => variant ?? []),
  ];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined && known.length > 0)
    throw new UsageError(
      `The file has no section "${unknown}".${didYouMean(unknown, known, true)}`,
    );
  return {
    variants: variants.filter(({ id }) => names.includes(id)),
    problems: problems.filter(({ variant }) => variant === null || names.includes(variant)),
  };
}

function save(variant: Variant, folder: string): string {
  const stem = variant.id.replace(/[^\p{L}\p{N}_-]/gu, "_");
  const text = `${JSON.stringify(variantFile(ownVariantOf(variant)), null, 2)}\n`;
  try {
    mkdirSync(folder, { recursive: true });
    return writeUnderFreeName((at) => join(folder, `${stem}${at > 1 ? `-${at}` : ""}.json`), text);
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${reasonOf(error)}.`);
  }
}

function importFile(
  terminal: Terminal,
  file: string,
  names: readonly string[],
  { out, json }: ImportOptions,
): void {
  const { variants, problems } = narrowed(readVariantsIni(readUpToLimit(file)), names);
  const files = out === undefined ? undefined : variants.map((variant) => save(variant, out));
  if (problems.length > 0) terminal.status = 1;
  if (json) {
    terminal.printJson({ variants, problems, files });
    return;
  }
  const hint = files || variants.length === 0 ? "" : " Add --out <folder> to save the variants.";
  terminal.print([
    ...variants.map(({ id }, at) => `${id}: ${files?.[at] ?? "can be imported"}`),
    ...problems.map(({ message, code }) => `${message} [${code}]`),
    `${counted(variants.length, "variant")}, ${counted(problems.length, "problem")}.${hint}`,
  ]);
}

export function addImport(program: Command, terminal: Terminal): void {
  program
    .command("import")
    .description("translate the variants of a Fairy-Stockfish variants.ini file")
    .argument("<file>", "the file; - is standard input")
    .argument("[names...]", "only these sections")
    .option("-o, --out <folder>", "save each variant as a file, for --variant or the page")
    .option("--json", "print the variants and the problems as JSON")
    .addHelpText(
      "after",
      examples(
        "import variants.ini",
        "import variants.ini shogun --out mine",
        "play --variant mine/shogun.json",
      ),
    )
    .action((file: string, names: string[], options: ImportOptions) =>
      importFile(terminal, file, names, options),
    );
}

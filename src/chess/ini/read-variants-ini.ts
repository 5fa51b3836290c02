import { utf8 } from "../../kit/utf8.js";
import { textOf } from "../files/decode-text.js";
import { didYouMean, shown } from "../files/nearest-name.js";
import type { Variant } from "../types/setup.js";
import { missingRules } from "./limits.js";
import { BUILT_IN_NAMES, builtIn } from "./settings/built-in.js";
import { type IniProblem, Refusal } from "./settings/problems.js";
import { type Section, splitSections } from "./settings/sections.js";
import { applyEntries, NO_PARENT, type Settings } from "./settings/settings.js";
import { translate } from "./translate.js";

export interface IniReading {
  /** In the order of the file. Each has its section's name as its id. */
  readonly variants: readonly Variant[];
  readonly problems: readonly IniProblem[];
}

const MAX_INI_BYTES = 1024 * 1024;
const MAX_SECTIONS = 1000;
const MAX_NAME = 56;

function problemAt(line: number, variant: string | null, refusal: Refusal): IniProblem {
  const where = variant === null ? `Line ${line}` : `Line ${line}, in [${variant}]`;
  return {
    code: `ini.${refusal.code}`,
    path: variant ?? "",
    message: `${where}: ${refusal.message}`,
    line,
    variant,
    option: refusal.options[0] ?? null,
  };
}

function refusedWhole(code: string, message: string): IniReading {
  const problem = { code: `ini.${code}`, path: "", message, line: 1, variant: null, option: null };
  return { variants: [], problems: [problem] };
}

/** The line that sets the first of the refusal's options that the section has, or else its heading. */
function lineOf({ entries, line }: Section, { options }: Refusal): number {
  const found = options.flatMap(
    (option) =>
      entries.findLast(({ key }) => key === option) ??
      entries.findLast(({ key }) => key.startsWith(option) && /White|Black|\d$/.test(key)) ??
      [],
  );
  return found[0]?.line ?? line;
}

function isSameGame(one: Settings, other: Settings): boolean {
  const written = (settings: Settings): string =>
    JSON.stringify(settings, (_, value) => (value instanceof Map ? [...value].sort() : value));
  return written(one) === written(other);
}

class Importer {
  readonly variants: Variant[] = [];
  readonly problems: IniProblem[] = [];
  /** Null for a section with a slip, which its children cannot build on either. */
  private readonly earlier = new Map<string, { line: number; settings: Settings | null }>();
  private readonly sections: readonly Section[];

  constructor(sections: readonly Section[]) {
    this.sections = sections;
  }

  private parentOf({ parent }: Section): Settings {
    if (parent === null) return NO_PARENT;
    const found = this.earlier.get(parent);
    const settings = found ? found.settings : builtIn(parent);
    if (settings) return settings;
    const refuse = (why: string): never => {
      throw new Refusal("unknown-parent", [], why);
    };
    if (found) refuse(`Its parent [${parent}], on line ${found.line}, has a problem.`);
    const later = this.sections.find(({ name }) => name === parent);
    if (later) refuse(`Its parent ${shown(parent)}, on line ${later.line}, must come before it.`);
    const known = [...this.earlier.keys(), ...BUILT_IN_NAMES];
    return refuse(
      `There is no variant ${shown(parent)} to build on.${didYouMean(parent, known, true)}`,
    );
  }

  private importSection(section: Section, name: string): void {
    const { settings, slips } = applyEntries(this.parentOf(section), section.entries);
    for (const { line, refusal } of slips) this.problems.push(problemAt(line, name, refusal));
    if (slips.length > 0) return;
    const namesake = builtIn(name);
    if (namesake && !isSameGame(namesake, settings)) {
      const why = "Fairy-Stockfish has a game of this name, and would play that. Rename this one.";
      throw new Refusal("name-taken", [], why);
    }
    // A child may turn off what cannot be imported.
    this.earlier.set(name, { line: section.line, settings });
    const missing = missingRules(settings);
    for (const refusal of missing)
      this.problems.push(problemAt(lineOf(section, refusal), name, refusal));
    if (missing.length === 0) this.variants.push(translate(name, section.parent, settings));
  }

  read(section: Section): void {
    const { name, line } = section;
    if (name === null || !/^[^\s\p{C}]+$/u.test(name) || name.length > MAX_NAME) {
      const why = `A section begins "[name]" or "[name:parent]", and a name is one word of up to ${MAX_NAME} letters.`;
      this.problems.push(problemAt(line, null, new Refusal("syntax", [], why)));
      return;
    }
    try {
      const twin = this.earlier.get(name);
      if (twin) throw new Refusal("name-taken", [], `Line ${twin.line} has this name already.`);
      this.importSection(section, name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push(problemAt(lineOf(section, error), name, error));
    }
    if (!this.earlier.has(name) && !builtIn(name)) this.earlier.set(name, { line, settings: null });
  }
}

/** Translates a Fairy-Stockfish variants.ini file to variants with ordinary rules. Never throws. */
export function readVariantsIni(input: string | Uint8Array): IniReading {
  const bytes = typeof input === "string" && input.length <= MAX_INI_BYTES ? utf8(input) : input;
  if (bytes.length > MAX_INI_BYTES)
    return refusedWhole("too-large", "This file is larger than 1 MB. Split it into smaller files.");
  const { strays, sections } = splitSections(textOf(input), MAX_SECTIONS);
  if (sections.length > MAX_SECTIONS)
    return refusedWhole(
      "too-many",
      "This file has more than 1,000 sections. Split it into smaller files.",
    );
  if (sections.length === 0)
    return refusedWhole(
      "empty",
      `This file has no variant. Each begins with a line such as "[mine:chess]".`,
    );
  const importer = new Importer(sections);
  for (const { key, line } of strays.slice(0, 1)) {
    const why = `${shown(key)} comes before the first section, so it belongs to no variant.`;
    importer.problems.push(problemAt(line, null, new Refusal("syntax", [], why)));
  }
  for (const section of sections) importer.read(section);
  return { variants: importer.variants, problems: importer.problems };
}

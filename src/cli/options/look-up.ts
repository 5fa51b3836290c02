import { existsSync, statSync } from "node:fs";
import { allRules, byId } from "../../chess/catalog/shipped.js";
import {
  findRule,
  layouts,
  nearestName,
  parseSetup,
  type Rule,
  type RuleResult,
  readJson,
  readRule,
  type Setup,
  variants,
} from "../../chess/index.js";
import { FILE_VERSION, gameOf, VARIANT_FORMAT } from "../../designs/variant-file.js";
import { isRecord } from "../../kit/json.js";
import { BadFile, UsageError } from "../io/errors.js";
import { problemLines, readUpToLimit } from "../io/files.js";

// A name on the command line is a shipped id, or else a file.

const MAX_LAYOUT_BYTES = 1024 * 1024;
const MAX_VARIANT_BYTES = 16 * 1024 * 1024;

function isFileName(name: string): boolean {
  return name === "-" || /[./\\]/.test(name) || (existsSync(name) && statSync(name).isFile());
}

/** A shipped rule by its id, or what the reader makes of a file. */
export function lookUpRule(name: string): RuleResult {
  const shipped = findRule(name);
  if (shipped) return { ok: true, rule: shipped };
  if (isFileName(name)) return readRule(readUpToLimit(name));
  const ids = allRules.map(({ id }) => id);
  const nearest = nearestName(name, ids);
  const help = nearest ? `Did you mean "${nearest}"?` : '"houserules explain" lists the rules.';
  throw new UsageError(`There is no rule or file called "${name}". ${help}`);
}

export function loadRule(name: string): Rule {
  const result = lookUpRule(name);
  if (result.ok) return result.rule;
  throw new BadFile(`${name} is not a valid rule:`, problemLines(result.problems));
}

/** A shipped layout's id as it is, or the layout in a file. */
export function loadLayout(name: string): Setup["layout"] {
  if (byId(layouts, name) || !isFileName(name)) return name;
  const json = readJson(readUpToLimit(name), MAX_LAYOUT_BYTES);
  const read = json.ok ? parseSetup({ layout: json.value }) : json;
  if (read.ok) return read.setup.layout;
  throw new BadFile(`${name} is not a valid layout:`, problemLines(read.problems));
}

/** The setup for a shipped variant's id, or for a file from `houserules import` or the builder. */
export function loadVariant(name: string): Setup {
  if (byId(variants, name) || !isFileName(name)) return { variant: name };
  const json = readJson(readUpToLimit(name), MAX_VARIANT_BYTES);
  if (!json.ok) {
    const hint = `For a variants.ini file, run "houserules import ${name} --out <folder>" first.`;
    throw new BadFile(`${name} is not a variant's file:`, [...problemLines(json.problems), hint]);
  }
  const file = isRecord(json.value) ? json.value : {};
  if (file.format !== VARIANT_FORMAT || file.version !== FILE_VERSION)
    throw new BadFile(`${name} is not a variant's file of version ${FILE_VERSION}.`);
  const read = parseSetup(file.setup);
  if (!read.ok) throw new BadFile(`${name} is not a valid variant:`, problemLines(read.problems));
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return gameOf({ name: text(file.name), description: text(file.description), setup: read.setup });
}

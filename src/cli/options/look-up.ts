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
} from "../../chess/index.js";
import { BadFile, UsageError } from "../io/errors.js";
import { problemLines, readUpToLimit } from "../io/files.js";

// A name on the command line is a shipped id, or else a file.

const MAX_LAYOUT_BYTES = 1024 * 1024;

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

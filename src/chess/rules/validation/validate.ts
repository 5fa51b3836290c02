import { isJsonObject, isRecord, type Json, type JsonObject } from "../../../kit/json.js";
import { catalogPieceTypes } from "../../catalog/shipped.js";
import { shown } from "../../files/nearest-name.js";
import type { Problem } from "../../types/basics.js";
import type { Rule } from "../../types/rule.js";
import { jsonBytes, LIMITS } from "../language/limits.js";
import { checkNested } from "./check-fields.js";
import { checkBlock } from "./check-primitives.js";
import { at, Checker, ROOT } from "./checker.js";
import { checkHeader } from "./header.js";
import { plainCopy } from "./plain-copy.js";

export type RuleResult =
  | { readonly ok: true; readonly rule: Rule }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export interface ValidationOptions {
  /** Ids of piece types that other rules in the same game define. */
  readonly pieceTypes?: readonly string[];
  /** The types that are royal in the game; the king when left out. */
  readonly royalTypes?: readonly string[];
  /** Accepts whatever a release has accepted, so that stored work opens. */
  readonly stored?: boolean;
}

function checkerFor({ pieceTypes = [], royalTypes, stored }: ValidationOptions): Checker {
  const checker = new Checker([...catalogPieceTypes(), ...pieceTypes], stored);
  if (royalTypes) checker.royalTypes = royalTypes;
  return checker;
}

/** Gives the copy that it checked. */
function checkRule(checker: Checker, json: unknown): Json | undefined {
  const rule = plainCopy(checker, json, "");
  if (rule === undefined || jsonBytes(rule, LIMITS.ruleBytes) > LIMITS.ruleBytes) {
    const message = `A rule may be at most ${LIMITS.ruleBytes / 1024} KB; this one is larger.`;
    checker.report("too-large", "", message);
  }
  if (!isRecord(json))
    checker.report("invalid-params", "", `A rule is a JSON object, not ${shown(json)}.`);
  else if (isJsonObject(rule)) {
    checkHeader(checker, rule);
    checkBlock(checker, rule.primitives, at(ROOT, "primitives"));
  }
  return rule;
}

/** Reports every problem of a rule. The rule that it returns is a copy. Never throws. */
export function validateRule(json: unknown, options: ValidationOptions = {}): RuleResult {
  const checker = checkerFor(options);
  const rule = checkRule(checker, json);
  if (checker.problems.length > 0) return { ok: false, problems: checker.problems };
  return { ok: true, rule: JSON.parse(JSON.stringify(rule)) };
}

/** The problems of a piece filter that confines a rule. */
export function filterProblems(
  filter: unknown,
  path: string,
  options: ValidationOptions,
): readonly Problem[] {
  const checker = checkerFor(options);
  const copy = plainCopy(checker, filter, path);
  if (copy === undefined || jsonBytes(copy, LIMITS.ruleBytes) > LIMITS.ruleBytes)
    checker.report("too-large", path, "This filter is too large.");
  else checkNested(checker, "piece-filter", copy, { ...ROOT, path, decidesMoves: true });
  return checker.problems;
}

/** The shipped and the own piece types that a valid rule names. */
export function typesNamedBy(rule: Rule): string[] {
  const checker = checkerFor({});
  checkRule(checker, rule);
  return [...checker.typesNamed];
}

/** The paths at which a valid rule names a side, or squares that are not the same for both. */
export function unevenParts(rule: Rule): string[] {
  const checker = checkerFor({});
  checkRule(checker, rule);
  return [...new Set(checker.unevenParts)];
}

export function typesNamedByFilter(filter: JsonObject): string[] {
  const checker = checkerFor({});
  checkNested(checker, "piece-filter", filter, ROOT);
  return [...checker.typesNamed];
}

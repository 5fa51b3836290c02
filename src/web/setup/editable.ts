import {
  checkSetup,
  type Problem,
  parseSetup,
  type Rule,
  type RuleEntry,
  type Setup,
} from "../../chess/index.js";
import { factsOf } from "../../chess/rules/compiler/analysis.js";
import { isList, isRecord } from "../../kit/json.js";
import { fixedSettings, isDealt, ruleOf } from "./rule-entries.js";
import { blockersIn } from "./start.js";
import { rulesHeldBy } from "./swap-rules.js";

const IN_RULE = /^(variant\.rules|rules|draft\.deck)\[(\d+)\]/;

/** A player knows a rule by its name, and not by its place in a list. */
function byRuleName(problem: Problem, { variant, rules, draft }: Setup): Problem {
  const [, list, at] = IN_RULE.exec(problem.path) ?? [];
  const lists: Readonly<Record<string, unknown>> = {
    rules,
    "variant.rules": typeof variant === "object" && variant.rules,
    "draft.deck": typeof draft === "object" && draft.deck,
  };
  const entries = lists[list];
  const [setting] = isList(entries) ? fixedSettings([entries[Number(at)] as RuleEntry]) : [];
  const rule = setting && ruleOf(setting.rule);
  return rule ? { ...problem, path: rule.name } : problem;
}

/** Why a setup cannot be played or shared. Empty when it can. */
export function problemsOf(setup: Setup): readonly Problem[] {
  return blockersIn(checkSetup(setup)).map((problem) => byRuleName(problem, setup));
}

/** Whether a form can show a rule, valid or not. */
export function isShowable(json: unknown): json is Rule {
  if (!isRecord(json) || !isList(json.primitives)) return false;
  const { id, name, description = "", picture = "", card = {} } = json;
  if (![id, name, description, picture].every((text) => typeof text === "string")) return false;
  if (!isRecord(card) || (card.plies && !isList(card.plies))) return false;
  try {
    return Boolean(factsOf(json as unknown as Rule));
  } catch {
    // It trusts its input, and throws on blocks that are not blocks.
    return false;
  }
}

/**
 * Whether the form can show a setup, so that a player can mend it. Its numbers may be out of range
 * and its rules refused, but it has the shape of a setup.
 */
export function isEditable(json: unknown): json is Setup {
  if (!isRecord(json)) return false;
  const { positionNumber: _, draft, ...rest } = json;
  const shape = { ...rest, draft: isRecord(draft) ? { deck: draft.deck } : draft };
  const parsed = parseSetup(shape);
  if (!parsed.ok) return false;
  const { variant, rules = [] } = parsed.setup;
  const entries = [...rules, ...(typeof variant === "object" ? variant.rules : [])];
  if (!entries.every((entry) => typeof entry === "string" || isRecord(entry))) return false;
  const piles = entries.flatMap((entry) => (isDealt(entry) ? [entry.oneOf] : []));
  if (!piles.every((pile) => typeof pile === "string" || isList(pile))) return false;
  return rulesHeldBy(parsed.setup).every(isShowable);
}

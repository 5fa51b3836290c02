import {
  findRule,
  type Rule,
  type RuleEntry,
  type RuleSetting,
  type RuleSource,
} from "../../chess/index.js";

export function settingOf(entry: RuleEntry): RuleSetting {
  return typeof entry === "object" && "rule" in entry ? entry : { rule: entry };
}

export function ruleOf(source: RuleSource): Rule | undefined {
  return typeof source === "string" ? findRule(source) : source;
}

export function idOf(source: RuleSource): string {
  return ruleOf(source)?.id ?? String(source);
}

/** A shipped rule goes by its id, and any other by value. */
export function sourceOf(rule: Rule): RuleSource {
  return findRule(rule.id) === rule ? rule.id : rule;
}

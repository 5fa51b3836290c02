import {
  decks,
  findRule,
  type Rule,
  type RuleEntry,
  type RuleSetting,
  type RuleSource,
} from "../../chess/index.js";

/** For a rule that has yet to be dealt, the first that it could be. */
export function settingOf(entry: RuleEntry): RuleSetting {
  if (typeof entry === "object" && "oneOf" in entry) {
    const { oneOf, ...setting } = entry;
    const pile = typeof oneOf === "string" ? decks.find(({ id }) => id === oneOf)?.cards : oneOf;
    return { ...setting, rule: pile?.[0] ?? String(oneOf) };
  }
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

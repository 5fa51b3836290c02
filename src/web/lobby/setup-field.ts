import {
  findRule,
  type Rule,
  type RuleEntry,
  type RuleSetting,
  type RuleSource,
  type Setup,
} from "../../chess/index.js";

/** Each part of the form reads the one `Setup`, and hands back a changed copy. */
export interface SetupFieldProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  /** The player's own rules, offered beside the shipped ones. */
  readonly ownRules: readonly Rule[];
}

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

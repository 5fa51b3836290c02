import { byId } from "../../chess/catalog/shipped.js";
import {
  type DealtRule,
  decks,
  findRule,
  type Rule,
  type RuleEntry,
  type RuleSetting,
  type RuleSource,
} from "../../chess/index.js";

/** An entry of a setup's rules, in its long form. */
export type SetRule = RuleSetting | DealtRule;

export function isDealt(entry: RuleEntry): entry is DealtRule {
  return typeof entry === "object" && "oneOf" in entry && !("primitives" in entry);
}

export function settingOf(entry: RuleEntry): SetRule {
  if (isDealt(entry)) return entry;
  return typeof entry === "object" && "rule" in entry ? entry : { rule: entry };
}

/** The entries that name their rule, without those that have yet to be dealt. */
export function fixedSettings(entries: readonly RuleEntry[] = []): RuleSetting[] {
  return entries.map(settingOf).filter((setting) => "rule" in setting);
}

export function ruleOf(source: RuleSource): Rule | undefined {
  return typeof source === "string" ? findRule(source) : source;
}

/** The rules that a `oneOf` can deal. */
export function pileOf(oneOf: DealtRule["oneOf"]): Rule[] {
  const sources = typeof oneOf === "string" ? (byId(decks, oneOf)?.cards ?? []) : oneOf;
  return sources.flatMap((source) => ruleOf(source) ?? []);
}

export function idOf(source: RuleSource): string {
  return ruleOf(source)?.id ?? String(source);
}

/** Whether an entry puts this very rule in force. */
export function isEntryFor(entry: RuleEntry, id: string): boolean {
  return fixedSettings([entry]).some(({ rule }) => idOf(rule) === id);
}

/** A shipped rule goes by its id, and any other by value. */
export function sourceOf(rule: Rule): RuleSource {
  return findRule(rule.id) === rule ? rule.id : rule;
}

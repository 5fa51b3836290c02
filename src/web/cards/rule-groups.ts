import { cards, handicaps, type Rule, shippedRules, templates } from "../../chess/index.js";
import { t } from "./messages.js";

export interface RuleGroup {
  readonly label: string;
  readonly rules: readonly Rule[];
}

function groups(...candidates: RuleGroup[]): RuleGroup[] {
  return candidates
    .filter(({ rules }) => rules.length > 0)
    .map(({ label, rules }) => ({
      label,
      rules: rules.toSorted((a, b) => a.name.localeCompare(b.name)),
    }));
}

/** What a deck can hold. `own` are the player's rules. */
export function cardGroups(own: readonly Rule[] = []): RuleGroup[] {
  return groups(
    { label: t("group.own"), rules: own },
    { label: t("group.timed"), rules: cards.filter(({ card }) => card?.plies) },
    { label: t("group.once"), rules: cards.filter(({ card }) => !card?.plies) },
  );
}

/** Everything that can be put in force before a game. */
export function ruleGroups(own: readonly Rule[] = []): RuleGroup[] {
  return [
    ...cardGroups(own),
    ...groups(
      { label: t("group.templates"), rules: templates },
      { label: t("group.handicaps"), rules: handicaps },
      { label: t("group.other"), rules: shippedRules },
    ),
  ];
}

/** Text as it is searched: without case, accents or apostrophes. */
export function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
}

/** The rules that hold every word of the query. A rule of two groups comes once. */
export function searchRules(within: readonly RuleGroup[], query: string): Rule[] {
  const words = folded(query).split(/\s+/);
  return [...new Set(within.flatMap(({ rules }) => rules))].filter((rule) => {
    const text = folded(`${rule.name} ${rule.id} ${rule.description ?? ""}`);
    return words.every((word) => text.includes(word));
  });
}

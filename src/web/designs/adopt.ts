import type { Rule } from "../../chess/index.js";
import type { OwnVariant } from "../../designs/variant-file.js";
import type { JsonObject } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { withRulesSwapped } from "../setup/swap-rules.js";
import { freshKey } from "../ui/fresh-key.js";
import { playable, ruleLibrary, withOwnId } from "./own-rules.js";
import { current, variantLibrary } from "./own-variants.js";
import { wordsOf } from "./remix.js";

// Taking in what comes from a file or a link. Nothing that the player has is ever replaced.

export interface Adopted {
  readonly key: string;
  readonly isNew: boolean;
}

/** A copy in a variant has generated sentences where the rule itself has no description. */
export function isSameRule(one: JsonObject, other: JsonObject): boolean {
  if (one.name !== other.name) return false;
  const areDescribed = one.description !== undefined && other.description !== undefined;
  if (areDescribed && one.description !== other.description) return false;
  const [first, second] = [one, other].map((rule) => ({
    ...(playable(rule) ?? rule),
    id: "",
    description: "",
  }));
  return sameJson(first, second);
}

/** `isGiven` is for a rule that someone else has described. */
export function addRule(rule: JsonObject, isGiven = false): string {
  const key = freshKey();
  const given = isGiven && wordsOf(rule);
  ruleLibrary.put(key, { rule: withOwnId(rule, key), ...(given && { given }) });
  return key;
}

export function adoptRule(rule: JsonObject, isGiven = false): Adopted {
  // A description that only the newcomer has would be lost with it.
  const addsWords = (own: JsonObject): boolean =>
    !isGiven && rule.description !== undefined && own.description === undefined;
  const same = ruleLibrary
    .all()
    .filter(({ item }) => item && isSameRule(item.rule, rule) && !addsWords(item.rule));
  const known = same.find(({ item }) => item?.rule.id === rule.id) ?? same.at(0);
  return known ? { key: known.key, isNew: false } : { key: addRule(rule, isGiven), isNew: true };
}

/** The player's own copy of a rule, made if need be. */
export function ownCopyOf(rule: Rule): { key: string; rule: Rule } {
  const { key } = adoptRule(rule, true);
  const { id } = ruleLibrary.get(key)?.item?.rule ?? rule;
  return { key, rule: { ...rule, id: String(id) } };
}

/** Under another id if need be, so that a setup does not take it for a different rule of the player's. */
export function apartFromOwn(rule: Rule): Rule {
  const own = ruleLibrary.all().find(({ item }) => item?.rule.id === rule.id)?.item;
  if (!own || isSameRule(own.rule, rule)) return rule;
  return { ...rule, id: String(withOwnId(rule, freshKey()).id) };
}

/** Its rules become the player's too, so that an id in it never means some other rule of theirs. */
export function adoptVariant(given: OwnVariant): Adopted {
  const variant = current({
    ...given,
    setup: withRulesSwapped(given.setup, (rule) => ownCopyOf(rule).rule),
  });
  const known = variantLibrary.all().find(({ item }) => item && sameJson(current(item), variant));
  const key = known?.key ?? freshKey();
  if (!known) variantLibrary.put(key, variant);
  return { key, isNew: !known };
}

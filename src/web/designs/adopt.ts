import type { Rule } from "../../chess/index.js";
import type { JsonObject } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { freshKey } from "./library.js";
import { playable, ruleLibrary, withOwnId } from "./own-rules.js";
import { current, type OwnVariant, variantLibrary, withRulesSwapped } from "./own-variants.js";

// Taking in what comes from a file or a link. Nothing that the player has is ever replaced.

export interface Adopted {
  readonly key: string;
  readonly isNew: boolean;
}

function isSameRule(one: JsonObject, other: JsonObject): boolean {
  const [first, second] = [one, other].map((rule) => ({ ...(playable(rule) ?? rule), id: "" }));
  return sameJson(first, second);
}

export function addRule(rule: JsonObject): string {
  const key = freshKey();
  ruleLibrary.put(key, { rule: withOwnId(rule, key) });
  return key;
}

export function adoptRule(rule: JsonObject): Adopted {
  const known = ruleLibrary
    .all()
    .find(({ item }) => item && item.rule.name === rule.name && isSameRule(item.rule, rule));
  return known ? { key: known.key, isNew: false } : { key: addRule(rule), isNew: true };
}

/** The player's own copy of a rule, made if need be. */
export function ownCopyOf(rule: Rule): { key: string; rule: Rule } {
  const { key } = adoptRule(rule);
  const { id } = ruleLibrary.get(key)?.item?.rule ?? rule;
  return { key, rule: { ...rule, id: String(id) } };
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
